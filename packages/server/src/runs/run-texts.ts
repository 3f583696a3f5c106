import type { Json, JsonObject } from "@slotwork/core/common";
import { isLongNumber, isObject, stringifyJson, truncate } from "@slotwork/core/common";
import { isFileRef } from "@slotwork/core/parameter";
import type { Answer, RunError, RunSetup } from "@slotwork/core/run";
import type { Part } from "@slotwork/core/template";
import type { Prisma, Transaction } from "@slotwork/db/client";
import { takeTurn } from "../sharing/turns.ts";

/** What a run was given and what came of it, as plain words. Each is cut at `LONGEST_TEXT`. */
export interface RunTexts {
  id: string;
  epoch: number;
  title: string;
  inputs: string;
  output: string;
  error: string;
  /** It took a read of its own. */
  wasLarge: boolean;
}

const LONGEST_TEXT = 4000;
/** A larger run is read by itself, so that a page of them is never in memory at once. */
const SMALL_BYTES = 32_768;

/** Without JSON's quotes and escapes, which nobody would type in a search. */
function wordsOf(value: Json): string {
  if (isFileRef(value)) return value.name;
  if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
  if (Array.isArray(value)) return value.slice(0, LONGEST_TEXT).map(wordsOf).join(", ");
  if (isLongNumber(value) || !isObject(value)) return stringifyJson(value);
  return Object.entries(value)
    .map(([name, item]) => `${name}: ${wordsOf(item)}`)
    .join(", ");
}

/** Each has a share of the room, so that a long document does not crowd out the order number after it. */
function joined(texts: string[]): string {
  const share = Math.max(200, LONGEST_TEXT / Math.max(1, texts.filter(({ length }) => length > 200).length));
  const cut = texts
    .map((text) => truncate(text, Math.floor(share)))
    .sort((one, other) => Number(one.length > 200) - Number(other.length > 200));
  return truncate(cut.join(" · "), LONGEST_TEXT);
}

const wordsOfPart = (part: Part): string =>
  wordsOf(part.type === "text" ? part.text : part.type === "json" ? part.value : part.file.name);

type Row = Pick<Prisma.RunModel, "id" | "teamId" | "epoch" | "title" | "status"> & {
  /** Null if the run is not small. */
  stored: { setup: string; result: string | null; answers: string[] } | null;
};

function textsOf({ id, epoch, title, status }: Row, stored: NonNullable<Row["stored"]>): Omit<RunTexts, "wasLarge"> {
  const { start, call }: RunSetup = JSON.parse(stored.setup);
  const answered = stored.answers.map((text) => (JSON.parse(text) as Answer).values ?? {});
  const inputs: JsonObject[] = [call && isObject(call.stored) ? call.stored : start.verdict.effective, ...answered];
  const result = JSON.parse(stored.result ?? "null");
  const error: RunError | null = status === "failed" ? result : null;
  return {
    id,
    epoch,
    title,
    inputs: joined(inputs.flatMap(Object.entries).map(([name, value]) => `${name}: ${wordsOf(value)}`)),
    output: status === "succeeded" ? joined(result.map(wordsOfPart)) : "",
    error: error ? truncate(`"${error.step}" failed: ${error.detail ?? error.message}`, LONGEST_TEXT) : "",
  };
}

function readRows(client: Transaction, ids: string[], mostBytes: number): Promise<Row[]> {
  return client.$queryRaw`
    SELECT id::text, "teamId", epoch, title, status,
      CASE WHEN octet_length(setup) + coalesce(octet_length(result), 0) + a.bytes <= ${mostBytes}::float
        THEN json_build_object('setup', setup, 'result', result, 'answers', a.answers) END AS stored
    FROM "Run" r, LATERAL (
      SELECT coalesce(json_agg(answer), '[]') AS answers, coalesce(sum(octet_length(answer)), 0) AS bytes
      FROM (SELECT answer FROM "Request" WHERE "runId" = r.id AND answer IS NOT NULL ORDER BY wakeup LIMIT 20) q) a
    WHERE id = ANY(${ids}::uuid[]) ORDER BY "createdAt" DESC`;
}

/** The caller has found these ids within a team. A run that cannot be read has only its title. */
export async function* readRunTexts(
  client: Transaction,
  ids: string[],
  { onlySmall = false } = {},
): AsyncGenerator<RunTexts> {
  for (const found of await readRows(client, ids, SMALL_BYTES)) {
    await takeTurn(found.teamId);
    const row = found.stored || onlySmall ? found : (await readRows(client, [found.id], Number.MAX_SAFE_INTEGER))[0];
    if (!row?.stored) continue;
    const wasLarge = row !== found;
    try {
      yield { ...textsOf(row, row.stored), wasLarge };
    } catch {
      yield { id: row.id, epoch: row.epoch, title: row.title, inputs: "", output: "", error: "", wasLarge };
    }
  }
}

export interface ShownTexts {
  /** The beginnings of its inputs and of its error. */
  inputsText: string;
  errorText: string;
}

const LONGEST_SHOWN = 300;

export function shownOf({ inputs, error }: RunTexts): ShownTexts {
  return { inputsText: truncate(inputs, LONGEST_SHOWN), errorText: truncate(error, LONGEST_SHOWN) };
}
