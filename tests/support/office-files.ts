// The smallest files that real readers take.

import { strToU8, zipSync } from "fflate";

/** Each page is a list of `[x, y, text]`. */
export function pdfOf(...pages) {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_page, index) => `${4 + 2 * index} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ...pages.flatMap((words, index) => {
      const stream = words.map(([x, y, text]) => `BT /F1 10 Tf ${x} ${y} Td (${text}) Tj ET`).join("\n");
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F1 3 0 R >> >> /Contents ${5 + 2 * index} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let text = "%PDF-1.4\n";
  const offsets = objects.map((object, index) => {
    const offset = text.length;
    text += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  const size = objects.length + 1;
  return Buffer.from(
    `${text}xref\n0 ${size}\n0000000000 65535 f \n${offsets.join("")}trailer << /Size ${size} /Root 1 0 R >>\nstartxref\n${text.length}\n%%EOF\n`,
  );
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;

const relations = (...targets) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets.map(([type, target], index) => `<Relationship Id="r${index}" Type="${RELATION}/${type}" Target="${target}"/>`).join("")}</Relationships>`;

function officeFile(main, type, parts) {
  const all = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Override PartName="/${main}" ContentType="application/vnd.openxmlformats-officedocument.${type}.main+xml"/></Types>`,
    "_rels/.rels": relations(["officeDocument", main]),
    ...parts,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(all).map(([name, xml]) => [name, strToU8(xml)]))));
}

/** Each block is a paragraph's text, or a table's rows. A cell is its text, or `[text, its properties as XML]`. */
export function docxOf(...blocks) {
  const paragraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const cell = ([text, properties = ""]) => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
  const table = (rows) =>
    `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((one) => cell([one].flat())).join("")}</w:tr>`).join("")}</w:tbl>`;
  const body = blocks.map((block) => (Array.isArray(block) ? table(block) : paragraph(block))).join("");
  return officeFile("word/document.xml", "wordprocessingml.document", {
    "word/document.xml": `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });
}

function cellXml(value, reference, formats) {
  if (value === undefined) return "";
  if (value instanceof Date) return `<c r="${reference}" s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (value instanceof Error) return `<c r="${reference}" t="e"><v>${value.message}</v></c>`;
  if (value.format) return `<c r="${reference}" s="${formats.indexOf(value.format)}"><v>${value.number}</v></c>`;
  if (value.formula) return `<c r="${reference}"><f>${value.formula}</f><v></v></c>`;
  if (typeof value === "string") return `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<c r="${reference}"${typeof value === "boolean" ? ' t="b"' : ""}><v>${Number(value)}</v></c>`;
}

function stylesXml(formats) {
  const idOf = (format, index) => (typeof format === "number" ? format : 164 + index);
  const own = formats.map((format, index) =>
    typeof format === "number"
      ? ""
      : `<numFmt numFmtId="${idOf(format, index)}" formatCode="${format.replaceAll('"', "&quot;")}"/>`,
  );
  const styles = formats.map((format, index) => `<xf numFmtId="${idOf(format, index)}"/>`);
  return `<numFmts>${own.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs>`;
}

/**
 * Takes each sheet's rows by its name. `after` is the XML that follows them.
 * A cell can be `{number, format}`, with a format's code or the number of a built-in one.
 */
export function xlsxOf(sheets, after = "") {
  const formats = [
    ...new Set([
      0,
      14,
      ...Object.values(sheets)
        .flat(2)
        .flatMap((cell) => cell?.format ?? []),
    ]),
  ];
  const space = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  const names = Object.keys(sheets);
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((value, column) => cellXml(value, `${String.fromCharCode(65 + column)}${row + 1}`, formats)).join("")}</row>`;
  return officeFile("xl/workbook.xml", "spreadsheetml.sheet", {
    "xl/workbook.xml": `<workbook ${space} xmlns:r="${RELATION}"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(...names.map((_name, index) => ["worksheet", `worksheets/s${index}.xml`]), [
      "styles",
      "styles.xml",
    ]),
    "xl/styles.xml": `<styleSheet ${space}>${stylesXml(formats)}</styleSheet>`,
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/worksheets/s${index}.xml`,
        `<worksheet ${space}><sheetData>${sheets[name].map(rowXml).join("")}</sheetData>${after}</worksheet>`,
      ]),
    ),
  });
}

export const inline = (name, data) => ({ name, mediaType: "application/octet-stream", data: data.toString("base64") });
