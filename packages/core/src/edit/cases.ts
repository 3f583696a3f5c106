import equal from "fast-deep-equal";
import { SlotworkError } from "../common/errors.ts";
import { mapKeys, withoutUndefined } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { uniqueName } from "../common/names.ts";
import type { Case, Expectation } from "../graph/case.ts";
import { caseKey, mapExpectationChips } from "../graph/case.ts";
import { namesAValue } from "../graph/check-cases.ts";
import type { GraphDocument } from "../graph/document.ts";
import type { Chip } from "../template/chip.ts";

function withCases(document: GraphDocument, cases: Case[]): GraphDocument {
  if (cases.length > LIMITS.cases)
    throw new SlotworkError("invalid", `A graph may have at most ${LIMITS.cases} cases.`);
  if (equal(cases, document.cases ?? [])) return document;
  return withoutUndefined({ ...document, cases: cases.length > 0 ? cases : undefined });
}

/** A name that is taken gets a number. */
export function numberTakenNames({ cases = [] }: GraphDocument, added: readonly Case[]): Case[] {
  const taken = new Set(cases.flatMap((saved) => [saved.name, caseKey(saved)]));
  return added.map(({ name: wanted, ...rest }) => {
    const name = uniqueName(wanted, (other) => taken.has(other), " ");
    taken.add(name);
    return { name, ...rest };
  });
}

export function addCases(document: GraphDocument, added: readonly Case[]): GraphDocument {
  return withCases(document, [...(document.cases ?? []), ...numberTakenNames(document, added)]);
}

const isBlank = (value: unknown): boolean =>
  value === undefined || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

/** A case without the parts that say nothing. */
export function tidyCase(given: Case): Case {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => !isBlank(value))) as Case;
}

export function configureCase(document: GraphDocument, name: string, patch: Partial<Case>): GraphDocument {
  if (patch.name !== name && document.cases?.some((other) => other.name === patch.name))
    throw new SlotworkError("invalid", `Another case is named "${patch.name}".`);
  return mapCases(document, (saved) =>
    saved.name === name
      ? tidyCase({ ...saved, ...patch, ...(patch.name && patch.name !== name && { id: caseKey(saved) }) })
      : saved,
  );
}

/** Gives my cases other names where someone else has taken theirs meanwhile. */
export function withFreeCaseNames(mine: GraphDocument, base: GraphDocument, theirs: GraphDocument): GraphDocument {
  const known = new Map(base.cases?.map((saved) => [caseKey(saved), saved.name]));
  const holders = new Map(theirs.cases?.map((saved) => [saved.name, caseKey(saved)]));
  const taken = new Set([...holders.keys(), ...(mine.cases ?? []).map(({ name }) => name)]);
  return mapCases(mine, (saved) => {
    const id = caseKey(saved);
    if (known.get(id) === saved.name || (holders.get(saved.name) ?? id) === id) return saved;
    // A case that I have renamed or deleted gives its name up.
    const holder = holders.get(saved.name) ?? "";
    if (known.get(holder) === saved.name) return saved;
    const name = uniqueName(saved.name, (other) => taken.has(other), " ");
    taken.add(name);
    return { ...saved, id, name };
  });
}

export function removeCase(document: GraphDocument, name: string): GraphDocument {
  return withCases(document, document.cases?.filter((saved) => saved.name !== name) ?? []);
}

function mapCases(document: GraphDocument, map: (saved: Case) => Case): GraphDocument {
  return withCases(document, document.cases?.map((saved) => withoutUndefined(map(saved))) ?? []);
}

export function mapExpectations(
  document: GraphDocument,
  map: (expectation: Expectation) => Expectation,
): GraphDocument {
  return mapCases(document, (saved) => ({ ...saved, expect: saved.expect?.map(map) }));
}

export function mapCaseChips(document: GraphDocument, map: (chip: Chip) => Chip): GraphDocument {
  return mapExpectations(document, (expectation) => mapExpectationChips(expectation, map));
}

/** Gives a value's new name to the cases that give it. Answers are shared by all scopes, so the old name can be kept. */
export function renameInCases(
  document: GraphDocument,
  part: "inputs" | "answers",
  [from, to]: [string, string],
  keepsOld = false,
): GraphDocument {
  return mapCases(document, (saved) => {
    const values = saved[part];
    if (!values || Object.hasOwn(values, to)) return saved;
    return { ...saved, [part]: { ...(keepsOld && values), ...mapKeys(values, (name) => (name === from ? to : name)) } };
  });
}

export function renameToolsInCases(document: GraphDocument, rename: (toolKey: string) => string): GraphDocument {
  return mapCases(document, (saved) => ({
    ...saved,
    answers: saved.answers && mapKeys(saved.answers, (key) => (namesAValue(document, key) ? key : rename(key))),
    tools: saved.tools && mapKeys(saved.tools, rename),
    calls: saved.calls?.map((call) => ({ ...call, tool: rename(call.tool) })),
    expect: saved.expect?.map((one) => ("called" in one ? { ...one, called: rename(one.called) } : one)),
  }));
}
