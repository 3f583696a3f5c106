import Papa from "papaparse";
import { PASSWORD } from "./cluster.ts";
import { until } from "./command.ts";
import { startModel, startServer } from "./servers.ts";

/** Calls the API as an outside script would: plain JSON over HTTP. */
export class TeamClient {
  constructor(url, apiKey, headers = { authorization: `Bearer ${apiKey}` }) {
    Object.assign(this, { url, apiKey, headers });
  }

  request(route, init = {}) {
    return fetch(this.url + route, { redirect: "manual", ...init, headers: { ...this.headers, ...init.headers } });
  }

  post(route, body, headers = {}) {
    return this.request(route, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "content-type": "application/json", ...headers },
    });
  }

  async call(procedure, input = undefined) {
    const response = await this.post(`/api/trpc/${procedure}`, input);
    const { result, error } = await response.json();
    if (error) throw Object.assign(new Error(error.message), { status: response.status });
    return result.data;
  }

  /** Sends and gives JSON as text, which JavaScript has had no chance to round. */
  async postText(route, body, headers = {}) {
    const response = await this.request(route, {
      method: "POST",
      body,
      headers: { "content-type": "application/json", ...headers },
    });
    return { status: response.status, text: await response.text() };
  }

  /** A provider named `p`, on a server that answers as `handle` says. */
  async addProvider(kind, handle, { path = "", ...settings } = {}) {
    const server = await startServer(handle);
    const { id } = await this.call("connections.create", {
      name: "p",
      kind,
      url: server.url + path,
      apiKey: "sk-PLANTED-key",
      defaultModel: "m",
      ...settings,
    });
    return { team: this, server, id };
  }

  /** What testing a connection finds. */
  async tested(id) {
    await this.call("connections.test", { id });
    return (await this.probed(id)).probe;
  }

  async upload(name, body) {
    return (await this.request(`/api/files?name=${encodeURIComponent(name)}`, { method: "POST", body })).json();
  }

  async importGraph(document) {
    return (await this.call("graphs.import", { document })).id;
  }

  async publish(document) {
    const id = await this.importGraph(document);
    await this.call("graphs.publish", { id });
    return id;
  }

  /** Takes a graph's id, or a document to import. */
  async start(graph, options = {}) {
    return (
      await this.call("runs.start", {
        graphId: typeof graph === "string" && graph.length === 36 ? graph : await this.importGraph(graph),
        ...options,
      })
    ).id;
  }

  /** The run, once it waits or has ended. */
  settled(id) {
    let run;
    return until(
      async () => {
        run = await this.call("runs.get", { id, waitSeconds: 5 });
        return !["queued", "running"].includes(run.status) && run;
      },
      () => JSON.stringify(run),
    );
  }

  async run(graph, options = {}) {
    return this.settled(await this.start(graph, options));
  }

  async answer(run, answer, index = 0) {
    await this.call("runs.answer", { requestId: run.requests[index].id, ...answer });
    return this.settled(run.id);
  }

  /** A mock provider that becomes the team's default. */
  async addModel(script = undefined, settings = {}) {
    const model = await startModel(script);
    await this.call("connections.create", {
      name: "mock",
      kind: "openai-compatible",
      url: model.url,
      apiKey: "sk-mock-provider-key",
      defaultModel: "m",
      ...settings,
    });
    return model;
  }

  /** An HTTP connection named `api`. */
  async addApi(handle = (_request, response) => response.end("ok")) {
    const server = await startServer(handle);
    await this.call("connections.create", { name: "api", kind: "http", url: server.url });
    return server;
  }

  /** Gives the connection once the worker has tried it. */
  probed(id) {
    return until(async () =>
      (await this.call("connections.list")).find((connection) => connection.id === id && connection.probe),
    );
  }

  async addUpstream(url, name = "up", headers = undefined) {
    return this.probed((await this.call("connections.create", { name, kind: "mcp", url, headers })).id);
  }

  /** A CSV download, as a row for each line by heading. */
  async csv(route) {
    return Papa.parse(await (await this.request(route)).text(), { header: true, skipEmptyLines: true }).data;
  }

  async key(options) {
    const { id, apiKey } = await this.call("keys.create", { name: "test", role: "runner", ...options });
    return Object.assign(new TeamClient(this.url, apiKey), { id });
  }
}

/** A client that acts by cookie, as a browser does. */
export async function signedIn(url, action, fields, cookie = "") {
  const response = await new TeamClient(url, "", { origin: url, cookie }).post(`/api/auth/${action}/email`, {
    password: PASSWORD,
    name: "x",
    ...fields,
  });
  if (!response.ok) throw Object.assign(new Error((await response.json()).message), { status: response.status });
  return new TeamClient(url, "", {
    origin: url,
    cookie: response.headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; "),
  });
}
