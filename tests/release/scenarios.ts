// Graphs whose runs, between them, store every type of event at every kind of address. Recorded logs name them, so add
// new ones and leave these as they are.

import { scopeSignature } from "@slotwork/core/graph";
import { textOf, textPart } from "@slotwork/core/template";
import {
  at,
  callStep,
  compose,
  fixedTo,
  generate,
  graphOf,
  inLoop,
  layerOf,
  outputOf,
  rulesOf,
  scopeWith,
  stepOf,
  toolChip,
  toolWith,
} from "@slotwork/core/test-support";

const text = { type: "string" };
const send = { ...toolWith({ to: text, key: text }), id: "mail/send", title: "Send" };
const look = { ...toolWith({ to: text }), id: "mail/look", title: "Look", readOnly: true };
const team = (...layers) => layers.map((layer) => layerOf("team", layer));
const sending = (id, to = id) => callStep(id, "mail/send", { to });
const needsApproval = (rules = {}) => rulesOf("mail/send", rules, { approval: true });
const QUESTION = {
  key: "sure",
  message: "Sure?",
  fields: [{ name: "sure", title: "Sure", type: "text", required: true }],
};

const lastText = ({ messages }) => textOf(messages.at(-1).parts ?? []);
const plan = (...tasks) => JSON.stringify({ todo: tasks.map((task) => ({ task })) });
const isFirst = (run, type) => run.ofType(type).length === 0;

/** Makes these calls in its first turn, and then answers. */
const calling =
  (...calls) =>
  (work) =>
    work.offer.tools.length > 0 && work.messages.at(-1).role === "user" ? calls : "fine";

const library = graphOf([callStep("c", "graph/test/sub", { city: "Oslo" }), callStep("other", "graph/library")], {
  graphs: { sub: scopeWith([compose("hello", at("city")), sending("inner", outputOf("hello"))]) },
});

/**
 * `options` start the run, and `setup` is laid over what that stores. `model`, `tool` and `person` play the outside:
 * they go by the run's events alone, so that they can take a run up at any point.
 */
