// What fetch_url and an HTTP connection make of a response, and what a model is given of a file.

import { withoutUndefined } from "@slotwork/core/common";
import {
  at,
  callStep,
  compose,
  generate,
  graphOf,
  PHOTO,
  PNG,
  rulesOf,
  scopeWith,
  toolChip,
} from "@slotwork/core/test-support";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchFile, slotwork } from "../support/command.ts";
import { callsThenReports } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster();
const bytes = (text) => Buffer.from(text, "latin1");
const WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/** It starts as every office file does. */
const ARCHIVE = bytes(`PK\x03\x04${"\0\xff\xfe\x80".repeat(20)}`);

let team;
let api;
let served;
beforeAll(async () => {
  team = await cluster.team();
  api = await team.addApi((_request, response) =>
    response
      .writeHead(
        served.range ? 206 : 200,
        withoutUndefined({ "content-type": served.type, "content-range": served.range }),
      )
      .end(served.body),
  );
});

function get(tool, type, body, { given = {}, layer = undefined, range = undefined } = {}) {
  served = { type, body, range };
  return team.run(
    graphOf(
      [callStep("c", tool, tool === "fetch_url" ? { url: `${api.url}/dir/page`, ...given } : { path: "/", ...given })],
      { layer },
    ),
  );
}

describe.each(["fetch_url", "api/request"])("%s", (tool) => {
  test.each([
    ["application/json; charset=ISO-8859-15", bytes('"Gr\xf6\xdfe \xa4"'), '"Größe €"'],
    ['Text/Plain; CHARSET="windows-1252"', bytes("\x93\x80\x94"), "“€”"],
    ["text/csv; charset=iso-8859-1", Buffer.from("\uFEFFGröße", "utf16le"), "Größe"],
    [
      "application/problem+xml",
      bytes('<?xml version="1.0" encoding="ISO-8859-1"?><a>\xf6</a>'),
      '<?xml version="1.0" encoding="ISO-8859-1"?><a>ö</a>',
    ],
    ["application/json", Buffer.from('{ "id": 1917043659912705296 }'), '{ "id": 1917043659912705296 }'],
    ["text/plain; charset=us-ascii", Buffer.from("café"), "café"],
    [undefined, Buffer.from("BMW, Größe"), "BMW, Größe"],
  ])("reads %s as its text", async (type, body, text) => {
    expect((await get(tool, type, body)).output.text).toBe(text);
  });

  test.each([
    [WORKBOOK_TYPE, ARCHIVE],
    [undefined, PNG],
  ])("keeps %s as a file, byte for byte", async (type, body) => {
    const [{ file }] = (await get(tool, type, body)).output.parts;
    expect(Buffer.from(await (await team.request(`/api/files/${file.id}`)).arrayBuffer())).toEqual(body);
  });

  test("refuses wide text with no byte order mark, and a part of a file", async () => {
    expect((await get(tool, "application/json", Buffer.from('{"a":1}', "utf16le"))).error.message).toContain(
      "not valid text",
    );
    expect((await get(tool, "text/plain", "abc", { range: "bytes 0-2/100" })).error.message).toContain("only a part");
  });

  test("refuses text that is not in the encoding that it names", async () => {
    expect((await get(tool, "application/json", bytes('"Gr\xf6\xdfe"'))).error.message).toContain(
      "not valid text in UTF-8",
    );
  });
});

