import { expect, test } from "vitest";
import { httpRequestSignature } from "../signature/builtins.ts";
import { compose, graphOf } from "../test-support/documents.ts";
import { Simulation } from "../test-support/simulation.ts";
import { resolveTool } from "../visibility/resolve.ts";
import { checkCall } from "./check-call.ts";
import { setupOfCall } from "./start.ts";

test("a write that was under way when its run began is only ever waited for", () => {
  const signature = httpRequestSignature("api");
  const stored = { method: "POST", path: "/" };
  const { verdict, tool } = checkCall(resolveTool(signature, []), { arguments: stored, by: "model" }, {});
  const result = { worker: "w", id: "r" };
  const intent = {
    ref: { path: signature.id },
    name: "api_request",
    stored,
    by: "model",
    underWay: { verdict, tool, result },
  };
  const run = new Simulation(graphOf([compose("a", "")]), { tools: [signature] });
  run.setup = setupOfCall("s", tool, intent, run.setup.caller, "c");
  run.restart();
  while (run.due[0].kind !== "invoke") run.advance();
  expect(run.restart().due).toMatchObject([{ kind: "invoke", awaited: result }]);
  run.commit({ type: "call.stale", at: run.due.pop().at });
  expect(run.restart().due).toMatchObject([{ kind: "invoke", awaited: result }]);
  expect(run.settle().output).toBe("done");
});
