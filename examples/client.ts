// A typed client. It runs the team's newest graph on its samples, and prints the output.
import { createTRPCClient, httpLink } from "@trpc/client";
import type { AppRouter } from "slotwork";

const { SLOTWORK_URL, SLOTWORK_API_KEY } = process.env;
const slotwork = createTRPCClient<AppRouter>({
  links: [httpLink({ url: `${SLOTWORK_URL}/api/trpc`, headers: { authorization: `Bearer ${SLOTWORK_API_KEY}` } })],
});

const [graph] = await slotwork.graphs.list.query();
const { id } = await slotwork.runs.start.mutate({ graphId: graph?.id ?? "", useSamples: true, onMissing: "fail" });
let run = await slotwork.runs.get.query({ id });
while (run.status === "queued" || run.status === "running") {
  await new Promise((resolve) => setTimeout(resolve, 200));
  run = await slotwork.runs.get.query({ id });
}
console.log(run.output?.text ?? run.error?.message);
