import {
  at,
  callStep,
  compose,
  fieldIn,
  fixedTo,
  generate,
  graphOf,
  inLoop,
  outputOf,
  rulesOf,
  scopeWith,
  stepOf,
  toolChip,
} from "@slotwork/core/test-support";
import { callsThenReports } from "../support/servers.ts";

export const CANARY = "CANARY-hidden-value";

const hidingBody = (rest = {}) => rulesOf("api/request", { body: fixedTo(CANARY) }, rest);
const job = `Job ${at("job")}:`;
const writes = `${job} ${toolChip("api/request")}`;
const post = (id, name, settings) =>
  callStep(id, "api/request", { method: "POST", path: `/${at("job")}/${name}` }, settings);

/** Each kind of run: its graph, the writes that it must make, and the answers that must reach its output. */
export const KINDS = [
  {
    writes: [],
    answers: ["a", "b"],
    graph: graphOf(
      [
        generate("one", `${job} ${at("a")}`),
        generate("two", `${job} ${at("a")} ${at("b")}`),
        compose("join", outputOf("one") + outputOf("two")),
      ],
      { title: "Questions" },
    ),
  },
  {
    writes: ["main"],
    answers: [],
    graph: graphOf([generate("g", writes)], { title: "Approval", layer: hidingBody({ approval: true }) }),
  },
  {
    writes: ["t1", "t2"],
    answers: [],
    graph: graphOf([stepOf("plan", "p", writes)], { title: "Plan", layer: hidingBody() }),
  },
  {
    writes: ["inner"],
    answers: ["answer"],
    graph: graphOf([generate("g", `${job} ${toolChip("#outer")}`)], {
      title: "Nested",
      graphs: {
        outer: scopeWith([callStep("c", "#inner", { job: at("job"), secret: at("secret") })], {
          secret: fixedTo(CANARY),
        }),
        inner: scopeWith(
          [
            generate("think", job),
            callStep("write", "api/request", { method: "POST", path: `/${at("job")}/inner`, body: at("secret") }),
            stepOf("ask", "ask", outputOf("write")),
          ],
          {},
          { edges: [{ from: "think", to: "write" }] },
        ),
      },
    }),
  },
  {
    writes: ["i1", "i2", "i3", "i4", "r1", "r2", "refused"],
    answers: ["answer"],
    graph: graphOf(
      [
        post("list", `i${inLoop("item")}`, { each: { in: [1, 2, 3, 4], concurrency: 2 } }),
        post("rounds", `r${inLoop("number")}`, { repeat: { until: { value: inLoop("number"), is: "=", to: 2 } } }),
        post("refused", "refused"),
        // The write may also be skipped after a crash, so this runs either way.
        stepOf("ask", "handle", fieldIn("refused", "message")),
      ],
      {
        title: "Loops",
        layer: hidingBody(),
        edges: [
          { from: "refused", to: "handle", on: "error" },
          { from: "refused", to: "handle" },
        ],
      },
    ),
  },
];

export const answerTo = (jobName, field) => `<${field} of ${jobName}>`;

/** A model that makes each job's calls, and each time also tries to set the hidden argument. */
export function replyTo(body) {
  if (body.response_format) return '{"todo":[{"task":"t1"},{"task":"t2"}]}';
  const said = JSON.stringify(body.messages.filter(({ role }) => role === "user"));
  const name = /Job (\w+):/.exec(said)[1];
  const write = { method: "POST", path: `/${name}/${/Your task: (t\d)/.exec(said)?.[1] ?? "main"}` };
  const [tool, sent, hidden] =
    body.tools?.[0].function.name === "outer" ? ["outer", { job: name }, "secret"] : ["api_request", write, "body"];
  return callsThenReports([tool, sent], [tool, { ...sent, [hidden]: "guess" }])(body);
}
