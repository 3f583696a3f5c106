import { diffArrays } from "diff";
import { parseTemplate } from "../template/parse.ts";
import { sharedEnds } from "./merge-list.ts";

/** What one side put in place of the base's words from `start` up to `end`. */
interface Hunk {
  start: number;
  end: number;
  words: string[];
}

/** Past these, all between the first and the last difference counts as one change. That bounds the cost. */
const MOST_COMPARED = { words: 20_000, edits: 400 };
const LONGEST_MERGED = 500_000;

const WORD = /\p{sc=Han}|[\p{L}\p{M}\p{N}_]+|./gsu;
const isBlank = (word: string): boolean => word.trim() === "";

/** A chip is one word, so that no merge can cut it. */
function wordsOf(text: string): string[] {
  return parseTemplate(text).flatMap(({ kind, source }) => (kind === "chip" ? source : (source.match(WORD) ?? [])));
}

/** Both versions of the stretch in which two texts differ, and the rest once. */
export function joinTexts(first: string, second: string): string {
  const [one, other] = [wordsOf(first), wordsOf(second)];
  const [head, tail] = sharedEnds(one, other);
  return [...one.slice(0, one.length - tail), head + tail > 0 ? " " : "\n\n", ...other.slice(head)].join("");
}

function hunksOf(base: string[], side: string[]): Hunk[] {
  const [head, tail] = sharedEnds(base, side);
  const [old, now] = [base.slice(head, base.length - tail), side.slice(head, side.length - tail)];
  const parts =
    old.length + now.length > MOST_COMPARED.words
      ? undefined
      : diffArrays(old, now, { maxEditLength: MOST_COMPARED.edits });
  if (!parts) return [{ start: head, end: head + old.length, words: now }];
  const hunks: Hunk[] = [];
  let at = head;
  let open: Hunk | undefined;
  for (const { added, removed, value } of parts) {
    // Only a space between two changes is no sign that anything there was kept.
    if (!added && !removed && !(open && value.every(isBlank))) open = undefined;
    else {
      open ??= { start: at, end: at, words: [] };
      if (hunks.at(-1) !== open) hunks.push(open);
      if (!removed) open.words = open.words.concat(value);
      if (!added) open.end += value.length;
    }
    if (!added) at += value.length;
  }
  return hunks;
}

function contains(words: string[], others: string[]): boolean {
  return `\0${words.join("\0")}\0`.includes(`\0${others.join("\0")}\0`);
}

/** Leaves out a hunk that the other side has made too, as when a save is sent twice. */
function distinctHunks(theirs: Hunk[], mine: Hunk[]): Hunk[] {
  const isIn = (hunk: Hunk, others: Hunk[]): boolean =>
    others.some(
      ({ start, end, words }) =>
        start === hunk.start &&
        end === hunk.end &&
        (hunk.words.some((word) => !isBlank(word))
          ? contains(words, hunk.words)
          : words.join("") === hunk.words.join("")),
    );
  const added = mine.filter((hunk) => !isIn(hunk, theirs));
  return [...theirs.filter((hunk) => !isIn(hunk, added)), ...added];
}

/**
 * Merges two edits of one text, word by word. Gives nothing if both changed the same word, or added words at one place:
 * those may be the beginnings of two sentences, which would grow into each other. `inTurn` puts mine after theirs there.
 */
export function mergeText(base: string, mine: string, theirs: string, { inTurn = false } = {}): string | undefined {
  if (base.length + mine.length + theirs.length > LONGEST_MERGED) return undefined;
  const words = wordsOf(base);
  const hunks = distinctHunks(hunksOf(words, wordsOf(theirs)), hunksOf(words, wordsOf(mine))).sort(
    (one, other) => one.start - other.start || one.end - other.end,
  );
  let [merged, at] = ["", 0];
  for (const [index, { start, end, words: put }] of hunks.entries()) {
    if (start < at || (!inTurn && hunks[index - 1]?.start === end)) return undefined;
    const text = put.join("");
    const wouldJoinWords =
      index > 0 && start === at && /^[\p{L}\p{M}\p{N}_]{2}$/u.test(merged.slice(-1) + text.slice(0, 1));
    merged += words.slice(at, start).join("") + (wouldJoinWords ? " " : "") + text;
    at = end;
  }
  return merged + words.slice(at).join("");
}

/** Both edits of a text. Only where they touch the same words does the choice decide. */
export function settleText(
  base: string,
  mine: string,
  theirs: string,
  choice: "mine" | "theirs" | "both",
): string | undefined {
  if (base.length + mine.length + theirs.length > LONGEST_MERGED) return undefined;
  const words = wordsOf(base);
  const hunks = Object.entries({ theirs, mine })
    .flatMap(([side, text]) => hunksOf(words, wordsOf(text)).map((hunk) => ({ ...hunk, side })))
    .sort((one, other) => one.start - other.start || one.end - other.end);
  const stretches: { start: number; end: number; hunks: typeof hunks }[] = [];
  for (const hunk of hunks) {
    const last = stretches.at(-1);
    if (last && hunk.start <= last.end)
      Object.assign(last, { end: Math.max(last.end, hunk.end), hunks: [...last.hunks, hunk] });
    else stretches.push({ start: hunk.start, end: hunk.end, hunks: [hunk] });
  }
  const settled = stretches.map(({ start, end, hunks: inside }): Hunk => {
    const [ours, others] = ["mine", "theirs"].map((side) => {
      const own = inside.filter((hunk) => hunk.side === side);
      return own.length > 0 ? withHunks(words, own, start, end) : undefined;
    });
    if (ours === undefined || others === undefined || ours === others)
      return { start, end, words: [ours ?? others ?? ""] };
    const isAllOfIt = start === 0 && end === words.length;
    const both = isAllOfIt
      ? joinTexts(others, ours)
      : [others, ours].join(/\s$/.test(others) || /^\s/.test(ours) ? "" : " ");
    return { start, end, words: [{ mine: ours, theirs: others, both }[choice]] };
  });
  return withHunks(words, settled, 0, words.length);
}

function withHunks(words: string[], hunks: Hunk[], from: number, to: number): string {
  const pieces = hunks.flatMap((hunk, index) => [
    ...words.slice(hunks[index - 1]?.end ?? from, hunk.start),
    ...hunk.words,
  ]);
  return pieces.join("") + words.slice(hunks.at(-1)?.end ?? from, to).join("");
}
