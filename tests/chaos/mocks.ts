import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createConnection } from "@slotwork/server/connections";
import { chatChunk, sendEvents, sendJson, startModel, startServer } from "../support/servers.ts";
import { CANARY, replyTo } from "./workload.ts";

/** What the mock provider saw of one job. A turn that was answered twice is in `turns` once. */
function tallyOf(provider, messages) {
  const job = /Job (\w+):/.exec(messages)[1];
  if (!provider.jobs.has(job)) provider.jobs.set(job, { asked: 0, replies: 0, turns: new Set() });
  return provider.jobs.get(job);
}

/** The team's model and API. They keep their own account of what reached them, and not the requests, which would not fit in memory. */
export async function startMocks({ actor }, db, random) {
  const api = { written: new Set(), writtenTwice: [], withoutHidden: [] };
  const provider = { failing: 0.02, jobs: new Map(), leaks: [] };
  const apiServer = await startServer(async ({ url, text }, response) => {
    apiServer.requests.length = 0;
    if (api.written.has(url)) api.writtenTwice.push(url);
    if (text !== CANARY) api.withoutHidden.push(url);
    api.written.add(url);
    await sleep(random() * 200);
    response.writeHead(url.endsWith("/refused") ? 422 : 200).end("written");
  });
  const model = await startModel(async (body, response) => {
    const { text } = model.requests.pop();
    if (text.includes(CANARY) || /"(body|secret)"/.test(JSON.stringify(body.tools ?? [])))
      provider.leaks.push(text.slice(0, 200));
    const messages = JSON.stringify(body.messages);
    const tally = tallyOf(provider, messages);
    tally.asked++;
    await sleep(100 + random() * 700);
    if (random() >= provider.failing) {
      if (!response.destroyed) {
        tally.replies++;
        tally.turns.add(hash("sha1", messages));
      }
      return replyTo(body);
    }
    const way = random();
    if (way < 0.3) sendEvents(response, [chatChunk({ content: "cut" })]).end();
    else sendJson(response, { error: { message: "Broken" } }, way < 0.5 ? 400 : 503, { "retry-after": "0" });
  });
  await createConnection(db, actor, { name: "model", kind: "openai-compatible", url: model.url, defaultModel: "m" });
  await createConnection(db, actor, { name: "api", kind: "http", url: apiServer.url });
  return { api, provider };
}
