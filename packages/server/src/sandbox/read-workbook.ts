import type { Sheet } from "@slotwork/core/batch";
import type { Json } from "@slotwork/core/common";
import { withBlanksFilled } from "./blank-cells.ts";
import { withOnlyXml } from "./office-file.ts";

/** A spreadsheet keeps 15 digits. Any more in the file are the noise of binary fractions. */
const DIGITS = 15;

function valueOfCell(cell: unknown): Json {
  if (cell instanceof Date) {
    const [day = "", time = ""] = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
    // A time with no date counts from the spreadsheet's day zero.
    return day < "1900" ? time : time === "00:00:00" ? day : `${day} ${time}`;
  }
  if (typeof cell !== "number") return (cell ?? "") as Json;
  // As text with its exponent, so that an id which it has rounded is not taken for whole.
  return Math.abs(cell) >= 10 ** DIGITS
    ? cell.toExponential(DIGITS - 1).toUpperCase()
    : Number(cell.toPrecision(DIGITS));
}

export async function readWorkbook(data: Uint8Array): Promise<Sheet[]> {
  const { default: readXlsx } = await import("read-excel-file/node");
  const sheets = await readXlsx(withOnlyXml(data, withBlanksFilled), { trim: false });
  return sheets.map(({ sheet, data: rows }) => ({ name: sheet, rows: rows.map((cells) => cells.map(valueOfCell)) }));
}
