/** Where the content of a Markdown code fence starts and ends, and where the text after the fence begins. */
export interface CodeBlock {
  start: number;
  end: number;
  after: number;
}

/** A fence that is never closed ends with the text. */
export function firstCodeBlock(text: string): CodeBlock | undefined {
  const opening = /^[ \t]{0,8}`{3,}[\w+-]*[ \t]*\r?\n/m.exec(text);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const closing = /^[ \t]{0,8}`{3,}[ \t]*$/m.exec(text.slice(start));
  const end = closing ? start + closing.index : text.length;
  return { start, end, after: end + (closing?.[0].length ?? 0) };
}
