import { startThrowawayPostgres } from "@slotwork/db/setup";

/** One server for all test files. Each file makes a database of its own in it. */
export default async function setup() {
  const postgres = await startThrowawayPostgres();
  process.env.SLOTWORK_TEST_POSTGRES = postgres.url;
  return () => postgres.stop();
}
