import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { tryParseJson } from "@slotwork/core/common";
import { SMTPServer } from "smtp-server";

const open = new Set();

export async function closeServers() {
  await Promise.all([...open].map((close) => close()));
}

/** A loopback server whose `handle` reads each request for itself. */
export async function startStreamingServer(handle, port = 0) {
  const server = createServer({ keepAliveTimeout: 120_000 }, handle);
  await once(server.listen({ port, host: "127.0.0.1", backlog: 2048 }), "listening");
  const close = async () => {
    if (!open.delete(close)) return;
    server.close().closeAllConnections();
    await once(server, "close");
  };
  open.add(close);
  return { url: `http://127.0.0.1:${server.address().port}`, port: server.address().port, close };
}

/** A loopback server that keeps each request. `handle` gets it with its body read. */
export async function startServer(handle, port = 0) {
  const requests = [];
  const server = await startStreamingServer(async (request, response) => {
    const text = await readText(request).catch(() => undefined);
    if (text === undefined) return;
    const seen = { method: request.method, url: request.url, headers: request.headers, text, body: tryParseJson(text) };
    response.on("close", () => {
      seen.aborted = !response.writableEnded;
    });
    requests.push(seen);
    await handle(seen, response, request);
  }, port);
  return { ...server, requests };
}

export function sendJson(response, body, status = 200, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export function sendEvents(response, events) {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of events) response.write(`data: ${JSON.stringify(event)}\n\n`);
  return response;
}

export const chatChunk = (delta, finish = null) => ({
  id: "c",
  choices: [{ index: 0, delta, finish_reason: finish }],
  ...(finish && { usage: { prompt_tokens: 7, completion_tokens: 3 } }),
});

export const lastText = ({ messages }) =>
  [messages.at(-1).content]
    .flat()
    .map((part) => part.text ?? (typeof part === "string" ? part : ""))
    .join("");
export const toolResults = ({ messages }) =>
  messages.filter(({ role }) => role === "tool").map(({ content }) => content);

/** A model that makes these calls once it is offered tools, and then repeats their results. Otherwise it repeats its prompt. */
export const callsThenReports =
  (...calls) =>
  (body) => {
    if (body.response_format?.json_schema?.schema.properties?.todo)
      return '{"todo":[{"task":"Do it","label":"The task"}]}';
    return toolResults(body).length > 0 ? toolResults(body).join(" | ") : body.tools ? calls : lastText(body);
  };

/** OpenAI's chat wire format. The script gives text, a list of `[name, arguments]`, or nothing if it answers by itself. */
export function startModel(script = lastText) {
  return startServer(async ({ url, body }, response) => {
    if (url.endsWith("/models")) return sendJson(response, { data: [{ id: "m" }] });
    const reply = await script(body, response);
    if (reply === undefined) return;
    const isText = typeof reply === "string";
    const delta = isText
      ? { content: reply }
      : {
          tool_calls: reply.map(([name, input], index) => ({
            index,
            id: `call_${index}`,
            type: "function",
            function: { name, arguments: typeof input === "string" ? input : JSON.stringify(input) },
          })),
        };
    sendEvents(response, [chatChunk(delta), chatChunk({}, isText ? "stop" : "tool_calls")]).end("data: [DONE]\n\n");
  });
}

/** It has no TLS and asks for no password, unless `options` say so. It refuses mail to any address in `refuses`. */
export async function startMailServer(options = {}) {
  const mails = [];
  const refuses = new Set();
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: options.key ? [] : ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 10,
    onRcptTo: ({ address }, _session, done) => done(refuses.has(address) ? new Error("No such mailbox") : undefined),
    onData: (stream, { envelope, secure, user }, done) =>
      void readText(stream).then((raw) => {
        const text = raw.replaceAll("=\r\n", "").replaceAll("=3D", "=");
        mails.push({ to: envelope.rcptTo[0].address, text, secure, user });
        done();
      }),
    ...options,
  });
  // A client that does not trust the certificate hangs up.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => open.delete(close) && new Promise((resolve) => server.close(resolve));
  open.add(close);
  return { url: `smtp://127.0.0.1:${server.server.address().port}`, mails, refuses };
}

/** At this price, each reply of `startModel` costs one dollar. */
export const A_DOLLAR_A_REPLY = { prices: { m: { input: 100_000, output: 100_000 } } };
