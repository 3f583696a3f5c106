import type { Json, JsonObject } from "@slotwork/core/common";
import {
  decodeText,
  filterKeys,
  isObject,
  isSlotworkError,
  mapKeys,
  parseJson,
  pointerOf,
  quoteList,
  SlotworkError,
} from "@slotwork/core/common";
import { describeCondition } from "@slotwork/core/condition";
import type { TriggerSettings } from "@slotwork/core/trigger";
import { inputsOfEvent, isWanted } from "@slotwork/core/trigger";
import type { Database, Prisma } from "@slotwork/db/client";
import { sha256 } from "../common/tokens.ts";
import { idempotencyScope } from "../runs/idempotency.ts";
import { startRun } from "../runs/start-run.ts";
import { canUnseal, unseal } from "../secrets/seal.ts";
import type { NewArrival } from "./arrivals.ts";
import { noteArrival } from "./arrivals.ts";
import { eventIdOf, senderOf, signatureProblem } from "./signatures.ts";
import { starterOf, startInputOf, unattendedFields } from "./starter.ts";

type Trigger = Prisma.TriggerModel;

/** A request whose signature, if it needs one, is right. */
interface Received {
  settings: TriggerSettings;
  headers: Headers;
  body: Json;
  isForm: boolean;
}

interface Handled extends NewArrival {
  status: number;
  reply: JsonObject;
}

export async function findWebhook(db: Database, token: string): Promise<Trigger> {
  const trigger = await db.prisma.trigger.findUnique({ where: { hash: sha256(token) } });
  if (!trigger) throw new SlotworkError("not_found", "There is no such webhook.");
  return trigger;
}

function requireSignature(
  db: Database,
  { teamId, sealedSecret }: Trigger,
  { verify }: TriggerSettings,
  headers: Headers,
  bytes: Uint8Array,
): void {
  if (!verify) return;
  if (!sealedSecret || !canUnseal(db.secretKey, teamId, sealedSecret))
    throw new SlotworkError("unavailable", "The webhook's signing secret cannot be read. Enter it again.");
  const problem = signatureProblem(verify.scheme, unseal(db.secretKey, teamId, sealedSecret), headers, bytes);
  if (problem) throw new SlotworkError("unauthenticated", problem);
}

