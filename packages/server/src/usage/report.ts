import { csvHeader, csvLines } from "@slotwork/core/batch";
import type { UsageFigures, UsageGrouping, UsageQuery, UsageReport, UsageRow } from "@slotwork/core/usage";
import { costOf } from "@slotwork/core/usage";
import type { Database } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { closedTo } from "../access/context-access.ts";
import { wholeTeam } from "../access/run-access.ts";
import { found } from "../common/found.ts";
import { FIGURES, USAGE_SQL } from "./totals.ts";

type Sums = Record<(typeof FIGURES)[number], number>;

const KEY_SQL: Record<UsageGrouping, string> = {
  graph: `"graphId"`,
  context: "context",
  model: "model",
  person: "person",
  day: "day",
};

/** Rows with a model count runs and failures in another sense, which only a report by model shows. */
function sumSql(name: keyof Sums, isByModel: boolean): string {
  const filter = name === "runs" || name === "failures" ? `FILTER (WHERE model ${isByModel ? "<>" : "="} '')` : "";
  return `coalesce(sum("${name}") ${filter}, 0)::float`;
}

function figuresOf({ cost, unpricedCalls, ...counts }: Sums): UsageFigures {
  return { ...counts, ...costOf(cost, unpricedCalls) };
}

async function withGraphNames(db: Database, teamId: string, rows: UsageRow[]): Promise<UsageRow[]> {
  const graphs = await db.prisma.graph.findMany({
    where: { teamId, id: { in: rows.map(({ key }) => key) } },
    select: { id: true, name: true, title: true },
  });
  const byId = new Map(graphs.map(({ id, name, title }) => [id, { key: name, graphId: id, title }]));
  return rows.map((row) => ({ ...row, ...byId.get(row.key) }));
}

async function storedKey(db: Database, teamId: string, { by, key }: NonNullable<UsageQuery["only"]>): Promise<string> {
  if (by !== "graph" || key === "") return storable(key);
  return found(
    await db.prisma.graph.findFirst({ where: { teamId, name: storable(key) }, select: { id: true } }),
    "graph",
  ).id;
}

/** Days come in order, and all else with the dearest first. What happened in a context that is closed to the actor is left out. */
export async function reportUsage(
  db: Database,
  actor: Actor,
  { from, to, by, only }: UsageQuery,
): Promise<UsageReport> {
  const { teamId } = wholeTeam(actor);
  const key = KEY_SQL[by];
  const isOfOneModel = only?.by === "model";
  const sums = FIGURES.map(
    (name) =>
      `CASE GROUPING(${key}) WHEN 0 THEN ${sumSql(name, isOfOneModel || by === "model")} ELSE ${sumSql(name, isOfOneModel)} END AS "${name}"`,
  );
  const { rows: summed } = await db.pool.query<Sums & { key: string | null }>(
    `SELECT ${key}::text AS key, ${sums} FROM ${USAGE_SQL} u
     WHERE "teamId" = $1 AND day BETWEEN $2::date AND $3::date AND context <> ALL($4) ${only ? `AND ${KEY_SQL[only.by]} = $5` : ""}
     GROUP BY ROLLUP (${key})
     ORDER BY GROUPING(${key}) DESC, ${by === "day" ? "" : `cost DESC, "inputTokens" DESC, runs DESC,`} 1`,
    [teamId, from, to, await closedTo(db, actor), ...(only ? [await storedKey(db, teamId, only)] : [])],
  );
  const [{ key: _all, ...total }, ...rest] = summed.map(({ key: name, ...figures }) => ({
    key: name ?? "",
    ...figuresOf(figures),
  })) as [UsageRow, ...UsageRow[]];
  const rows = rest.filter((row) => by !== "model" || row.key !== "");
  return { from, to, by, only, total, rows: by === "graph" ? await withGraphNames(db, teamId, rows) : rows };
}

const CSV_FIGURES = [
  "runs",
  "failures",
  "calls",
  "inputTokens",
  "cachedTokens",
  "outputTokens",
  "reasoningTokens",
  "cost",
  "knownCost",
  "unpricedCalls",
] as const;

/** A spreadsheet in some languages would take `1e-7` for text. */
const PLAIN = new Intl.NumberFormat("en", { useGrouping: false, maximumFractionDigits: 10 });

export function usageCsv({ by, rows }: UsageReport): string[] {
  const titles = (title = ""): string[] => (by === "graph" ? [title] : []);
  const cell = (figure: number | null): string => (figure === null ? "unknown" : PLAIN.format(figure));
  return [
    csvHeader([by, ...titles("title"), ...CSV_FIGURES]),
    csvLines(rows.map((row) => [row.key, ...titles(row.title), ...CSV_FIGURES.map((name) => cell(row[name]))])),
  ];
}
