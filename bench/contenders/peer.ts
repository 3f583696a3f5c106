import { fork } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { poster } from "../measure.ts";

/** Starts a peer's server. One request gives a run's result. */
export async function startPeer(name, databaseUrl, mocksUrl) {
  const child = fork(path.join(import.meta.dirname, "peer-process.ts"), [name, databaseUrl, mocksUrl], {
    stdio: ["ignore", 2, 2, "ipc"],
    execArgv: [...process.execArgv, "--no-warnings"],
  });
  const [url] = await Promise.race([once(child, "message"), once(child, "exit")]);
  const post = poster(url);
  const remote = (id) => async (input) => {
    const reply = await post(`/${id}`, { input });
    return reply.id ? remote(reply.id) : reply.result;
  };
  return { child, build: (shape, size) => remote(shape)(size) };
}
