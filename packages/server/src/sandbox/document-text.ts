import { isSlotworkError, LIMITS, megabytes, SlotworkError } from "@slotwork/core/common";
import { printTypedText } from "@slotwork/core/parameter";
import type { DomNode, FormatCallback } from "html-to-text";
import { convert } from "html-to-text";
import type { DocumentType } from "./document-types.ts";
import { DOCX, PDF, XLSX } from "./document-types.ts";
import { FORMATS, MEANINGFUL_MARKUP } from "./meaningful-markup.ts";
import { withOnlyXml } from "./office-file.ts";
import { pdfPages } from "./pdf-text.ts";
import { readWorkbook } from "./read-workbook.ts";

export interface DocumentText {
  text: string;
  /** What of the document is not in the text. */
  lacks?: string;
}

function refuseLong(length: number): void {
  if (length > LIMITS.textBytes)
    throw new SlotworkError("too_large", `Its text is over ${megabytes(LIMITS.textBytes)}, the limit for one text.`);
}

async function textOfPdf(data: Uint8Array): Promise<DocumentText> {
  const pages: string[] = [];
  let length = 0;
  for await (const page of pdfPages(data)) {
    pages.push(page);
    length += page.length;
    refuseLong(length);
  }
  const blank = pages.flatMap((page, index) => (page === "" ? index + 1 : []));
  if (blank.length === pages.length) throw new SlotworkError("invalid", "It has no text. It is probably a scan.");
  return {
    text: pages
      .map((page, index) => (pages.length > 1 ? `[Page ${index + 1}]\n${page || "(no text)"}` : page))
      .join("\n\n"),
    lacks:
      blank.length > 0 ? `These pages have no text, and may be scans: ${blank.slice(0, 20).join(", ")}.` : undefined,
  };
}

const tableRow = (cells: readonly string[]): string =>
  `| ${cells
    .map((cell) =>
      cell
        .trim()
        .replaceAll("|", "\\|")
        .replace(/\s*\n\s*/g, "<br>"),
    )
    .join(" | ")} |`;

const childrenNamed = (node: DomNode, names: string[]): DomNode[] =>
  node.children.filter(({ name = "" }) => names.includes(name));

/** A merged cell is followed by empty ones, so that each value stays in its column. */
const table: FormatCallback = (element, walk, builder) => {
  const rows = [element, ...childrenNamed(element, ["thead", "tbody"])].flatMap((part) => childrenNamed(part, ["tr"]));
  const coveredUntil: number[] = [];
  builder.openBlock({ leadingLineBreaks: 2 });
  const lines = rows.map((row, index) => {
    const cells: string[] = [];
    for (const cell of childrenNamed(row, ["td", "th"])) {
      while ((coveredUntil[cells.length] ?? 0) > index) cells.push("");
      const [columns = 1, height = 1] = [cell.attribs?.colspan, cell.attribs?.rowspan].map((span) =>
        Math.min(Number(span) || 1, 1000),
      );
      builder.openBlock();
      walk(cell.children, builder);
      builder.closeBlock({
        blockTransform(text) {
          for (let column = 0; column < columns; column++)
            coveredUntil[cells.push(column ? "" : text) - 1] = index + height;
          return "";
        },
      });
    }
    return tableRow(cells);
  });
  builder.closeBlock({ trailingLineBreaks: 2, blockTransform: () => lines.join("\n") });
};

const heading: FormatCallback = (element, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 2 });
  builder.addLiteral(`${"#".repeat(Number(element.name?.[1]))} `);
  walk(element.children, builder);
  builder.closeBlock({ trailingLineBreaks: 2 });
};

async function textOfDocx(data: Uint8Array): Promise<DocumentText> {
  const { default: mammoth } = await import("mammoth");
  let pictures = 0;
  const convertImage = mammoth.images.imgElement(async () => ({ src: `picture ${++pictures}` }));
  const { value: html } = await mammoth.convertToHtml({ buffer: withOnlyXml(data) }, { convertImage });
  const text = convert(html, {
    wordwrap: false,
    formatters: { ...FORMATS, table, heading },
    selectors: [
      ...MEANINGFUL_MARKUP,
      { selector: "table", format: "table" },
      ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, format: "heading" })),
    ],
  });
  if (text.replace(/\[picture \d+\]/g, "").trim() === "") throw new SlotworkError("invalid", "It has no text.");
  return {
    text,
    lacks: pictures > 0 ? `Its ${pictures === 1 ? "picture was" : `${pictures} pictures were`} left out.` : undefined,
  };
}

async function textOfWorkbook(data: Uint8Array): Promise<DocumentText> {
  const sheets = (await readWorkbook(data)).map(({ name, rows }) => {
    const filled = rows.filter((cells) => cells.some((cell) => cell !== ""));
    const lines = filled.map((cells) => tableRow(cells.map((cell) => printTypedText({ type: "text" }, cell))));
    return `## ${name}\n\n${lines.join("\n") || "(empty)"}`;
  });
  return { text: sheets.join("\n\n") };
}

const READERS: Record<DocumentType, (data: Uint8Array) => Promise<DocumentText>> = {
  [PDF]: textOfPdf,
  [DOCX]: textOfDocx,
  [XLSX]: textOfWorkbook,
};

/** Says why a reader failed, in words that follow the file's name. */
export async function reading<T>(read: Promise<T>): Promise<T> {
  try {
    return await read;
  } catch (error) {
    if (isSlotworkError(error)) throw error;
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw new SlotworkError(
      "invalid",
      isLocked ? "It is locked with a password." : "It is damaged, or not what its type says.",
    );
  }
}

export async function documentText(type: DocumentType, data: Uint8Array): Promise<DocumentText> {
  const read = await reading(READERS[type](data));
  refuseLong(read.text.length);
  return read;
}
