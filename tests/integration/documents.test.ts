import { readFileSync } from "node:fs";
import path from "node:path";
import { at, CORPUS, generate, graphOf, inLoop } from "@slotwork/core/test-support";
import { describe, expect, test } from "vitest";
import { docxOf, inline, pdfOf, xlsxOf } from "../support/office-files.ts";
import { lastText, sendJson } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const hasFilePart = ({ messages }) => [messages.at(-1).content].flat().some(({ type }) => type === "file");
const INVOICE = pdfOf([
  [50, 700, "Item"],
  [200, 700, "Net"],
  [300, 700, "Tax"],
  [50, 680, "Boards"],
  [300, 680, "12.00"],
]);

/** The model repeats its prompt, so the output is what it was sent. */
async function read(name, data, settings = {}, script = lastText) {
  const team = await cluster.team();
  const model = await team.addModel(script);
  const document = graphOf([generate("g", at("file"))], { parameters: { file: { type: "file", ...settings } } });
  const run = await team.run(document, { inputs: { file: inline(name, data) } });
  return {
    ...run,
    text: run.output?.text,
    warnings: run.steps[0].warnings,
    sent: model.requests.filter(({ body }) => body?.messages),
  };
}

test("a PDF goes as it is, or as its text with each value under its heading", async () => {
  expect(hasFilePart((await read("a.pdf", INVOICE)).sent[0].body)).toBe(true);
  const { text, sent } = await read("a.pdf", INVOICE, { read: "text" });
  const [, header, row] = text.split("\n");
  expect([hasFilePart(sent[0].body), row.indexOf("12.00")]).toEqual([false, header.indexOf("Tax")]);
});

test("a server that refuses a PDF gets its text, unless the parameter forbids that", async () => {
  const refusing = (body, response) =>
    hasFilePart(body)
      ? void sendJson(response, { error: { message: "unsupported content[].type" } }, 400)
      : lastText(body);
  expect(await read("a.pdf", INVOICE, {}, refusing)).toMatchObject({
    text: expect.stringContaining("Boards"),
    warnings: [expect.stringMatching(/takes no PDF/)],
  });
  expect((await read("a.pdf", INVOICE, { read: "native" }, refusing)).status).toBe("failed");
  expect((await read("a.docx", docxOf("Hello"), { read: "native" })).error.message).toMatch(
    /does not take "a.docx" as it is/,
  );
});

test("a scan says so, and so does a single page of one", async () => {
  const scan = await read("scan.pdf", pdfOf([]), { read: "text" });
  expect([scan.error.message, scan.sent]).toEqual([expect.stringMatching(/"scan.pdf".*no text.*scan/), []]);
  expect((await read("a.pdf", pdfOf([[50, 700, "One"]], []), { read: "text" })).warnings).toEqual([
    expect.stringMatching(/may be scans: 2/),
  ]);
});

test("a DOCX keeps its table, with merged and empty cells in their columns", async () => {
  const rows = [
    [["Both", '<w:gridSpan w:val="2"/>'], "Sum"],
    [["Tall", '<w:vMerge w:val="restart"/>'], "", "1|2"],
    [["", "<w:vMerge/>"], "b", "3"],
  ];
  const { text } = await read("a.docx", docxOf("Größe", rows));
  expect(text).toContain("Größe\n\n| Both |  | Sum |\n| Tall |  | 1\\|2 |\n|  | b | 3 |");
});

test("a workbook gives every sheet, with dates as dates and no binary noise", async () => {
  const { text } = await read(
    "a.xlsx",
    xlsxOf({
      First: [
        ["Day", "Sum"],
        [new Date("2026-03-31"), 0.1 + 0.2],
      ],
      Second: [[true, new Error("#N/A")]],
    }),
  );
  expect(text).toMatch(/## First\n\n\| Day \| Sum \|\n\| 2026-03-31 \| 0.3 \|\n\n## Second\n\n\| true \| #N\/A \|/);
});

test("a damaged document, and one that unpacks to too much, fail by name", async () => {
  expect((await read("cut.pdf", INVOICE.subarray(0, 60), { read: "text" })).error.message).toMatch(
    /"cut.pdf".*damaged/,
  );
  expect((await read("big.docx", docxOf("x".repeat(110 * 2 ** 20)))).error.message).toMatch(/unpacks to over 100 MB/);
});

test("each file of a list is read by itself, in the way that its parameter says", async () => {
  const team = await cluster.team();
  await team.addModel();
  const document = graphOf([generate("g", inLoop("item"), { each: { in: at("files") } })], {
    parameters: { files: { type: "file", list: true, read: "text" } },
  });
  const outputFor = async (...files) => JSON.parse((await team.run(document, { inputs: { files } })).output.text);
  const [pdf, docx] = [inline("a.pdf", INVOICE), inline("b.docx", docxOf("Hello"))];
  expect(await outputFor(pdf, docx)).toEqual([expect.stringContaining("Boards"), expect.stringContaining("Hello")]);
  expect(await outputFor(pdf)).toEqual([expect.stringContaining("Boards")]);
});

if (!CORPUS) console.warn("The tests on real documents are skipped: SLOTWORK_CORPUS is not set.");

describe.skipIf(!CORPUS)("real documents", () => {
  const real = (name) => read(name, readFileSync(path.join(CORPUS, "documents", name)), { read: "text" });

  test.each([
    ["article.docx", /^# .+$[\s\S]*^\| .+ \| .+ \|$/m],
    ["sheets.xlsx", /^## .+\n\n\| [\s\S]+^## .+\n\n\| /m],
    ["receipt.pdf", /^ *TOTAL +\$\d/m],
    ["table.pdf", /^ *SKU-\d+ {2,}\S+ {2,}\d+ {2,}/m],
  ])("%s", async (name, shape) => expect((await real(name)).text).toMatch(shape));

  test("scan.pdf", async () => expect((await real("scan.pdf")).error.message).toMatch(/probably a scan/));
});
