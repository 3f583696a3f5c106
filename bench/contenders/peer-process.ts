// One peer behind a bare HTTP server, which checks no key and no input.

import { randomUUID } from "node:crypto";
import { json } from "node:stream/consumers";
import { startStreamingServer } from "../../tests/support/servers.ts";
import { agentSteps } from "./agent-steps.ts";

const [name, databaseUrl, mocksUrl] = process.argv.slice(2);
const shapes = await (await import(`./${name}.ts`)).default(databaseUrl, await agentSteps(mocksUrl));
const kept = new Map();

/** Something that can be called, such as a workflow or a run that waits for its answer, is given an id. */
function replyOf(result) {
  if (typeof result !== "function") return { result };
  const id = randomUUID();
  kept.set(id, result);
  return { id };
}

const { url } = await startStreamingServer(async (request, response) => {
  const id = request.url.slice(1);
  const result = await (shapes[id] ?? kept.get(id))((await json(request)).input);
  response.setHeader("content-type", "application/json").end(JSON.stringify(replyOf(result)));
});
process.on("disconnect", () => process.exit()).send(url);
