import { at, callStep, compose, graphOf, outputOf, rulesOf } from "@slotwork/core/test-support";
import { until } from "../support/command.ts";

const write = (id, path, configuration) =>
  callStep(id, "api/request", { method: "POST", path, body: id === "first" ? "" : outputOf("first") }, configuration);

/** Each makes one write that finishes, at `/<name>/first`, and then stops before or in its second. */
const SECOND_STEPS = {
  question: write("second", `/question/${at("city")}`),
  approval: write("second", "/approval/second", { layer: rulesOf("api/request", {}, { approval: true }) }),
  outcome: write("second", "/outcome/second"),
  retry: write("second", "/retry/second"),
  interrupted: write("second", "/interrupted/second"),
};

export const STORED_KEY = "order-1";

/** The outside API while the runs are made: it drops one call, refuses one, and never answers one. */
export function unreliableApi({ url }, response) {
  if (url === "/outcome/second") response.destroy();
  else if (url === "/retry/second") response.writeHead(503).end("Not now.");
  else if (url !== "/interrupted/second") response.end("written");
}

/** Leaves a run in each state that must outlast an upgrade. The last is in mid-call, for its worker to be stopped. */
export async function startWaitingRuns(team) {
  const api = await team.addApi(unreliableApi);
  const runs = {};
  for (const [name, second] of Object.entries(SECOND_STEPS)) {
    runs[name] = await team.start(graphOf([write("first", `/${name}/first`), second], { title: name }));
    if (name !== "interrupted") await team.settled(runs[name]);
  }
  await until(() => api.requests.some(({ url }) => url === "/interrupted/second"));

  const graphId = await team.publish(graphOf([compose("a", "ordered")], { title: "order" }));
  await team.call("contexts.save", { name: "shop", tools: ["graph/order"], layer: {} });
  const bound = await team.key({ context: "shop" });
  const idempotent = [];
  for (const [client, idempotencyKey] of [
    [bound, STORED_KEY],
    [team, "order-2"],
  ]) {
    const { id } = await client.run(graphId, { idempotencyKey });
    idempotent.push({ apiKey: client.apiKey, graphId, idempotencyKey, id });
  }
  return { apiKey: team.apiKey, runs, idempotent };
}