export const SCENARIOS = {
  "a write, then a question": {
    document: graphOf([
      sending("first"),
      compose("then", outputOf("first") + at("city")),
      stepOf("ask", "ask", "Who?"),
    ]),
  },
  "routes, by words and by a model": {
    document: graphOf(
      [
        stepOf("route", "words", at("choice")),
        compose("taken", "yes"),
        sending("untaken"),
        stepOf("route", "model", outputOf("taken"), { by: "model" }),
        sending("left"),
      ],
      {
        edges: [
          { from: "words", to: "taken", route: "choice" },
          { from: "words", to: "untaken", route: "*" },
          { from: "model", to: "left", route: "left" },
        ],
      },
    ),
    model: (work) => (work.messages.length === 1 ? "neither" : '{"route":"left"}'),
  },
  "a model's calls: good, refused, unknown and nested": {
    document: graphOf([generate("g", toolChip("mail/send") + toolChip("mail/look") + toolChip("#sub"))], {
      graphs: { sub: scopeWith([stepOf("ask", "inner", at("city")), sending("deep")]) },
    }),
    options: { layers: team(rulesOf("mail/send", { key: fixedTo("K") })) },
    model: calling(
      ["mail_send", { to: "a" }],
      ["mail_send", { to: "b", key: "mine" }],
      ["mail_look", { to: "c" }],
      ["nothing", {}],
      ["sub", { city: "Lima" }],
    ),
  },
  "approvals: edited and denied, with a value asked for": {
    document: graphOf([generate("g", toolChip("mail/send"))]),
    options: { layers: team(needsApproval({ key: { enabled: false, bind: "ask" } })) },
    model: calling(["mail_send", { to: "edit" }], ["mail_send", { to: "deny" }]),
    person: ({ effective }) =>
      ({ edit: { decision: "approve", arguments: { to: "edited" } }, deny: { decision: "deny" } })[effective?.to],
  },
  "writes that are lost, refused and asked about": {
    document: graphOf([sending("lost"), sending("refused"), sending("asks")]),
    tool: ({ arguments: { to }, resume }, run) => {
      if (to === "lost" && isFirst(run, "call.lost")) return { type: "call.lost", reason: "It never arrived." };
      if (to === "refused" && isFirst(run, "run.failed"))
        return { type: "call.finished", parts: [textPart("Not now.")], isError: true };
      if (to === "asks" && !resume) return { type: "call.paused", questions: [QUESTION], state: "s" };
    },
    person: ({ reason }) => reason === "It never arrived." && { decision: "retry" },
  },
  "no model, then a failed turn and a bad reply, beside a write": {
    document: graphOf([generate("g", "x", { output: "json" }), sending("beside")]),
    hasModel: (run) => !isFirst(run, "offer.failed"),
    model: (work, run) => (isFirst(run, "model.failed") ? new Error("Boom.") : work.messages.length < 5 ? "no" : "{}"),
  },
  "a missed deadline and a spent budget": {
    document: graphOf([generate("g", at("city") + toolChip("mail/send"))]),
    options: { tokenBudget: 1 },
    model: calling(["mail_send", { to: "a" }]),
    person: (_request, run) => isFirst(run, "request.answered") && { expired: true },
  },
  "a plan whose task fails while it asks, and a binding from the outermost graph": {
    document: graphOf([stepOf("plan", "p", toolChip("#sub")), compose("after", outputOf("p") + at("account"))], {
      graphs: { sub: scopeWith([generate("fails", "boom"), sending("deep"), stepOf("ask", "open", "Well?")]) },
    }),
    options: { layers: team(rulesOf("mail/send", { key: { enabled: false, bind: "param:account" } })) },
    model: (work) => {
      if (work.purpose === "plan") return plan("one", "two");
      if (lastText(work) === "boom") return new Error("Boom.");
      return lastText(work).endsWith("one") ? [["sub", {}]] : "fine";
    },
  },
  "an adaptive plan, and a plan whose every task fails": {
    document: graphOf([
      stepOf("plan", "adaptive", "Adapt", { strategy: "adaptive" }),
      stepOf("plan", "failing", outputOf("adaptive"), { strategy: "sequential" }),
    ]),
    model: (work, run) => {
      if (work.purpose === "plan") return plan("a", "b");
      if (work.purpose === "replan") return run.ofType("task.finished").length === 1 ? plan("c") : plan();
      return run.ofType("step.finished").length === 1 && isFirst(run, "run.failed") ? new Error("Boom.") : "fine";
    },
  },
  "a start that is denied, then approved": {
    document: graphOf([sending("c", at("name"))]),
    options: { layers: team(rulesOf("graph/test", {}, { approval: true })) },
    person: ({ kind }, run) => kind === "approval" && isFirst(run, "run.failed") && { decision: "deny" },
  },
  "a batch's row": { document: graphOf([sending("c")]), setup: { held: true } },
  "a subgraph and another graph, by call steps": {
    document: library,
    tools: [{ ...scopeSignature(library, "sub"), id: "graph/library", target: { snapshot: "other", scopeId: "sub" } }],
  },
  "one step, tried alone": {
    document: graphOf([compose("before", "x"), sending("tried", outputOf("before"))]),
    options: { trial: { stepId: "tried", outputs: { before: [textPart("earlier")] } } },
  },
  "one call from an MCP client": {
    document: graphOf([]),
    options: { layers: team(needsApproval()) },
    setup: {
      startedByModel: true,
      call: {
        ref: { path: "mail/send" },
        name: "mail_send",
        stored: { to: "a" },
        by: "model",
        declared: { names: { to: "to" }, nullable: false },
        asked: { questions: [QUESTION] },
      },
    },
  },
  "a value that may not be asked for": {
    document: graphOf([sending("first"), compose("then", outputOf("first") + at("city"))]),
    options: { onMissing: "fail" },
    failsForGood: true,
  },
  "a list, rounds and an error edge": {
    document: graphOf(
      [
        callStep("all", "mail/send", { to: inLoop("item") }, { each: { in: ["a", "b"], onError: "continue" } }),
        generate("again", "Draft", { repeat: { until: { value: inLoop("last"), is: "empty" }, max: 2 } }),
        compose("handle", outputOf("again")),
      ],
      { edges: [{ from: "again", to: "handle", on: "error" }] },
    ),
  },
};

/** A run of a scenario on one release's engine, given as that release's `Simulation`. */
export function simulationOf(Simulation, { document, options, setup, tools = [], model = () => "fine" }) {
  const run = new Simulation(document, {
    ...options,
    tools: [send, look, ...tools],
    model: (work) => model(work, run),
  });
  Object.assign(run.setup, setup);
  return run.restart();
}
