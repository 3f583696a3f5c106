import { isSlotworkError, LIMITS, MEGABYTE, megabytes, repeatedKeyProblem } from "@slotwork/core/common";
import { isProviderKind, MEDIA, REHEARSAL } from "@slotwork/core/connection";
import type { EventOf, Failure, ModelWork, ReplyPart } from "@slotwork/core/run";
import { findJson, jsonReplyProblem, modelName, partsOfReply, visitValues } from "@slotwork/core/run";
import { textOf } from "@slotwork/core/template";
import type { Spender, Usage } from "@slotwork/core/usage";
import { retryOnOutage } from "@slotwork/db/client";
import { withSandboxedChecks } from "@slotwork/server/sandbox";
import { Shares, takeTurn } from "@slotwork/server/sharing";
import { costOfCall, refusedUncounted, stoppedByBudget } from "@slotwork/server/usage";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { keepFile } from "../services/outside-caller.ts";
import { Postponed } from "../services/throttle.ts";
import { askProvider } from "./ask-provider.ts";
import { Meter } from "./meter.ts";
import { ModelError } from "./model-error.ts";
import type { RawPart, RawReply } from "./read-reply.ts";
import { REHEARSAL_PROVIDER, rehearsalModel } from "./rehearsal.ts";
import { RequestFiles } from "./request-files.ts";
import { streamReply } from "./stream-reply.ts";

/** The characters of the prompts in flight. Each is in memory several times over. */
const prompts = new Shares({ each: 16 * MEGABYTE, all: 64 * MEGABYTE });

function lengthOf({ messages, system = "" }: ModelWork): number {
  let length = system.length;
  visitValues(messages, (value) => {
    if (length <= LIMITS.joinedBytes) length += (typeof value === "string" ? value : JSON.stringify(value)).length;
  });
  return length;
}

async function storeReply(outside: OutsideCaller, content: RawPart[]): Promise<ReplyPart[]> {
  return Promise.all(
    content.map(async (part) =>
      part.type === "file" ? { type: "file" as const, file: await keepFile(outside, part.mediaType, part.data) } : part,
    ),
  );
}

/** Finds and checks the JSON in a reply that is to be JSON. A plan's is checked by the engine. */
async function readJson(
  teamId: string,
  { output, purpose }: ModelWork,
  content: ReplyPart[],
): Promise<Pick<EventOf<"model.replied">, "jsonAt" | "jsonProblem">> {
  if (output.type !== "json" || content.some(({ type }) => type === "call")) return {};
  const text = textOf(partsOfReply(content));
  const jsonAt = findJson(text);
  if (purpose !== "answer") return { jsonAt };
  const json = text.slice(...(jsonAt ?? []));
  const problem = await withSandboxedChecks(teamId, () => jsonReplyProblem(json, output));
  return { jsonAt, jsonProblem: problem ?? repeatedKeyProblem(json) ?? null };
}

/** After a tool's result, a model may well have nothing to add. */
function isOddlyEmpty({ messages }: ModelWork, content: ReplyPart[]): boolean {
  const isBlank = (part: ReplyPart): boolean =>
    part.type === "reasoning" || (part.type === "text" && !part.text.trim());
  return messages.at(-1)?.role === "user" && content.every(isBlank);
}

async function rehearse(
  outside: OutsideCaller,
  work: ModelWork,
  meter: Meter,
  onText: (text: string) => void,
): Promise<RawReply> {
  meter.beginTry();
  const route = { model: rehearsalModel(work), provider: REHEARSAL_PROVIDER, files: new RequestFiles(outside) };
  const reply = await streamReply(outside, work, route, onText);
  meter.add(reply.usage);
  return reply;
}

/** One turn of a model. `onText` gets its text as it comes, and an empty text when the reply starts over. */
export async function callModel(
  outside: OutsideCaller,
  work: ModelWork,
  spender: Spender,
  onText: (text: string) => void,
): Promise<EventOf<"model.replied" | "model.failed">> {
  const { at, offer } = work;
  const { teamId } = outside.config;
  const connection = outside.config.connections.find(
    ({ name, kind }) => name === offer.model.connection && isProviderKind(kind),
  );
  const { model } = offer.model;
  const stop =
    connection &&
    (await retryOnOutage(() => stoppedByBudget(outside.services.db, outside.config, spender, connection, model)));
  if (stop) return { type: "model.failed", at, failure: stop };
  const medium = MEDIA.find((candidate) => candidate === work.output.type);
  const costOf = (usage: Usage): number | null => (connection ? costOfCall(connection, model, usage, medium) : 0);
  const meter = new Meter(costOf);
  const failed = (failure: Failure): EventOf<"model.failed"> => ({
    type: "model.failed",
    at,
    failure,
    usage: meter.usage,
    ...meter.facts,
  });
  try {
    if (!connection && offer.model.connection !== REHEARSAL)
      throw new ModelError(
        `The connection "${offer.model.connection}" was deleted.`,
        "Add it again on the Connections page, then retry.",
      );
    const length = lengthOf(work);
    if (length > LIMITS.joinedBytes)
      throw new ModelError(
        `It would send the model over ${megabytes(LIMITS.joinedBytes)} of text, the limit for one turn.`,
        "Give it less to work on, and start a new run.",
        { isLimit: true },
      );
    const reply = await prompts.use(teamId, length, async () => {
      await takeTurn(teamId);
      return connection
        ? askProvider(outside, work, connection, meter, onText)
        : rehearse(outside, work, meter, onText);
    });
    const refusal = refusedUncounted(outside.config, spender, modelName(offer.model));
    if (refusal && costOf(reply.usage) === null) return failed(refusal);
    const content = await storeReply(outside, reply.content);
    const warnings = [
      ...(reply.warnings ?? []),
      ...(isOddlyEmpty(work, content) ? ["The model's reply was empty."] : []),
    ];
    return {
      type: "model.replied",
      at,
      content,
      usage: meter.usage ?? reply.usage,
      ...meter.facts,
      ...(await readJson(teamId, work, content)),
      ...(warnings.length > 0 && { warnings }),
    };
  } catch (error) {
    if (error instanceof ModelError)
      return failed({ message: error.message, fix: error.fix, ...(error.facts.isLimit && { isLimit: true }) });
    if (isSlotworkError(error) || (error instanceof Postponed && work.hasFallback))
      return failed({ message: error.message, fix: "Mend that, then retry." });
    throw error;
  }
}
