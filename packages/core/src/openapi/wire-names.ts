// A query and a form are flat, so an exploded object's keys, and a field that the document does not declare, become names
// beside the parameters' own. None may stand in for another parameter, which a rule may have fixed or hidden.

import { refuse } from "../common/errors.ts";
import { own } from "../common/json.ts";
import { quoteList } from "../common/names.ts";

/** By parameter or field, the keys that it is declared to have. */
export type Claims = Record<string, string[]>;

export interface WrittenNames {
  /** The parameter or field. */
  owner: string;
  /** What a caller knows it as. */
  argument: string;
  names: string[];
}

const claimsOf = (claims: Claims, but?: string): string[] =>
  Object.entries(claims).flatMap(([owner, keys]) =>
    owner === but ? [] : [owner, ...keys].map((name) => name.toLowerCase()),
  );

/** Many servers ignore case, read `a[]` as `a`, and merge the query into the form. `elsewhere` is what the other places declare. */
export function requireOwnNames(written: readonly WrittenNames[], here: Claims, elsewhere: readonly Claims[]): void {
  const writers = new Map<string, string>();
  const [allHere, far] = [claimsOf(here), elsewhere.flatMap((claims) => claimsOf(claims))];
  const [ofUndeclared, farNames] = [new Set([...allHere, ...far]), new Set(far)];
  for (const { owner, argument, names } of written) {
    const keys = own(here, owner);
    const near = keys ? new Set(claimsOf(here, owner)) : ofUndeclared;
    for (const name of new Set(names)) {
      const spellings = [name, name.replace(/\[.*/s, "")].map((spelling) => spelling.toLowerCase());
      const isOwn = keys !== undefined && name === owner;
      const isDeclared = keys?.includes(name) || (keys && name.startsWith(`${owner}[`));
      const isAnothers =
        !isOwn && spellings.some((spelling) => near.has(spelling) || (!isDeclared && farNames.has(spelling)));
      if (isAnothers || (writers.get(name) ?? owner) !== owner)
        refuse(`${quoteList([argument])} would be sent as ${quoteList([name])}, which is another parameter's name.`);
      writers.set(name, owner);
    }
  }
}
