import fc from "fast-check";
import { expect, test } from "vitest";
import { shortHash } from "../common/names.ts";
import { dependenciesOf } from "../graph/dependencies.ts";
import { chipsOf } from "../graph/mentions.ts";
import { blankDocument } from "../graph/parse-document.ts";
import { readGraph } from "../source/read-source.ts";
import { templateExcerpt } from "../template/fill.ts";
import {
  at,
  build,
  callStep,
  compose,
  fieldIn,
  fixedTo,
  graphOf,
  inLoop,
  outputOf,
  rulesOf,
  SEEDED,
  scopeWith,
  stepOf,
} from "../test-support/documents.ts";
import { exampleText } from "../test-support/files.ts";
import { simulate } from "../test-support/simulation.ts";
import { applyChanges } from "./apply-changes.ts";
import { readArgumentText } from "./argument-text.ts";
import { diffDocuments, invertChanges } from "./changes.ts";
import { copySteps, pasteSteps } from "./clipboard.ts";
import { breakingChanges, describeChanges } from "./compare-versions.ts";
import { extractSubgraph } from "./extract-subgraph.ts";
import { renameFieldInChips } from "./fields.ts";
import { configureParameter, renameParameter, retypeMetadata, setAsset } from "./parameters.ts";
import { addStep, configureStep, connectSteps, labelRoute, removeSteps, retypeStep } from "./steps.ts";
import { renameSubgraph } from "./subgraphs.ts";

const poems = readGraph(exampleText("city-poems.json")).document;
const prompts = (document) => document.nodes.map(({ configuration }) => templateExcerpt(configuration.prompt));

test("a rename changes its own chips, its metadata, the layers and the calls, and a new title changes no name", () => {
  const document = graphOf([callStep("c", "#sub", { city: "x", city2: "y" })], {
    layer: rulesOf("sub", { city: fixedTo("Oslo") }),
    graphs: { sub: scopeWith([compose("s", at("city") + at("city2"))], { city: { sample: "s" } }) },
  });
  const renamed = renameParameter(document, "sub", "city", "town");
  expect(chipsOf(renamed.graphs.sub.nodes[0]).map((chip) => chip.path)).toEqual(["town", "city2"]);
  expect([
    renamed.graphs.sub.metadata.parameters,
    renamed.metadata.layer,
    renamed.nodes[0].configuration.arguments,
  ]).toEqual([{ town: { sample: "s" } }, rulesOf("sub", { town: fixedTo("Oslo") }), { town: "x", city2: "y" }]);
  expect(() => renameParameter(document, "sub", "city", "city2")).toThrow(/Another parameter/);
  expect(chipsOf(configureParameter(document, "sub", "city", { title: "Town" }).graphs.sub.nodes[0])[0]).toMatchObject({
    path: "city",
    title: "Town",
  });
});

test("pasted steps point at each other and bring their parameters and subgraphs", () => {
  const blank = blankDocument("Other");
  const pasted = pasteSteps(
    blank,
    "",
    copySteps(poems, "", new Set(["write", "letter"])),
    new Map([
      ["write", "A"],
      ["letter", "B"],
    ]),
    { x: 0, y: 0 },
  );
  expect(dependenciesOf(pasted, "").get("B")).toMatchObject([{ stepId: "A" }]);
  expect([pasted.metadata.parameters, pasted.graphs]).toEqual([poems.metadata.parameters, poems.graphs]);
  expect(applyChanges(pasted, invertChanges(diffDocuments(blank, pasted))).document).toEqual(blank);
});

test("extracting a subgraph keeps what the graph does", () => {
  const document = graphOf([
    compose("a", `a${at("city")}`),
    compose("b", `b${outputOf("a")}${at("city")}`),
    compose("c", `c${outputOf("b")}`),
  ]);
  const extracted = extractSubgraph(document, "", new Set(["b"]), { subgraph: "sub", call: "call" }, "Middle");
  expect(simulate(extracted, { inputs: { city: "!" } }).output).toBe("cba!!");
  expect(() => extractSubgraph(document, "", new Set(["a", "c"]), { subgraph: "sub", call: "call" }, "Ends")).toThrow(
    /runs between/,
  );
});

test("edits to different things merge, and a clash on one field gives both texts", () => {
  const edit = (id, prompt) => configureStep(poems, "", id, { prompt });
  expect(prompts(applyChanges(edit("write", "A"), diffDocuments(poems, edit("letter", "B"))).document)).toEqual([
    "A",
    "B",
  ]);
  expect(applyChanges(edit("write", "A"), diffDocuments(poems, edit("write", "B"))).clashes).toMatchObject([
    { theirs: "A", change: { after: "B" } },
  ]);
});

