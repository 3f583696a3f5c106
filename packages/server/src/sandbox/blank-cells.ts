// The reader gives some cells as empty that a spreadsheet shows filled, and a default would then take their place.

const CELL = /<(?:\w+:)?c\s[^<>]*?(?:\/>|>.*?<\/(?:\w+:)?c>)/gs;
const HAS_VALUE = /<(?:\w+:)?(?:v(?:\s[^<>/]*)?>[^<]|is>)/;
const MERGED = /<(?:\w+:)?mergeCell\s[^<>]*?ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)["']/g;
const ROW = /(<(?:\w+:)?row\s[^<>]*?\br=["'](\d+)["'][^<>/]*>)(.*?)(<\/(?:\w+:)?row>)/gs;

const referenceOf = (cell: string): string => /\br=["'](\w+)["']/.exec(cell)?.[1] ?? "";

/** An error such as `#DIV/0!`, and a formula that was saved with no result. */
function faultAsText(cell: string): string {
  const [, prefix = "", attributes = ""] = /^<((?:\w+:)?)c(\s[^<>]*)>/.exec(cell) ?? [];
  if (/\bt=["']e["']/.test(attributes)) return cell.replace(/\bt=["']e["']/, 't="str"');
  const isUncalculated = cell.includes(`<${prefix}f`) && !HAS_VALUE.test(cell) && !/\bt=["']str["']/.test(attributes);
  return isUncalculated
    ? `<${prefix}c r="${referenceOf(cell)}" t="str"><${prefix}v>#NOT CALCULATED</${prefix}v></${prefix}c>`
    : cell;
}

/** A cell that is merged over several rows holds for each of them that has anything else in it. */
function withMergedRepeated(xml: string): string {
  const merges = new Map(
    [...xml.matchAll(MERGED)].map(([, column, first, last]) => [`${column}${first}`, Number(last)]),
  );
  if (merges.size === 0) return xml;
  let open: { column: string; cell: string; last: number }[] = [];
  return xml.replace(ROW, (whole, start: string, row: string, content: string, end: string) => {
    const cells = new Map((content.match(CELL) ?? []).map((cell) => [referenceOf(cell).replace(/\d+$/, ""), cell]));
    open = open.filter(({ last }) => last >= Number(row));
    const repeated = HAS_VALUE.test(content) ? [...open] : [];
    for (const [column, cell] of cells) open.push({ column, cell, last: merges.get(column + row) ?? 0 });
    if (repeated.length === 0) return whole;
    for (const { column, cell } of repeated) cells.set(column, cell.replace(/\br=["']\w+["']/, `r="${column}${row}"`));
    const inOrder = [...cells].sort(([one], [other]) => one.length - other.length || (one < other ? -1 : 1));
    return start + inOrder.map(([, cell]) => cell).join("") + end;
  });
}

export function withBlanksFilled(xml: Uint8Array): Uint8Array {
  return Buffer.from(withMergedRepeated(Buffer.from(xml).toString("latin1").replace(CELL, faultAsText)), "latin1");
}
