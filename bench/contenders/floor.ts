import { randomUUID } from "node:crypto";
import pg from "pg";
import { range } from "../measure.ts";

/** Not a peer: one committed INSERT a step, with no run, queue, lease or recovery. */
export default async function floor(connectionString, { choose, callTool, report }) {
  const pool = new pg.Pool({ connectionString, max: 20 });
  await pool.query("CREATE TABLE result (run uuid, position int, value text, PRIMARY KEY (run, position))");
  const keep = (run, position, value) =>
    pool
      .query({ name: "keep", text: "INSERT INTO result VALUES ($1, $2, $3)", values: [run, position, value] })
      .then(() => value);
  const inOrder = (count, next) => async () => {
    const run = randomUUID();
    let value = "in";
    for (const position of range(count)) value = await keep(run, position, next(value, position));
    return value;
  };
  return {
    agent: () => async (text) => {
      const run = randomUUID();
      const call = await keep(run, 0, await choose(text));
      return keep(run, 2, await report(text, call, await keep(run, 1, await callTool(call))));
    },
    chain: (count) => inOrder(count, (value) => `${value}x`),
    long: (texts) => inOrder(texts.length, (_value, position) => texts[position]),
    fan: (count) => async () => {
      const run = randomUUID();
      const head = await keep(run, -1, "inx");
      return keep(
        run,
        count,
        (await Promise.all(range(count).map((position) => keep(run, position, `${head}y`)))).join(""),
      );
    },
    pause: () => async () => {
      const run = randomUUID();
      const head = await keep(run, 0, "inx");
      return async (answer) => keep(run, 2, `${await keep(run, 1, head + answer)}y`);
    },
  };
}