test("any run of edits can be replayed, replayed again, and undone", () => {
  const edits = [
    (document, id) =>
      addStep(document, "", `n${id}${document.nodes.length}`.concat(shortHash(JSON.stringify(document))), "route", {
        x: 0,
        y: 0,
      }),
    (document, id) => removeSteps(document, "", new Set([document.nodes[id]?.id])),
    (document, id) => connectSteps(document, "", document.nodes[id]?.id, document.nodes.at(-1)?.id),
    (document, id) => configureStep(document, "", document.nodes[id]?.id, { prompt: at(`p${id}`) }),
    (document, id) => retypeStep(document, "", document.nodes[id]?.id, "ask"),
    (document, id) => setAsset(document, `a${id}`, { value: "text" }),
    (document, id) => renameSubgraph(document, "poem", `name${id}`),
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(3)), { maxLength: 12 }), (script) => {
      const edited = script.reduce((document, [edit, id]) => edit(document, id), poems);
      const changes = JSON.parse(JSON.stringify(diffDocuments(poems, edited)));
      for (const from of [poems, edited])
        expect(applyChanges(from, changes)).toEqual({ document: edited, clashes: [] });
      expect(applyChanges(edited, invertChanges(changes)).document).toEqual(poems);
    }),
    SEEDED,
  );
});

test("a new type keeps the sample and the default where it can", () => {
  expect(retypeMetadata({ sample: "2", default: "x" }, "number")).toEqual({ type: "number", sample: 2 });
  expect(retypeMetadata({ sample: "a", default: "b" }, "choice")).toEqual({
    type: "choice",
    choices: ["a", "b"],
    sample: "a",
    default: "b",
  });
});

test("a new version's breaks are named", () => {
  const version = (prompt, parameters) => graphOf([compose("a", prompt)], { parameters });
  const breaks = breakingChanges(
    version(at("n", "N") + at("gone") + at("kind")),
    version(at("count", "N") + at("unit") + at("kind") + at("note"), {
      kind: { type: "number" },
      note: { required: false },
    }),
  );
  expect(breaks.map(({ message }) => message)).toEqual([
    '"n" was renamed to "count".',
    '"gone" was removed.',
    '"kind" was text and is now number.',
    '"unit" is new and required.',
  ]);
});

test("two people's labels for one branch clash, and a change from a released editor still finds its wire", () => {
  const nodes = [stepOf("route", "pick", "x"), compose("a", "x")];
  const base = graphOf(nodes, { edges: [{ from: "pick", to: "a", route: "*" }] });
  const [mine, theirs] = ["yes", "no"].map((label) => labelRoute(base, "", 0, label));
  const { document, clashes } = applyChanges(theirs, diffDocuments(base, mine));
  expect([document.edges, clashes.map((clash) => clash.theirs)]).toEqual([theirs.edges, ["no"]]);
  expect(applyChanges(base, [{ path: ["edges", '["pick","a","*"]'], before: base.edges[0] }]).document.edges).toEqual(
    [],
  );
});

test("a renamed field is followed through lists, subgraphs and built JSON, and nowhere else", () => {
  const chips = (name) => [
    fieldIn("c", "lines", 2, name),
    fieldIn("b", "all", 0, name),
    fieldIn("b", "sku"),
    fieldIn("c", "sku"),
  ];
  const documentOf = (name) =>
    graphOf(
      [
        callStep("c", "#sub"),
        build("b", { all: fieldIn("c", "lines"), sku: fieldIn("c", "lines", 0, name) }),
        build("each", [inLoop("item", name), ...chips(name)], { each: { in: fieldIn("c", "lines") } }),
      ],
      { graphs: { sub: scopeWith([stepOf("generate", "x", "Read")]) } },
    );
  const place = { scopeId: "sub", stepId: "x", field: ["lines", 0, "sku"] };
  expect(renameFieldInChips(documentOf("sku"), place, "code")).toEqual(documentOf("code"));
});

test("a branch's rule follows its label", () => {
  const rules = [{ route: "big", when: { value: 1, is: "=", to: 1 } }];
  const nodes = [stepOf("route", "r", "", { by: "rule", rules }), compose("a", "x")];
  const document = labelRoute(graphOf(nodes, { edges: [{ from: "r", to: "a", route: "big" }] }), "", 0, "large");
  expect(simulate(document).output).toBe("x");
});

test("extracted steps take their fields as before, and an error edge is not cut", () => {
  const nodes = [build("j", { a: 1, b: at("gone") }), compose("use", `${fieldIn("j", "a")}${fieldIn("j", "b")}`)];
  const parameters = { gone: { required: false } };
  const extracted = (edges) =>
    extractSubgraph(graphOf(nodes, { parameters, edges }), "", new Set(["use"]), { subgraph: "s", call: "c" }, "S");
  expect(simulate(extracted([]), { onMissing: "fail" }).output).toBe("1");
  expect(() => extracted([{ from: "j", to: "use", on: "error" }])).toThrow(/error edge/);
});

