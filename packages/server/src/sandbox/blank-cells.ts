// The reader gives some cells as empty that a spreadsheet shows filled, and a default would then take their place.
import { CELL, prefixOf, referenceOf, textInPlaceOf, typeOf } from "./cell-xml.ts";

const HAS_VALUE = /<(?:\w+:)?(?:v(?:\s[^<>/]*)?>[^<]|is>)/;
const MERGED = /<(?:\w+:)?mergeCell\s[^<>]*?ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)["']/g;
const ROW = /(<(?:\w+:)?row\s[^<>]*?\br=["'](\d+)["'][^<>/]*>)(.*?)(<\/(?:\w+:)?row>)/gs;

/** An error such as `#DIV/0!`, and a formula that was saved with no result. */
function faultAsText(cell: string): string {
  const type = typeOf(cell);
  if (type === "e") return cell.replace(/\bt=["']e["']/, 't="str"');
  const isUncalculated = cell.includes(`<${prefixOf(cell)}f`) && !HAS_VALUE.test(cell) && type !== "str";
  return isUncalculated ? textInPlaceOf(cell, "#NOT CALCULATED") : cell;
}

const columnOf = (cell: string): string => (referenceOf(cell) ?? "").replace(/\d+$/, "");

/** A cell that is merged over several rows holds for each of them that has anything else in it. */
function withMergedRepeated(xml: string): string {
  const merges = new Map(
    [...xml.matchAll(MERGED)].map(([, column, first, last]) => [`${column}${first}`, Number(last)]),
  );
  if (merges.size === 0) return xml;
  let open: { column: string; cell: string; last: number }[] = [];
  return xml.replace(ROW, (whole, start: string, row: string, content: string, end: string) => {
    const cells = new Map((content.match(CELL) ?? []).map((cell) => [columnOf(cell), cell]));
    open = open.filter(({ last }) => last >= Number(row));
    const repeated = HAS_VALUE.test(content) ? [...open] : [];
    for (const [column, cell] of cells) open.push({ column, cell, last: merges.get(column + row) ?? 0 });
    if (repeated.length === 0) return whole;
    for (const { column, cell } of repeated) cells.set(column, cell.replace(/\br=["']\w+["']/, `r="${column}${row}"`));
    const inOrder = [...cells].sort(([one], [other]) => one.length - other.length || (one < other ? -1 : 1));
    return start + inOrder.map(([, cell]) => cell).join("") + end;
  });
}

export const withBlanksFilled = (xml: string): string => withMergedRepeated(xml.replace(CELL, faultAsText));
