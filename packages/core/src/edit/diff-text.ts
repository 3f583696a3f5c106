import { diffWordsWithSpace } from "diff";
import type { Json } from "../common/json.ts";
import { mapStrings } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { truncate } from "../common/names.ts";
import { templateExcerpt } from "../template/fill.ts";

export interface TextPiece {
  text: string;
  kind: "same" | "removed" | "added";
}

/** Past these, the whole text counts as replaced. That bounds the cost. */
const MOST_COMPARED = { characters: 200_000, edits: 1000 };
const AROUND_A_CHANGE = 40;
const LONGEST_VALUE = 300;

/** Two texts as one, word by word. */
export function diffText(before: string, after: string): TextPiece[] {
  const parts =
    before.length + after.length > MOST_COMPARED.characters
      ? undefined
      : diffWordsWithSpace(before, after, { maxEditLength: MOST_COMPARED.edits });
  if (!parts)
    return [
      { text: before, kind: "removed" },
      { text: after, kind: "added" },
    ];
  return parts.map(({ value, added, removed }) => ({
    text: value,
    kind: added ? "added" : removed ? "removed" : "same",
  }));
}

/** As Git marks words: `[-removed-]{+added+}`. What is far from any change is left out. */
function markWords(before: string, after: string): string {
  const marked = diffText(before, after).map(({ text, kind }, index, all) => {
    if (kind !== "same") return kind === "added" ? `{+${text}+}` : `[-${text}-]`;
    if (text.length <= 2 * AROUND_A_CHANGE) return text;
    const head = index > 0 ? [...text.slice(0, 2 * AROUND_A_CHANGE)].slice(0, AROUND_A_CHANGE) : [];
    const tail = index < all.length - 1 ? [...text.slice(-2 * AROUND_A_CHANGE)].slice(-AROUND_A_CHANGE) : [];
    return [...head, "…", ...tail].join("");
  });
  return marked.join("");
}

/** How a value changed, with `@Title` for each chip. If that hides the change, the chips are spelled out. */
export function describeValueChange(before: Json | undefined, after: Json | undefined): string {
  const spell = (value: Json): string => (typeof value === "string" ? value : stringifyJson(value));
  const read = (value: Json): string => spell(mapStrings(value, templateExcerpt));
  if (before === undefined || after === undefined) return truncate(read(after ?? before ?? null), LONGEST_VALUE);
  if (![before, after].some((value) => typeof value === "string" || (typeof value === "object" && value)))
    return `${spell(before)} → ${spell(after)}`;
  return read(before) === read(after) ? markWords(spell(before), spell(after)) : markWords(read(before), read(after));
}
