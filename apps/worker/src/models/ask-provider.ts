import { setTimeout as sleep } from "node:timers/promises";
import type { ProviderKind } from "@slotwork/core/connection";
import { MEDIA } from "@slotwork/core/connection";
import { toolsField } from "@slotwork/core/declaration";
import type { ModelWork } from "@slotwork/core/run";
import { filesOf, textOf } from "@slotwork/core/template";
import type { ConnectionConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import { redact } from "../outbound/redact.ts";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { TimeLimitError, withTimeLimit } from "../services/outside-caller.ts";
import { Extras } from "./extras.ts";
import { languageModel } from "./language-model.ts";
import { makeMedia } from "./media.ts";
import type { Meter } from "./meter.ts";
import { CHECK_MODEL, ModelError, modelErrorOf } from "./model-error.ts";
import { providerSettings } from "./provider-settings.ts";
import { PROVIDERS } from "./providers.ts";
import type { RawReply } from "./read-reply.ts";
import { RequestFiles } from "./request-files.ts";
import { streamReply } from "./stream-reply.ts";

const ATTEMPTS = 5;
const FIRST_WAIT_MS = 500;

function refuseUnsendable({ messages, offer }: ModelWork, connection: ConnectionConfig): void {
  const isEmpty = messages.every(
    (message) => message.role === "user" && textOf(message.parts).trim() === "" && filesOf(message.parts).length === 0,
  );
  if (isEmpty) throw new ModelError("Its prompt is empty.", "Write a prompt, and start a new run.");
  const mostTools = connection.maxTools ?? PROVIDERS[connection.kind as ProviderKind].limits.tools;
  if (mostTools !== undefined && offer.tools.length > mostTools)
    throw new ModelError(
      `It has ${offer.tools.length} tools with describe_tools, and the connection "${connection.name}" takes ${mostTools}.`,
      "Give the step fewer tools. If the server takes more, raise that limit on the Connections page, then retry.",
    );
}

/** Asks for one reply, and tries again where that can help. */
export async function askProvider(
  outside: OutsideCaller,
  work: ModelWork,
  connection: ConnectionConfig,
  meter: Meter,
  onText: (text: string) => void,
): Promise<RawReply> {
  refuseUnsendable(work, connection);
  const { db, outbound, env } = outside.services;
  const { model, tools } = work.offer;
  const provider = PROVIDERS[connection.kind as ProviderKind];
  const medium = MEDIA.find((candidate) => candidate === work.output.type);
  const secret = secretOf(db, outside.config.teamId, connection);
  const files = new RequestFiles(outside, provider.limits);
  const settings = providerSettings(outbound, provider, connection, secret.apiKey, {
    amend: tools.length > 0 ? (body) => ({ ...body, tools: toolsField(tools, model.format) }) : undefined,
    files,
  });
  const extras = new Extras(`${connection.id} ${connection.url} ${model.model}`);

  for (let attempt = 1; ; attempt++) {
    const seconds = env.SLOTWORK_MODEL_TIMEOUT_SECONDS;
    outside.throttle.requireOpen(connection);
    meter.beginTry();
    let hasBegun = false;
    const onDelta = (): void => {
      hasBegun = true;
    };
    try {
      const reply = await withTimeLimit(outside, seconds, (timed) =>
        medium
          ? makeMedia(timed, work, connection, secret)
          : streamReply(
              timed,
              work,
              { model: languageModel(provider, settings, model.model, timed.signal), provider, files, extras, onDelta },
              onText,
            ),
      );
      outside.throttle.answered(connection);
      meter.add(reply.usage);
      return reply;
    } catch (caught) {
      const usage = caught instanceof ModelError ? caught.facts.usage : undefined;
      // A reply that broke off is billed, for tokens that nobody has told us.
      if (usage || hasBegun || caught instanceof TimeLimitError) meter.add(usage ?? { input: 0, output: 0 });
      if (caught instanceof TimeLimitError)
        throw new ModelError(
          `The model did not finish within ${seconds} seconds.`,
          "Retry, or raise SLOTWORK_MODEL_TIMEOUT_SECONDS.",
        );
      if (extras.dropRefused(caught)) continue;
      const { message, fix: usualFix, facts } = modelErrorOf(caught, provider);
      const fix =
        medium && usualFix === CHECK_MODEL
          ? `Choose the connection's ${medium} model on the Connections page, then retry. A step can also name its own.`
          : usualFix;
      if (facts.pausesConnection) {
        const reason = await outside.throttle.refused(connection, facts.waitMs);
        throw new ModelError(`${redact(message, secret)} ${reason}`, fix, facts);
      }
      const waitMs = facts.waitMs ?? FIRST_WAIT_MS * 2 ** (attempt - 1) * (0.75 + Math.random() / 2);
      if (!facts.retryable || attempt >= ATTEMPTS) throw new ModelError(redact(message, secret), fix, facts);
      await sleep(waitMs, undefined, { signal: outside.signal });
      onText("");
    }
  }
}