test.each([
  [bytes('<meta charset="Shift_JIS"><p>\x93\xfa\x96\x7b\x8c\xea'), "日本語"],
  [bytes("<p>Gr\xf6\xdfe"), "Größe"],
  ["<s>$50</s> $19<sup>99</sup> <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "~~$50~~ $19^(99) (1)/(2)"],
  ['<input value="A"><input type="hidden" value="no"> <select><option>no<option selected>B</select>', "[A] [B]"],
  [
    '<title>T</title><form><p>Seen<span hidden>no</span><b style="DISPLAY: none">no</b></p></form><footer>Also</footer>',
    "Seen\n\nAlso",
  ],
  [
    '<nav>Menu <a href="/">Home</a></nav><a href="../a?x=1&amp;y=2">One</a> <a href="javascript:f()">Two</a>',
    "One [ORIGIN/a?x=1&y=2] Two\n\nNavigation:\nHome [ORIGIN/]",
  ],
])("a page gives the text that a reader sees, and its links (%#)", async (page, text) => {
  expect((await get("fetch_url", "text/html", page)).output.text).toBe(text.replaceAll("ORIGIN", api.url));
});

test.each([
  ["500 characters", "x ".repeat(1000), { given: { max_characters: 500 } }],
  ["1,001 bytes", "é".repeat(1000), { layer: rulesOf("fetch_url", {}, { options: { maxBytes: 1001 } }) }],
  ["40,000 tags", `x${"<i></i>".repeat(20_001)}y`, {}],
  ["200 levels of tags", `${"<div>".repeat(201)}x`, {}],
])("a page that is cut at %s says so, in its text and in the trace", async (limit, page, options) => {
  const { output, steps } = await get("fetch_url", "text/html; charset=utf-8", page, options);
  const warning = `The page goes on. It was cut at ${limit}.`;
  expect([output.text.split("\n").at(-1), steps[0].children[0].warnings]).toEqual([`[${warning}]`, [warning]]);
  expect(output.text).not.toContain("\uFFFD");
});

test.each([
  [{ body: { a: 1 } }, "A GET request has no body"],
  [{ query: { q: "\ud800" } }, "The query holds half of a Unicode character"],
])("a request that could not carry %j is refused", async (given, message) => {
  expect((await get("api/request", "text/plain", "ok", { given })).error.message).toContain(message);
});

describe("a file that the model cannot read", () => {
  const parameters = { doc: { type: "file" } };
  const doc = { name: "report.docx", mediaType: "application/zip", data: ARCHIVE.toString("base64") };
  const CAUSE = /cannot read the file "report.docx" \(application\/zip\)/;

  test("fails the command, with a real model and in a rehearsal", async () => {
    const own = await cluster.team();
    const command = [
      "run",
      scratchFile("g.json", graphOf([generate("g", `Sum up ${at("doc")}`)], { parameters })),
      "--set",
      `doc=@${scratchFile(doc.name, ARCHIVE)}`,
    ];
    const run = () => slotwork(command, { env: { SLOTWORK_URL: cluster.url, SLOTWORK_API_KEY: own.apiKey } });
    const rehearsed = await run();
    const model = await own.addModel();
    const failed = { code: 1, stderr: expect.stringMatching(CAUSE) };
    expect([rehearsed, await run(), model.requests]).toMatchObject([failed, failed, []]);
  });

  test("is a warning of the command, if it only stands in for a real one in a rehearsal", async () => {
    const graph = scratchFile("g.json", graphOf([generate("g", at("doc"))], { parameters }));
    const env = { SLOTWORK_URL: cluster.url, SLOTWORK_API_KEY: team.apiKey };
    expect(await slotwork(["run", graph, "--set", `doc=@${scratchFile("any", bytes("\xfe"))}`], { env })).toMatchObject(
      {
        code: 0,
        stderr: expect.stringMatching(/cannot read the file "any".*A real model would fail here/),
      },
    );
  });

  test("fails a step that has it in its system prompt, or that makes speech", async () => {
    const own = await cluster.team();
    const model = await own.addModel();
    const run = (step, file = doc) => own.run(graphOf([step], { parameters }), { inputs: { doc: file } });
    expect((await run(generate("g", "Go", { system: at("doc") }))).error.message).toMatch(CAUSE);
    expect((await run(generate("g", at("doc"), { output: "speech" }))).error.message).toMatch(CAUSE);
    await run(generate("g", "Go", { system: at("doc") }), PHOTO);
    expect(model.requests.map(({ text }) => text.includes(PHOTO.data))).toEqual([true]);
  });

  test("is text in UTF-16, which starts as audio does", async () => {
    const own = await cluster.team();
    await own.addModel();
    const wide = {
      name: "a.txt",
      mediaType: "text/plain",
      data: Buffer.from("\uFEFFName\tAmount", "utf16le").toString("base64"),
    };
    const run = await own.run(graphOf([generate("g", at("doc"))], { parameters }), { inputs: { doc: wide } });
    expect(run.error?.message).toContain('"a.txt" (not text in UTF-8');
  });

  test("is a warning if a tool takes it", async () => {
    const own = await cluster.team();
    await own.addModel((body) =>
      callsThenReports(["sub", { doc: /file_\w+/.exec(JSON.stringify(body.messages))[0] }])(body),
    );
    const graphs = {
      sub: scopeWith([callStep("c", "#keep", { doc: at("doc") })], parameters),
      keep: scopeWith([compose("k", at("doc"))], parameters),
    };
    const { status, steps } = await own.run(
      graphOf([generate("g", `${at("doc")} ${toolChip("#sub")}`)], { parameters, graphs }),
      { inputs: { doc } },
    );
    expect([status, steps[0].warnings, steps[0].children[0].output]).toMatchObject([
      "succeeded",
      [expect.stringMatching(CAUSE)],
      [{ file: { name: doc.name } }],
    ]);
  });
});