test("an edit of a subgraph's asset leaves the main graph's of that key alone", () => {
  const assetsOf = (value) => ({ assets: { policy: { value } } });
  const document = graphOf([], { ...assetsOf("main"), graphs: { sub: scopeWith([], {}, assetsOf("sub")) } });
  const { assets, graphs } = setAsset(document, "policy", { value: "new" }, "sub");
  expect([assets.policy.value, graphs.sub.assets.policy.value]).toEqual(["main", "new"]);
});

test("a pasted parameter keeps its graph's rule for it, and takes on no other", () => {
  const fixed = graphOf([compose("home", at("city"))], { layer: rulesOf("graph/test", { city: fixedTo("Oslo") }) });
  const open = graphOf([compose("away", at("city"))], { name: "other" });
  const pasted = (from, into) => {
    const [{ id }] = from.nodes;
    return simulate(pasteSteps(into, "", copySteps(from, "", new Set([id])), new Map([[id, "new"]]), { x: 0, y: 0 }));
  };
  expect(pasted(fixed, blankDocument("Blank")).output).toBe("Oslo");
  expect(pasted(fixed, fixed).output).toBe("Oslo\n\nOslo");
  expect(pasted(open, fixed).fill({ city_2: "Lima" }).output).toBe("Oslo\n\nLima");
  expect(pasted(fixed, open).fill({ city: "Lima" }).output).toBe("Lima\n\nOslo");
});

test("a renamed field is followed into the subgraph that it is passed to", () => {
  const documentOf = (name) => {
    const nodes = [
      stepOf("generate", "x", "Read"),
      build("each", inLoop("item", name), { each: { in: fieldIn("x", "lines") } }),
    ];
    return extractSubgraph(graphOf(nodes), "", new Set(["each"]), { subgraph: "s", call: "c" }, "S");
  };
  expect(
    renameFieldInChips(documentOf("sku"), { scopeId: "", stepId: "x", field: ["lines", 0, "sku"] }, "code"),
  ).toEqual(documentOf("code"));
});

test("a renamed parameter is described as that", () => {
  const before = graphOf([compose("a", at("day", "Day"))]);
  expect(describeChanges(before, renameParameter(before, "", "day", "week", { isPublished: true }))).toEqual([
    'Renamed parameter "day" to "week"',
  ]);
});

test("space around a lone chip does not turn its value into text", () => {
  expect(["json", "text"].map((type) => readArgumentText({ type }, `${at("n")} `))).toEqual([at("n"), `${at("n")} `]);
});

test("a new order of steps or wires is a change: it is named, undone, and merged with a colleague's new step", () => {
  const steps = ["a", "b", "c", "d"].map((id) => compose(id, id));
  const inOrder = (ids, wires = []) => ({
    ...graphOf(ids.map((id) => steps.find((step) => step.id === id))),
    edges: wires.map((from) => ({ from, to: "c" })),
  });
  expect(describeChanges(inOrder([..."abc"], [..."ab"]), inOrder([..."bac"], [..."ba"]))).toEqual([
    "Changed the order of the steps",
    "Changed the order of the wires",
  ]);
  const swap = diffDocuments(inOrder([..."abc"]), inOrder([..."bac"]));
  expect(applyChanges(inOrder([..."adbc"]), swap)).toEqual({ document: inOrder([..."bdac"]), clashes: [] });
  expect(applyChanges(inOrder([..."cba"]), swap).clashes).toHaveLength(1);

  const anyOrder = fc.shuffledSubarray([..."abcd"]).map((ids) => inOrder(ids));
  fc.assert(
    fc.property(anyOrder, anyOrder, (before, after) => {
      const changes = diffDocuments(before, after);
      for (const from of [before, after]) expect(applyChanges(from, changes)).toEqual({ document: after, clashes: [] });
      expect(applyChanges(after, invertChanges(changes))).toEqual({ document: before, clashes: [] });
    }),
    SEEDED,
  );
});

test("an argument and a change of its step's tool clash, whichever comes first", () => {
  const calling = (configuration) => graphOf([{ id: "c", type: "call", configuration }]);
  const [before, typed, retooled] = [
    { tool: "bank/quote" },
    { tool: "bank/quote", arguments: { amount: 5000 } },
    { tool: "bank/pay" },
  ].map(calling);
  for (const [mine, theirs] of [
    [typed, retooled],
    [retooled, typed],
  ]) {
    const { document, clashes } = applyChanges(theirs, diffDocuments(before, mine));
    expect([document, clashes.length]).toEqual([theirs, 1]);
    expect(applyChanges(before, diffDocuments(before, mine))).toEqual({ document: mine, clashes: [] });
  }
});

test("a case expects a branch by its new label", () => {
  const document = graphOf([stepOf("route", "r", "x"), compose("a", "A")], {
    edges: [{ from: "r", to: "a", route: "big" }],
    cases: [{ name: "One", expect: [{ route: "r", took: "big" }] }],
  });
  expect(labelRoute(document, "", 0, "large").cases[0].expect).toEqual([{ route: "r", took: "large" }]);
});