function readEvent(headers: Headers, bytes: Uint8Array): Pick<Received, "body" | "isForm"> {
  const text = decodeText(bytes);
  if (text.trim() === "") return { body: {}, isForm: false };
  // curl calls any body a form.
  const isForm =
    /^application\/x-www-form-urlencoded/i.test(headers.get("content-type") ?? "") && /^[^\s{["=][^=]*=/.test(text);
  if (!isForm) return { body: parseJson(text), isForm };
  const values = new Map<string, string[]>();
  for (const [name, value] of new URLSearchParams(text))
    (values.get(name) ?? values.set(name, []).get(name))?.push(value);
  // GitHub and Slack put their JSON into a form's one field.
  const [payload] = values.size === 1 ? (values.get("payload") ?? []) : [];
  if (payload?.trimStart().startsWith("{")) return { body: parseJson(payload), isForm: false };
  return {
    body: Object.fromEntries([...values].map(([name, all]) => [name, all.length === 1 ? (all[0] as string) : all])),
    isForm,
  };
}

/** What needs an answer, and no run. */
function passOver({ settings: { map, when, verify, paused }, headers, body }: Received): Handled | undefined {
  const ignored = (reason: string): Handled => ({ outcome: "ignored", reason, status: 200, reply: { ignored: true } });
  const isForVendor = Boolean(map || when || verify);
  if (isForVendor && isObject(body) && body.type === "url_verification" && typeof body.challenge === "string")
    return {
      outcome: "challenge",
      reason: "Slack checked the address.",
      status: 200,
      reply: { challenge: body.challenge },
    };
  if (isForVendor && headers.get("x-github-event") === "ping") return ignored("GitHub checked the address.");
  const { holds, problem } = when
    ? isWanted(when, body, (name) => headers.get(name))
    : { holds: true, problem: undefined };
  if (problem !== undefined)
    throw new SlotworkError("invalid", `The webhook's condition cannot be decided. ${problem}`);
  if (when && !holds) return ignored(`The condition does not hold: ${describeCondition(when)}`);
  if (paused) throw new SlotworkError("conflict", "This webhook is paused.");
  return undefined;
}

function idempotencyKeyOf({ settings: { map, verify }, headers, body }: Received): string | undefined {
  const sender = verify?.scheme ?? (map && senderOf(headers));
  return (
    (sender && eventIdOf(sender, headers, body)) ??
    headers.get("idempotency-key") ??
    headers.get("webhook-id") ??
    undefined
  );
}

/** With no map, the body's values are the run's inputs. Those saved with the webhook cannot be overridden. */
async function start(db: Database, trigger: Trigger, received: Received): Promise<Handled> {
  const { settings, body, isForm } = received;
  const starter = await starterOf(db, trigger);
  const key = idempotencyKeyOf(received);
  const idempotencyKey = key && `webhook ${trigger.id} ${key}`;
  // Slack shows a command's user an error for any other status.
  const status = isForm && settings.verify?.scheme === "slack" ? 200 : 202;
  const repeated = (id: string): Handled => ({
    outcome: "repeated",
    reason: "It has the id of an earlier delivery.",
    runId: id,
    status,
    reply: { id },
  });
  const earlier =
    idempotencyKey &&
    (await db.prisma.run.findFirst({
      where: idempotencyScope(starter, idempotencyKey, settings.context).earlier,
      select: { id: true },
    }));
  // A vendor would go on sending an event that was refused because the webhook has been edited since.
  if (earlier && settings.map) return repeated(earlier.id);
  const map =
    settings.map ??
    (isForm ? Object.fromEntries(Object.keys(body ?? {}).map((name) => [name, pointerOf([name])])) : undefined);
  const given = map ? inputsOfEvent(map, body, await unattendedFields(db, starter, settings)) : body;
  if (!isObject(given)) throw new SlotworkError("invalid", "The body must be a JSON object of inputs by name.");
  const { id } = await startRun(db, starter, {
    ...startInputOf(settings),
    source: "webhook",
    hideRules: true,
    inputs: Object.assign(
      {},
      ...[given, settings.inputs ?? {}].map((values) => mapKeys(values, (name) => name.normalize("NFC"))),
    ),
    idempotencyKey,
  });
  // Of several copies that arrive together, one gets to note the run.
  const where = { id: trigger.id, OR: [{ lastRunId: null }, { lastRunId: { not: id } }] };
  if (
    earlier ||
    (await db.prisma.trigger.updateMany({ where, data: { lastAt: new Date(), lastRunId: id } })).count === 0
  )
    return repeated(id);
  const lacking = Object.keys(settings.map ?? {}).filter((name) => !Object.hasOwn(given, name));
  return {
    status,
    runId: id,
    reply: { id },
    outcome: "started",
    reason: lacking.length > 0 ? `It had no value for ${quoteList(lacking)}.` : "",
  };
}

function shownOf({ headers, body }: Received): Pick<NewArrival, "event" | "body"> {
  const event =
    headers.get("x-github-event") ?? (isObject(body) && typeof body.type === "string" ? body.type : undefined);
  return { event, body };
}

/** Slack sends a secret of its own in each body, which is for no run and no page. */
function withoutToken(headers: Headers, body: Json): Json {
  return headers.has("x-slack-signature") && isObject(body) ? filterKeys(body, (name) => name !== "token") : body;
}

/** Answers a request to a webhook, and notes what became of it. */
export async function receiveWebhook(
  db: Database,
  trigger: Trigger,
  headers: Headers,
  readBytes: () => Promise<Uint8Array>,
): Promise<Pick<Handled, "status" | "reply">> {
  const settings: TriggerSettings = JSON.parse(trigger.settings);
  let received: Received | undefined;
  const note = (arrival: NewArrival): Promise<void> =>
    noteArrival(db, trigger, settings.context, { ...arrival, ...(received && shownOf(received)) });
  try {
    const bytes = await readBytes();
    requireSignature(db, trigger, settings, headers, bytes);
    const { body, isForm } = readEvent(headers, bytes);
    received = { settings, headers, isForm, body: withoutToken(headers, body) };
    const handled = passOver(received) ?? (await start(db, trigger, received));
    // A run has started, and a sender that was told of an error would start another.
    await note(handled).catch(() => {});
    return handled;
  } catch (error) {
    if (isSlotworkError(error))
      await note({ outcome: error.code === "unauthenticated" ? "unverified" : "refused", reason: error.message });
    throw error;
  }
}
