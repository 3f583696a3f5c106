import type { GraphDocument } from "../graph/document.ts";

/** Each old name's new one. All hold at once, so names can be passed on or swapped. */
export type Renames = ReadonlyMap<string, string>;

/** Things that chips know by a name that people can change: a scope's parameters, or the fields of one table. */
export interface Namespace {
  noun: string;
  namesIn(document: GraphDocument): string[];
  renames(before: GraphDocument, after: GraphDocument): Renames;
  /** Whether two people who both brought this name in mean one thing by it. */
  isOneThing(name: string, sides: Sides): boolean;
  move(document: GraphDocument, from: string, to: string): GraphDocument;
}

/** Two people's documents, and the one that both began with. */
export interface Sides {
  base: GraphDocument;
  mine: GraphDocument;
  theirs: GraphDocument;
}

/** Renames in an order in which no name is given while another thing still has it. */
export function renameAll(document: GraphDocument, { move }: Namespace, renames: Renames): GraphDocument {
  const left = new Map(renames);
  let result = document;
  while (left.size > 0) {
    const free = [...left].find(([, to]) => !left.has(to));
    const [from, to] = free ?? ([...left][0] as [string, string]);
    const aside = `${from}__aside`;
    result = move(result, from, free ? to : aside);
    left.delete(from);
    if (!free) left.set(aside, to);
  }
  return result;
}
