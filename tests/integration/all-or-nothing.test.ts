import { at, compose, graphOf } from "@slotwork/core/test-support";
import { expireRequests } from "@slotwork/server/runs";
import { expect, test } from "vitest";
import { stopProcess } from "../support/command.ts";
import { useCluster } from "../support/use-cluster.ts";

const cluster = useCluster({ workers: 0 });
const greeting = graphOf([compose("a", `Hello ${at("name", "Name")}`)]);

/** Makes a write fail during the work, which is what a crash just before that write leaves behind. */
async function whileFailing(write, condition, work) {
  const { pool } = cluster.db;
  await pool.query(`
    CREATE FUNCTION fail_write() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN IF ${condition} THEN RAISE 'This write fails.'; END IF; RETURN NEW; END $$;
    CREATE TRIGGER fail_write BEFORE ${write} FOR EACH ROW EXECUTE FUNCTION fail_write()`);
  await work().finally(() => pool.query("DROP FUNCTION fail_write CASCADE"));
}

test("a member stays if their batch cannot be cancelled, so a second try does both", async () => {
  const team = await cluster.team();
  const runner = await cluster.member(team, "runner");
  const graphId = await team.publish(greeting);
  const { id } = await runner.call("batches.start", { graphId, name: "r.csv", text: "name\na\nb" });
  const remove = () => team.call("members.remove", { userId: runner.actor.userId });

  await whileFailing('UPDATE ON "Run"', "NEW.status = 'cancelled'", () => expect(remove()).rejects.toThrow());
  expect(await team.call("members.list")).toHaveLength(2);

  await remove();
  expect((await team.call("batches.get", { id })).counts).toEqual({ cancelled: 2 });
});

test("a request stays open if its expiry's notice cannot be queued, so the next worker does both", async () => {
  const team = await cluster.team();
  const worker = await cluster.addWorker();
  const run = await team.run(greeting);
  await stopProcess(worker);
  const [{ id: requestId }] = run.requests;
  await team.call("runs.assign", { requestId, assignee: team.actor.email, deadlineMinutes: 60 });
  await cluster.db.prisma.request.update({ where: { id: requestId }, data: { dueAt: new Date(0) } });

  await whileFailing(
    "INSERT ON graphile_worker._private_jobs",
    "NEW.task_id = (SELECT id FROM graphile_worker._private_tasks WHERE identifier = 'follow_up')",
    () => expect(expireRequests(cluster.db)).rejects.toThrow("This write fails."),
  );
  expect((await team.call("runs.get", { id: run.id })).requests).toMatchObject([{ id: requestId }]);

  await cluster.addWorker();
  await expect
    .poll(async () => (await team.call("inbox.list")).notices)
    .toMatchObject([{ runId: run.id, message: expect.stringContaining("deadline") }]);
});
