// Edits merge by name. So first each parameter and field gets one name in all three documents, which nothing else has in any.

import { uniqueName } from "../common/names.ts";
import { scopeIds } from "../graph/scopes.ts";
import { fieldTables, tangledFields } from "./field-renames.ts";
import type { Namespace, Sides } from "./namespace.ts";
import { renameAll } from "./namespace.ts";
import { parameterSpace } from "./parameter-renames.ts";

/** A name that I gave, and that cannot stay. */
export interface OverruledName {
  noun: string;
  wanted: string;
  name: string;
  /** They gave it to something else. Otherwise they renamed this very thing. */
  isTaken: boolean;
}

/** One thing's name in each document that has it. */
type Names = Partial<Record<keyof Sides, string>>;

function thingsIn(space: Namespace, sides: Sides): Names[] {
  const things: Names[] = space.namesIn(sides.base).map((base) => ({ base }));
  for (const side of ["theirs", "mine"] as const) {
    const renames = space.renames(sides.base, sides[side]);
    const [unclaimed, given] = [new Set(space.namesIn(sides[side])), new Set(renames.values())];
    for (const thing of things) {
      const { base } = thing;
      const name = base === undefined ? base : (renames.get(base) ?? (given.has(base) ? undefined : base));
      if (name !== undefined && unclaimed.delete(name)) thing[side] = name;
    }
    for (const name of unclaimed) {
      const same = side === "mine" && things.find(({ mine, theirs }) => theirs === name && mine === undefined);
      if (same && space.isOneThing(name, sides)) same.mine = name;
      else things.push({ [side]: name });
    }
  }
  return things;
}

/** A name that they gave is stored, so it comes first. Something that one side deleted comes last. */
function claimOf({ base, mine, theirs }: Names): { name: string; rank: number } {
  if (theirs !== undefined && theirs !== base) return { name: theirs, rank: 0 };
  if (mine !== undefined && (mine !== base || theirs !== undefined)) return { name: mine, rank: 1 };
  return { name: base as string, rank: 2 };
}

function agreeIn(space: Namespace, sides: Sides, overruled: OverruledName[]): Sides {
  const things = thingsIn(space, sides).sort((one, other) => claimOf(one).rank - claimOf(other).rank);
  const [used, given] = [new Set(things.flatMap((thing) => Object.values(thing))), new Set<string>()];
  const named = things.map((thing) => {
    const claimed = claimOf(thing).name;
    const isTaken = given.has(claimed);
    const name = isTaken ? uniqueName(claimed, (other) => used.has(other) || given.has(other)) : claimed;
    given.add(name);
    const { base, mine } = thing;
    if (mine !== undefined && mine !== base && mine !== name)
      overruled.push({ noun: space.noun, wanted: mine, name, isTaken });
    return { thing, name };
  });
  const renamed = (side: keyof Sides): Sides["base"] => {
    const renames = named.flatMap(({ thing: { [side]: from }, name }): [string, string][] =>
      from === undefined || from === name ? [] : [[from, name]],
    );
    return renameAll(sides[side], space, new Map(renames));
  };
  return { base: renamed("base"), mine: renamed("mine"), theirs: renamed("theirs") };
}

export function agreeNames(sides: Sides): Sides & { overruled: OverruledName[] } {
  const overruled: OverruledName[] = [];
  let agreed = sides;
  for (const scopeId of scopeIds(sides.base)) agreed = agreeIn(parameterSpace(scopeId), agreed, overruled);
  for (const table of fieldTables(sides.base)) {
    const space = tangledFields(table, agreed);
    if (space) agreed = agreeIn(space, agreed, overruled);
  }
  return { ...agreed, overruled };
}
