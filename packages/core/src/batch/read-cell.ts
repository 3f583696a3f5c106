import type { Json } from "../common/json.ts";
import { digitsOf, isJsonNumber } from "../common/long-number.ts";
import type { Field } from "../parameter/metadata.ts";
import { isFileType, mayHoldFile, optionsOf, PARAMETER_KINDS, takesText } from "../parameter/parameter-kinds.ts";
import { readDate } from "../parameter/read-date.ts";
import type { TypedValue } from "../parameter/read-number.ts";
import { readNumber } from "../parameter/read-number.ts";
import { readTypedText } from "../parameter/typed-text.ts";
import { valueProblem } from "../parameter/values.ts";
import type { FilesBeside } from "./files-beside.ts";
import type { ColumnReading } from "./number-columns.ts";

/** How a spreadsheet saves an id of 12 to 20 digits that it has taken for a number, and how a workbook gives one of over 15. */
const ROUNDED_ID = /^(\d[.,]\d{4,5}E\+1[1-9]|-?\d\.\d{14}E\+(1[5-9]|[2-9]\d|\d{3}))$/;

export interface CellSetting {
  files: FilesBeside;
  reading?: ColumnReading;
  /** JSON says what type a value has, and where its spaces are. A spreadsheet does not. */
  isJson?: boolean;
}

function readText(field: Field, text: string, { files, reading, isJson }: CellSetting): TypedValue {
  if (!(isJson && takesText(field.type)) && ROUNDED_ID.test(text.trim()))
    return {
      problem: `A spreadsheet has rounded this to ${text.trim()}. Format its column as text, and enter all its digits.`,
    };
  if (field.list && takesText(field.type) && /^[^\n[]*[,;][^\n]*$/.test(text))
    return { problem: 'It could be one item or several. Put each on a line of its own, or write it as ["a", "b"].' };
  const isExact = takesText(field.type) && (isJson || !optionsOf(field));
  return readTypedText(field, isExact ? text : text.trim(), (item, typed) => {
    if (isFileType(item.type) || (mayHoldFile(item.type) && files.has(typed))) return files.find(typed);
    if (item.type === "date") return readDate(typed, reading?.order);
    return item.type === "number" && reading
      ? readNumber(typed, reading.mark)
      : PARAMETER_KINDS[item.type].read(item, typed);
  });
}

export function readCell(field: Field, cell: Json, setting: CellSetting): TypedValue {
  const isData = setting.isJson && field.type === "json";
  if (typeof cell === "string" && !isData) return readText(field, cell, setting);
  const isTyped = setting.isJson || (field.type === "number" && isJsonNumber(cell));
  if (!isTyped) return readText(field, String(cell), setting);
  const isNames =
    isFileType(field.type) && Array.isArray(cell) && cell.length > 0 && cell.every((name) => typeof name === "string");
  if (isNames && field.list) return readText(field, cell.join("\n"), setting);
  const one = field.type === "text" && isJsonNumber(cell) ? digitsOf(cell) : cell;
  const value = field.list && !setting.isJson ? [one] : one;
  const problem = valueProblem(field, value);
  return problem ? { problem } : { value };
}
