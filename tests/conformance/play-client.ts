import { exampleOf } from "@slotwork/core/schema";
import { callStep, graphOf } from "@slotwork/core/test-support";
import { connectAs, inBrowser } from "../support/oauth.ts";

const MOST_SIGN_INS = 3;

function authFor(scenario, { client_id: clientId, client_secret: clientSecret }) {
  if (!scenario.startsWith("auth/")) return undefined;
  const grantType = scenario.includes("client-credentials") ? "client_credentials" : undefined;
  return { type: "oauth", per: "team", grantType, clientId, clientSecret };
}

/** Does what an admin would: adds the server, connects whenever Slotwork asks for that, and calls each tool in a run. */
export async function playClient(cluster, { url, scenario, context }) {
  const team = await cluster.team();
  const { id } = await team.call("connections.create", {
    name: "up",
    kind: "mcp",
    url,
    auth: authFor(scenario, context),
  });
  // The suite ends a scenario only once its streams are closed.
  await useConnection(cluster, team, id, context).finally(() => team.call("connections.delete", { id }));
}

async function useConnection(cluster, team, id, context) {
  let signIns = 0;
  const connect = async () => {
    if (++signIns > MOST_SIGN_INS) throw new Error("It keeps asking to connect.");
    if ((await connectAs(await inBrowser(team), id)).includes("problem")) throw new Error("It was not connected.");
  };
  let { probe } = await team.probed(id);
  for (; probe.message.includes("connected it"); { probe } = await team.probed(id)) await connect();
  if (!probe.ok) throw new Error(probe.message);

  const { tools } = await cluster.db.prisma.connection.findUnique({ where: { id } });
  const served = (await team.call("tools.list")).map((tool) => tool.id);
  const listed = JSON.parse(tools);
  // One scenario has the client send back the schema that it keeps of the first tool.
  const sampleFor = (schema) => (schema.properties?.schema ? { schema: listed[0].inputSchema } : exampleOf(schema));
  const calls =
    context.toolCalls ?? listed.map(({ name, inputSchema }) => ({ name, arguments: sampleFor(inputSchema) }));
  for (const call of calls.filter(({ name }) => served.includes(`up/${name}`))) {
    let run = await team.run(graphOf([callStep("call", `up/${call.name}`, call.arguments)]));
    while (run.requests[0]?.kind === "parameters") {
      const [request] = run.requests;
      if (request.connect) await connect();
      const values = Object.fromEntries(
        request.fields
          .filter(({ type, default: usual }) => usual === undefined && type === "boolean")
          .map(({ name }) => [name, true]),
      );
      run = await (request.connect ? team.settled(run.id) : team.answer(run, { values }));
    }
  }
}
