import type { Json } from "../common/json.ts";
import { isJsonNumber, nearestNumber } from "../common/long-number.ts";
import type { DecimalMark } from "../parameter/read-number.ts";
import { DECIMAL_MARKS, readNumber } from "../parameter/read-number.ts";
import type { Table, TableRow } from "./read-table.ts";

const TOTAL =
  "(?:(?:grand|sub)[ -]?)?(?:total général|totals?|totale|totaal|totalt|sum|summe|summa|suma|somme|soma|gesamt(?:summe|ergebnis)?|ergebnis|razem|итого|всего|合計|合计|总计|總計|합계)";
const ONLY_TOTAL = new RegExp(`^${TOTAL}\\s*:?$`, "iu");
/** As in "Total (EUR)" and "Oslo Total", but also in the name of a company. */
const WITH_TOTAL = new RegExp(`(?<!\\p{L})${TOTAL}(?!\\p{L})`, "iu");
const LONGEST_LABEL = 100;

export interface Totals {
  /** The last row, if it is a total beyond doubt. */
  certain?: TableRow;
  /** The rows that may be totals or subtotals. */
  doubtful: Set<TableRow>;
  /** By column: the decimal mark under which alone its total adds up. */
  marks: Map<number, DecimalMark>;
}

const isFilled = (cell: Json | undefined): cell is string => typeof cell === "string" && cell.trim() !== "";

function numberIn(cell: Json | undefined, mark: DecimalMark): number | undefined {
  if (typeof cell === "number") return cell;
  const read = isFilled(cell) ? readNumber(cell, mark) : undefined;
  return read && read.problem === undefined && isJsonNumber(read.value) ? nearestNumber(read.value) : undefined;
}

/** The sum of one column so far, under one reading of its marks. */
class RunningSum {
  private all = 0;
  private sinceLastTotal = 0;
  private rounding = 0;

  constructor(
    readonly column: number,
    readonly mark: DecimalMark,
  ) {}

  add({ cells }: TableRow): void {
    const number = numberIn(cells[this.column], this.mark) ?? 0;
    this.all += number;
    this.sinceLastTotal += number;
    // A spreadsheet may show each cell rounded to cents, while its sum was made of the whole values.
    if (!Number.isInteger(number)) this.rounding += 0.01;
  }

  isIn({ cells }: TableRow): boolean {
    const stated = numberIn(cells[this.column], this.mark);
    const rounding = Math.min(this.rounding, Math.abs(stated ?? 0) / 1000);
    return Boolean(stated) && [this.all, this.sinceLastTotal].some((sum) => Math.abs(sum - (stated ?? 0)) <= rounding);
  }

  passTotal(): void {
    this.sinceLastTotal = 0;
  }
}

/** `plain` is a total's word alone, `loose` has more words around it, and `none` is a row of only numbers. */
function labelOf(
  { cells }: TableRow,
  isLast: boolean,
): { kind: "plain" | "loose" | "none"; isAlone: boolean } | undefined {
  const label = cells.find((cell) => isFilled(cell) && cell.length <= LONGEST_LABEL && WITH_TOTAL.test(cell));
  if (label === undefined && (!isLast || String(cells[0] ?? "").trim() !== "")) return undefined;
  const words = cells.filter((cell) => isFilled(cell) && numberIn(cell, ".") === undefined).length;
  if (label === undefined) return words === 0 ? { kind: "none", isAlone: true } : undefined;
  return { kind: ONLY_TOTAL.test(String(label).trim()) ? "plain" : "loose", isAlone: words === 1 && cells.length > 1 };
}

/** Finds the rows that sum up those above. A customer who is called Total has other values, or no sum. */
export function findTotals({ rows, isJson }: Table): Totals {
  const totals: Totals = { doubtful: new Set(), marks: new Map() };
  const labels = rows.map((row, index) =>
    isJson || index === 0 ? undefined : labelOf(row, index > 1 && index === rows.length - 1),
  );
  const columns = new Set(
    rows.flatMap(({ cells }, index) =>
      labels[index] ? [...cells.keys()].filter((column) => numberIn(cells[column], ".")) : [],
    ),
  );
  const sums = [...columns].flatMap((column) => DECIMAL_MARKS.map((mark) => new RunningSum(column, mark)));
  for (const [index, row] of rows.entries()) {
    const label = labels[index];
    const fitting = label ? sums.filter((sum) => sum.isIn(row)) : [];
    const isLast = index === rows.length - 1;
    const isCertain = isLast && label?.kind === "plain" && fitting.length > 0;
    const isDoubtful = label?.isAlone && (fitting.length > 0 || (isLast && label.kind === "plain"));
    for (const sum of sums) isCertain || isDoubtful ? sum.passTotal() : sum.add(row);
    if (isCertain) totals.certain = row;
    else if (isDoubtful) totals.doubtful.add(row);
    for (const { column, mark } of isCertain ? fitting : [])
      if (!fitting.some((other) => other.column === column && other.mark !== mark)) totals.marks.set(column, mark);
  }
  return totals;
}
