import type { Editor as TextEditor } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { TextSelection } from "@tiptap/pm/state";
import { diffArrays } from "diff";
import { contentOfTemplate } from "./template-nodes";

const MOST_EDITS = 200;

/** A document as words, each with the number of positions that it takes. */
function wordsOf(doc: Node): { text: string; size: number }[] {
  return doc.children.flatMap((line) => [
    { text: "\n", size: 1 },
    ...line.children.flatMap(({ text, attrs }) =>
      text === undefined
        ? { text: attrs.source as string, size: 1 }
        : (text.match(/[\p{L}\p{M}\p{N}_]+|./gsu) ?? []).map((word) => ({ text: word, size: word.length })),
    ),
    { text: "", size: 1 },
  ]);
}

/** Where a position is after a change. It stays right behind the word that it was behind, even if more was put there. */
function positionAfter(before: Node, after: Node, position: number): number {
  const parts = diffArrays(wordsOf(before), wordsOf(after), {
    comparator: (one, other) => one.text === other.text,
    maxEditLength: MOST_EDITS,
  });
  let [old, now] = [0, 0];
  for (const [index, { added, removed, value }] of parts?.entries() ?? []) {
    const size = value.reduce((sum, word) => sum + word.size, 0);
    if (!added && position <= old + size) {
      const next = parts?.[index + 1];
      return removed
        ? now + (next?.added ? next.value.reduce((sum, word) => sum + word.size, 0) : 0)
        : now + position - old;
    }
    if (!added) old += size;
    if (!removed) now += size;
  }
  return position;
}

/** Takes in a change from elsewhere, such as a colleague's, and leaves the cursor at the word where it was. */
export function showTemplate(text: TextEditor, template: string): void {
  const { doc, selection, schema, tr } = text.state;
  if (text.isDestroyed) return;
  const after = schema.nodeFromJSON(contentOfTemplate(template));
  // The template can be the same and yet need showing: a chip that was typed out is still text here.
  if (after.eq(doc)) return;
  const start = doc.content.findDiffStart(after.content) ?? 0;
  const { a = 0, b = 0 } = doc.content.findDiffEnd(after.content) ?? {};
  const overlap = Math.max(0, start - Math.min(a, b));
  // Only what differs is replaced, so that an open menu or an IME's composition elsewhere in the text goes on.
  tr.replace(start, a + overlap, after.slice(start, b + overlap));
  const place = (position: number): ReturnType<Node["resolve"]> =>
    tr.doc.resolve(Math.min(positionAfter(doc, after, position), tr.doc.content.size));
  text.view.dispatch(
    tr
      .setSelection(TextSelection.between(place(selection.anchor), place(selection.head)))
      .setMeta("preventUpdate", true),
  );
}
