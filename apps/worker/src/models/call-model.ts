import { setTimeout as sleep } from "node:timers/promises";
import { isSlotworkError, LIMITS, MEGABYTE, megabytes } from "@slotwork/core/common";
import type { ProviderKind } from "@slotwork/core/connection";
import { isProviderKind, REHEARSAL } from "@slotwork/core/connection";
import { toolsField } from "@slotwork/core/declaration";
import type { EventOf, ModelWork, ReplyPart } from "@slotwork/core/run";
import { jsonReplyProblem, partsOfReply, visitValues } from "@slotwork/core/run";
import { filesOf, textOf } from "@slotwork/core/template";
import type { ConnectionConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import { withSandboxedChecks } from "@slotwork/server/sandbox";
import { Shares, takeTurn } from "@slotwork/server/sharing";
import { redact } from "../outbound/redact.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { keepFile, TimeLimitError, withTimeLimit } from "../services/outside-caller.ts";
import { makeMedia } from "./media.ts";
import { ModelError, modelErrorOf } from "./model-error.ts";
import { PROVIDERS, providerSettings } from "./providers.ts";
import type { RawPart, RawReply } from "./read-reply.ts";
import { REHEARSAL_PROVIDER, rehearsalModel } from "./rehearsal.ts";
import { RequestFiles } from "./request-files.ts";
import { streamReply } from "./stream-reply.ts";

const ATTEMPTS = 5;
const FIRST_WAIT_MS = 500;
/** The characters of the prompts in flight. Each is in memory several times over. */
const prompts = new Shares({ each: 16 * MEGABYTE, all: 64 * MEGABYTE });

function lengthOf({ messages, system = "" }: ModelWork): number {
  let length = system.length;
  visitValues(messages, (value) => {
    if (length <= LIMITS.joinedBytes) length += (typeof value === "string" ? value : JSON.stringify(value)).length;
  });
  return length;
}

async function askProvider(
  outside: OutsideCaller,
  work: ModelWork,
  connection: ConnectionConfig,
  onText: (text: string) => void,
): Promise<RawReply> {
  const { db, outbound, env } = outside.services;
  const { model, tools } = work.offer;
  const kind = connection.kind as ProviderKind;
  const provider = PROVIDERS[kind];
  const secret = secretOf(db, outside.config.teamId, connection);
  const files = new RequestFiles(outside);
  const settings = providerSettings(outbound, provider, connection, secret.apiKey, {
    amend: tools.length > 0 ? (body) => ({ ...body, tools: toolsField(tools, model.format) }) : undefined,
    files,
  });
  if (
    work.messages.every(
      (message) =>
        message.role === "user" && textOf(message.parts).trim() === "" && filesOf(message.parts).length === 0,
    )
  )
    throw new ModelError("Its prompt is empty.", "Write a prompt, and start a new run.");

  for (let attempt = 1; ; attempt++) {
    const seconds = env.SLOTWORK_MODEL_TIMEOUT_SECONDS;
    outside.throttle.requireOpen(connection);
    try {
      const reply = await withTimeLimit(outside, seconds, (timed) =>
        work.output.type === "image" || work.output.type === "speech"
          ? makeMedia(timed, work, connection, secret)
          : streamReply(timed, work, provider.language(settings, model.model), files, provider, onText),
      );
      outside.throttle.answered(connection);
      return reply;
    } catch (caught) {
      if (caught instanceof TimeLimitError)
        throw new ModelError(
          `The model did not finish within ${seconds} seconds.`,
          "Retry, or raise SLOTWORK_MODEL_TIMEOUT_SECONDS.",
        );
      const { message, fix, facts } = modelErrorOf(caught, kind);
      if (facts.pausesConnection) {
        const reason = await outside.throttle.refused(connection, facts.waitMs);
        throw new ModelError(`${redact(message, secret)} ${reason}`, fix, facts);
      }
      const waitMs = facts.waitMs ?? FIRST_WAIT_MS * 2 ** (attempt - 1) * (0.75 + Math.random() / 2);
      if (!facts.retryable || attempt === ATTEMPTS) throw new ModelError(redact(message, secret), fix, facts);
      await sleep(waitMs, undefined, { signal: outside.signal });
      onText("");
    }
  }
}

async function storeReply(outside: OutsideCaller, content: RawPart[]): Promise<ReplyPart[]> {
  return Promise.all(
    content.map(async (part) =>
      part.type === "file" ? { type: "file" as const, file: await keepFile(outside, part.mediaType, part.data) } : part,
    ),
  );
}

/** Nothing unless the reply is a step's answer, and is to be JSON. */
async function checkJson(
  teamId: string,
  { output, purpose }: ModelWork,
  content: ReplyPart[],
): Promise<string | null | undefined> {
  if (output.type !== "json" || purpose !== "answer" || content.some(({ type }) => type === "call")) return undefined;
  return withSandboxedChecks(teamId, () => jsonReplyProblem(textOf(partsOfReply(content)), output));
}

/** One turn of a model. `onText` gets its text as it comes, and an empty text when the reply starts over. */
export async function callModel(
  outside: OutsideCaller,
  work: ModelWork,
  onText: (text: string) => void,
): Promise<EventOf<"model.replied" | "model.failed">> {
  const { at, offer } = work;
  const { teamId } = outside.config;
  const connection = outside.config.connections.find(
    ({ name, kind }) => name === offer.model.connection && isProviderKind(kind),
  );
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
      );
    const reply = await prompts.use(teamId, length, async () => {
      await takeTurn(teamId);
      return connection
        ? askProvider(outside, work, connection, onText)
        : streamReply(outside, work, rehearsalModel(work), new RequestFiles(outside), REHEARSAL_PROVIDER, onText);
    });
    const content = await storeReply(outside, reply.content);
    return {
      type: "model.replied",
      at,
      content,
      usage: reply.usage,
      jsonProblem: await checkJson(teamId, work, content),
    };
  } catch (error) {
    if (error instanceof ModelError)
      return {
        type: "model.failed",
        at,
        failure: { message: error.message, fix: error.fix },
        usage: error.facts.usage,
      };
    if (isSlotworkError(error))
      return { type: "model.failed", at, failure: { message: error.message, fix: "Mend that, then retry." } };
    throw error;
  }
}
