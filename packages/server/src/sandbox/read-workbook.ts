import type { Sheet } from "@slotwork/core/batch";
import type { Json } from "@slotwork/core/common";
import { mapValues } from "@slotwork/core/common";
import type { Unzipped } from "fflate";
import { withBlanksFilled } from "./blank-cells.ts";
import { withOnlyXml } from "./office-file.ts";
import { timeFormatsOf, withTimesAsText } from "./time-cells.ts";

/** A spreadsheet keeps 15 digits. Any more in the file are the noise of binary fractions. */
const DIGITS = 15;
/** A time with no date counts from this day. */
const DAY_ZERO = "1899-12-30";

function valueOfCell(cell: unknown): Json {
  if (cell instanceof Date) {
    const [day = "", time = ""] = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
    return day === DAY_ZERO ? time : time === "00:00:00" ? day : `${day} ${time}`;
  }
  if (typeof cell !== "number") return (cell ?? "") as Json;
  // As text with its exponent, so that an id which it has rounded is not taken for whole.
  return Math.abs(cell) >= 10 ** DIGITS
    ? cell.toExponential(DIGITS - 1).toUpperCase()
    : Number(cell.toPrecision(DIGITS));
}

/** Rewrites the cells that the reader would get wrong. Latin-1 keeps each byte as it is. */
function withCellsMended(parts: Unzipped): Unzipped {
  const textOf = (part: Uint8Array = new Uint8Array()): string => Buffer.from(part).toString("latin1");
  const formats = timeFormatsOf(textOf(Object.entries(parts).find(([name]) => /\bstyles\d*\.xml$/i.test(name))?.[1]));
  return mapValues(parts, (part) => Buffer.from(withBlanksFilled(withTimesAsText(textOf(part), formats)), "latin1"));
}

export async function readWorkbook(data: Uint8Array): Promise<Sheet[]> {
  const { default: readXlsx } = await import("read-excel-file/node");
  const sheets = await readXlsx(withOnlyXml(data, withCellsMended), { trim: false });
  return sheets.map(({ sheet, data: rows }) => ({ name: sheet, rows: rows.map((cells) => cells.map(valueOfCell)) }));
}
