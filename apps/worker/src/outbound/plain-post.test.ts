import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createOutbound, rootCause } from "./client.ts";

const outbound = createOutbound("127.0.0.1");
let hasClosed;
const REPLIES = {
  "/echo": async (response, request) => {
    const { accept, host, "user-agent": agent, "content-type": type } = request.headers;
    response.end(JSON.stringify([accept, host, agent, type, await text(request)]));
  },
  "/gzip": (response) => response.setHeader("content-encoding", "gzip").end(gzipSync("é")),
  "/brotli": (response) => response.setHeader("content-encoding", "br").end(brotliCompressSync("é")),
  "/empty-gzip": (response) => response.writeHead(204, { "content-encoding": "gzip" }).end(),
  "/empty-brotli": (response) => response.setHeader("content-encoding", "br").end(),
  "/no-trailer": (response) => response.setHeader("content-encoding", "x-gzip").end(gzipSync("é").subarray(0, -8)),
  "/coded-twice": (response) =>
    response.setHeader("content-encoding", "gzip, br").end(brotliCompressSync(gzipSync("é"))),
  "/twice": (response) => response.writeHead(418, "Tea", ["link", "a", "link", "b"]).end("\ufeffshort"),
  "/redirect": (response) => response.writeHead(307, { location: "/echo" }).end(),
  "/dropped": (response) => response.destroy(),
  "/cut": (response) => response.writeHead(200, { "content-length": 9 }).write("part", () => response.destroy()),
  "/endless": (response) => {
    hasClosed = once(response, "close");
    response.write("first");
  },
};
const server = createServer((request, response) => REPLIES[request.url](response, request));
const at = (path) => `http://127.0.0.1:${server.address().port}${path}`;
const init = { method: "POST", body: "é", headers: { host: "elsewhere" } };

beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
afterAll(() => server.close().closeAllConnections());

async function seen(path, more) {
  try {
    const response = await outbound(at(path), { ...init, ...more });
    return [response.status, response.statusText, response.url, response.headers.get("link"), await response.text()];
  } catch (error) {
    return [error.name, error.message, rootCause(error).message];
  }
}

const cases = Object.keys(REPLIES)
  .filter((path) => path !== "/endless")
  .flatMap((path) => ["manual", "error"].map((redirect) => [path, redirect]));

test.each(cases)("%s, with redirects as %j, comes out as it does by fetch", async (path, redirect) => {
  // A body that is no text is left to fetch.
  const body = new Blob([init.body], { type: "text/plain;charset=utf-8" });
  const lowered = (outcome) => JSON.stringify(outcome).toLowerCase();
  expect(lowered(await seen(path, { redirect }))).toEqual(lowered(await seen(path, { redirect, body })));
});

test.each([
  ["cancelling its body", (reader) => reader.cancel()],
  ["aborting it", (_reader, controller) => controller.abort()],
])("%s closes the connection while a chunk is awaited", async (_way, end) => {
  const controller = new AbortController();
  const response = await outbound(at("/endless"), { ...init, redirect: "manual", signal: controller.signal });
  const reader = response.body.getReader();
  await reader.read();
  const next = reader.read().catch(({ name }) => ({ done: name === "AbortError" }));
  await end(reader, controller);
  await hasClosed;
  expect((await next).done).toBe(true);
});
