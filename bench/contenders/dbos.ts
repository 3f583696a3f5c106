import { DBOS } from "@dbos-inc/dbos-sdk";
import { mapValues } from "@slotwork/core/common";
import { range } from "../measure.ts";

/** Called in its server's own process, with no queue: its fastest way. */
export default async function dbos(systemDatabaseUrl, { choose, callTool, report }) {
  const keep = (name, value) => DBOS.runStep(async () => value, { name });
  const texts = {};
  const { agent, chain, long, fan, pause } = mapValues(
    {
      async agent(text) {
        const call = await DBOS.runStep(() => choose(text), { name: "choose" });
        const result = await DBOS.runStep(() => callTool(call), { name: "call" });
        return DBOS.runStep(() => report(text, call, result), { name: "report" });
      },
      async chain(count) {
        let value = "in";
        for (const position of range(count)) value = await keep(`s${position}`, `${value}x`);
        return value;
      },
      async long(count) {
        let value = "";
        for (const position of range(count)) value = await keep(`s${position}`, texts[count][position]);
        return value;
      },
      async fan(count) {
        const head = await keep("head", "inx");
        const branches = await Promise.allSettled(range(count).map((position) => keep(`b${position}`, `${head}y`)));
        return keep("join", branches.map(({ value }) => value).join(""));
      },
      async pause() {
        const head = await keep("head", "inx");
        await DBOS.setEvent("asking", true);
        return keep("tail", `${head}${await DBOS.recv("answer", 600)}y`);
      },
    },
    (workflow, name) => DBOS.registerWorkflow(workflow, { name }),
  );
  DBOS.setConfig({
    name: "bench",
    systemDatabaseUrl,
    systemDatabasePoolSize: 20,
    enableOTLP: false,
    runAdminServer: false,
    logLevel: "error",
  });
  await DBOS.launch();
  return {
    agent: () => agent,
    chain: (count) => () => chain(count),
    long(given) {
      texts[given.length] = given;
      return () => long(given.length);
    },
    fan: (count) => () => fan(count),
    pause: () => async () => {
      const handle = await DBOS.startWorkflow(pause)();
      await DBOS.getEvent(handle.workflowID, "asking");
      return (answer) => DBOS.send(handle.workflowID, answer, "answer").then(() => handle.getResult());
    },
  };
}
