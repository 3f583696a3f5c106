import type { RunSource, RunStatus } from "@slotwork/core/run";
import type { Period } from "@slotwork/core/usage";
import { boundsOf } from "@slotwork/core/usage";
import type { Database, Prisma, Run } from "@slotwork/db/client";
import * as z from "zod";
import type { Actor } from "../access/actor.ts";
import { readableRows } from "../access/context-access.ts";
import { authorizeRun, visibleRuns, wholeTeam } from "../access/run-access.ts";
import { containing } from "../common/page.ts";
import type { RunHeader } from "./read-runs.ts";
import { headerOf } from "./read-runs.ts";
import type { ShownTexts } from "./run-texts.ts";
import { findIfCommon, indexRuns, readShownTexts } from "./search-index.ts";
import { soughtPieces } from "./search-text.ts";

export interface RunFilter extends Period {
  status?: RunStatus;
  graphId?: string;
  context?: string;
  startedBy?: string;
  source?: RunSource;
  /** Words that must all be in its title, inputs, answers, output or error. Or its id. */
  search?: string;
  /** The id of the last run of the page before. */
  cursor?: string | null;
  limit: number;
}

/** A key that is bound to a context gets none of the texts. */
export interface RunRow extends RunHeader, Partial<ShownTexts> {}

export interface RunList {
  runs: RunRow[];
  nextCursor: string | null;
  /** The search could not yet look in every run, as after an upgrade or a large batch. */
  isIndexing: boolean;
}

const escapedPieces = (search: string): string[] => soughtPieces(search).map((piece) => containing(piece).contains);

function matching(search: string): Prisma.RunWhereInput {
  if (z.uuid().safeParse(search).success) return { id: search };
  return { searchable: { AND: escapedPieces(search).map((contains) => ({ text: { contains } })) } };
}

export async function listRuns(
  db: Database,
  actor: Actor,
  { cursor, limit, status, search: typed, from, to, startedBy, ...filter }: RunFilter,
): Promise<RunList> {
  const last = cursor ? await authorizeRun(db, actor, cursor, "read") : undefined;
  const search = typed?.trim();
  // What matches would tell of values that layers hid.
  const isIndexing = search ? await indexRuns(db, wholeTeam(actor).teamId) : false;
  const read = async (found?: Prisma.RunWhereInput): Promise<Omit<Run, "setup" | "result">[]> =>
    db.prisma.run.findMany({
      where: {
        ...filter,
        ...found,
        startedBy: startedBy?.toLowerCase(),
        caseName: null,
        ...visibleRuns(actor),
        ...(await readableRows(db, actor)),
        status: status === "queued" ? { in: ["queued", "held"] } : status,
        createdAt: { ...boundsOf({ from, to }), lte: last?.createdAt },
        ...(last && { OR: [{ createdAt: { lt: last.createdAt } }, { id: { lt: last.id } }] }),
      },
      omit: { setup: true, result: true },
      orderBy: [{ createdAt: "desc" }, { id: "desc" }],
      take: limit + 1,
    });
  const patterns = search && escapedPieces(search).map((piece) => `%${piece}%`);
  const ids = patterns && (await findIfCommon(db, actor.teamId, patterns, { count: limit + 1, last }));
  const quick = ids ? await read({ id: { in: ids } }) : [];
  // The other filters can leave too few of those for a page.
  const rows = quick.length > limit ? quick : await read(search ? matching(search) : undefined);
  const headers = rows.slice(0, limit).map(headerOf);
  const shown = actor.context
    ? undefined
    : await readShownTexts(
        db,
        headers.map(({ id }) => id),
      );
  const runs = headers.map((header): RunRow => {
    const texts = shown?.get(header.id);
    return { ...header, ...texts, ...(texts && header.status !== "failed" && { errorText: "" }) };
  });
  return { runs, isIndexing, nextCursor: rows.length > limit ? (runs.at(-1)?.id ?? null) : null };
}
