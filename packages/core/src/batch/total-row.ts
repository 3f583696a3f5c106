import type { Json } from "../common/json.ts";
import { isJsonNumber, nearestNumber } from "../common/long-number.ts";
import { readNumber } from "../parameter/read-number.ts";
import { readingOfColumn } from "./number-columns.ts";
import type { Table } from "./read-table.ts";

const TOTAL_LABEL =
  /^(?:(?:grand|sub)[ -]?)?(?:totals?|totale|totaal|totalt|total général|sum|summe|summa|suma|somme|soma|gesamt(?:summe|ergebnis)?|razem|итого|всего|合計|合计|总计|總計|합계)\s*:?$/iu;

/** `total` if it is one beyond doubt. `doubtful` if it is labelled as one and does not add up. */
export type TotalVerdict = "total" | "doubtful" | undefined;

function addsUp(table: Table, index: number): boolean {
  const { mark } = readingOfColumn(table, index);
  // Where the marks are unclear, a sum that holds under either reading is enough.
  return (mark ? [mark] : ([".", ","] as const)).some((decimal) => {
    const numbers = table.rows.map(({ cells }) => {
      const read = readNumber(String(cells[index] ?? ""), decimal);
      return read.problem === undefined && isJsonNumber(read.value) ? nearestNumber(read.value) : 0;
    });
    const last = numbers.pop() ?? 0;
    const sum = numbers.reduce((total, number) => total + number, 0);
    // Each cell that a spreadsheet shows may be rounded to cents, while its sum was made of the whole values.
    const rounding = numbers.every(Number.isInteger)
      ? 0
      : Math.min(0.005 * (numbers.length + 1), Math.abs(last) / 1000);
    return last !== 0 && Math.abs(sum - last) <= rounding;
  });
}

const isFilled = (cell: Json | undefined): cell is string => typeof cell === "string" && cell.trim() !== "";

/** Whether a spreadsheet's last row sums up the others. A customer who is called Total has other values, or no sum. */
export function judgeLastRow(table: Table): TotalVerdict {
  const last = table.rows.at(-1);
  if (!last || table.isJson || table.rows.length < 2) return undefined;
  const filled = [...last.cells.entries()].filter((entry): entry is [number, string] => isFilled(entry[1]));
  const numbers = filled.filter(([, cell]) => readNumber(cell, ".").problem === undefined);
  const words = filled.filter((entry) => !numbers.includes(entry)).map(([, cell]) => cell.trim());
  const isLabelled = words.some((word) => TOTAL_LABEL.test(word));
  const isSum = (): boolean => numbers.some(([index]) => addsUp(table, index));
  if (isLabelled && isSum()) return "total";
  if (isLabelled) return words.length === 1 && last.cells.length > 1 ? "doubtful" : undefined;
  return words.length === 0 && !isFilled(last.cells[0]) && table.rows.length > 2 && isSum() ? "doubtful" : undefined;
}
