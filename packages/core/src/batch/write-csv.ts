import Papa from "papaparse";

/** A spreadsheet would run a cell that starts like this. A plain negative number is safe. */
const FORMULA = /^(?!-\d+([.,]\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\r])/;

export function csvLines(rows: readonly (readonly (string | number)[])[]): string {
  return rows.length === 0
    ? ""
    : `${Papa.unparse(rows as string[][], { escapeFormulae: FORMULA, quotes: (cell) => /[;\t]/.test(String(cell)) })}\r\n`;
}

/** Without the byte order mark, Excel takes UTF-8 for the local code page. */
export function csvHeader(headings: readonly string[]): string {
  return `\uFEFF${csvLines([headings])}`;
}
