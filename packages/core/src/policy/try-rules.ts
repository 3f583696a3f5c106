// Tries unsaved rules on logged calls. Both sides are judged by the gate, so only the edit can make them differ.

import equal from "fast-deep-equal";
import { isObject, mapKeys } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { quoteList, truncate } from "../common/names.ts";
import { parameterNames } from "../declaration/names.ts";
import { readModelCall } from "../declaration/read-call.ts";
import { DESCRIBE_TOOLS, matchesTool } from "../layer/tool-id.ts";
import type { Place } from "../signature/places.ts";
import { allPlaces } from "../signature/places.ts";
import type { Signature } from "../signature/signature.ts";
import { mayRunIn } from "../team/context-rights.ts";
import type { Policy } from "../team/contexts.ts";
import { adminLayers, contextInForce, contextOffers } from "../team/contexts.ts";
import type { Person } from "../team/people.ts";
import { approvalOf } from "../visibility/approval.ts";
import { admitCall } from "../visibility/gate.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import { resolveTool, whyUnavailable } from "../visibility/resolve.ts";
import { ruledParameters } from "../visibility/resolved-parameter.ts";
import type { Call, Caller } from "../visibility/verdict.ts";
import type { PastCall } from "./past-calls.ts";
import { authorsLayerOf, loggedValue, suppliedBy } from "./past-calls.ts";

/** `altered`: it is admitted, and the tool would get other values. `unjudged`: the log lacks some of it. */
export type TriedOutcome = "admitted" | "waiting" | "rejected" | "altered" | "unjudged";

export interface ChangedCall {
  callId: number;
  tool: string;
  was: TriedOutcome;
  now: TriedOutcome;
  reason?: string;
  /** The beginning of its arguments. */
  excerpt: string;
}

interface Judged {
  outcome: TriedOutcome;
  reason?: string;
  effective?: object;
}

const EXCERPT_LENGTH = 60;
const CUT = "Its logged text was cut, so it cannot be judged.";

/** A model would learn a new name, so a call is tried under the names that it was made with. */
function callOf(tool: ResolvedTool, known: ResolvedTool, past: PastCall): Call {
  const supplied = suppliedBy(past);
  const originals = new Map([
    ...known.parameters.map(({ name, exposedName }) => [exposedName, name] as const),
    ...[...parameterNames(known, "openai")].map(([name, alias]) => [alias, name] as const),
  ]);
  const given = supplied ?? past.stored;
  const sent = isObject(given) && !past.supplied ? mapKeys(given, (name) => originals.get(name) ?? name) : given;
  if (past.supplied) return { arguments: sent, by: "step" };
  const names = Object.fromEntries(tool.parameters.flatMap(({ name, enabled }) => (enabled ? [[name, name]] : [])));
  return { ...readModelCall(tool, { names, nullable: false }, sent), ...(supplied && { by: "step" }) };
}

/** Judges logged calls under the stored policy and an edited one. */
export class RuleTrial {
  private readonly resolved = new Map<string, ResolvedTool[]>();

  constructor(
    private readonly before: Policy,
    private readonly after: Policy,
  ) {}

  /** Nothing if the edit makes no difference to it. */
  tryCall(signature: Signature, past: PastCall, caller: (Caller & Person) | undefined): ChangedCall | undefined {
    const [known, edited] = this.toolsFor(signature, past) as [ResolvedTool, ResolvedTool];
    const was = this.judge(this.before, known, known, past, caller);
    const now = this.judge(this.after, edited, known, past, caller);
    const excerpt = truncate(stringifyJson(past.stored), EXCERPT_LENGTH);
    const change = {
      excerpt,
      callId: past.id,
      tool: past.tool,
      was: was.outcome,
      now: now.outcome,
      reason: now.reason,
    };
    if (was.outcome !== now.outcome) return change;
    if (now.outcome === "unjudged") return equal(known, edited) ? undefined : change;
    if (!was.effective || !now.effective || equal(was.effective, now.effective)) return undefined;
    const [old, next] = [new Map(Object.entries(was.effective)), new Map(Object.entries(now.effective))];
    const names = [...new Set([...old.keys(), ...next.keys()])].filter((name) => !equal(old.get(name), next.get(name)));
    return { ...change, now: "altered", reason: `The tool would get another value for ${quoteList(names)}.` };
  }

  private toolsFor(signature: Signature, past: PastCall): ResolvedTool[] {
    const authors = authorsLayerOf(signature, past);
    const key = JSON.stringify([signature.id, past.context, authors]);
    const tools =
      this.resolved.get(key) ??
      [this.before, this.after].map((policy) =>
        resolveTool(signature, [...authors, ...adminLayers(policy, past.context)]),
      );
    this.resolved.set(key, tools);
    return tools;
  }

  private judge(
    policy: Policy,
    tool: ResolvedTool,
    known: ResolvedTool,
    past: PastCall,
    caller: (Caller & Person) | undefined,
  ): Judged {
    const context = contextInForce(policy, past.context);
    const isUnlisted =
      past.viaEndpoint && context && past.tool !== DESCRIBE_TOOLS && !contextOffers(context, past.tool);
    const reason =
      (caller && !mayRunIn(context, caller) ? `${past.caller} may not run in this context.` : undefined) ??
      (isUnlisted ? "It is not on the context's list." : whyUnavailable(tool));
    if (reason) return { outcome: "rejected", reason };
    if (past.isCut) return { outcome: "unjudged", reason: CUT };
    const verdict = admitCall(tool, callOf(tool, known, past), {
      caller: caller ?? { id: past.caller, email: past.caller },
      now: new Date(past.createdAt),
      canAsk: true,
      lookUp: ({ from, argument }) => {
        const value = from === "person" ? undefined : loggedValue(tool.signature, past, argument);
        return value === undefined ? undefined : { value };
      },
    });
    if (verdict.outcome === "rejected") return { outcome: "rejected", reason: verdict.reason };
    const asked = verdict.outcome === "incomplete" ? verdict.needs.map(({ field }) => field) : verdict.deferred;
    if (verdict.outcome === "incomplete" || asked.length > 0)
      return { outcome: "waiting", reason: `A person would be asked for ${quoteList(asked.map(({ name }) => name))}.` };
    const { needed, reason: why = "Each call needs approval." } = approvalOf(tool, verdict);
    return needed ? { outcome: "waiting", reason: why } : { outcome: "admitted", effective: verdict.effective };
  }
}

/** What a model would newly see of a tool, or lose. `*` is the tool itself. */
export interface ViewChange {
  tool: string;
  gained: string[];
  lost: string[];
}

/** `earlier` is the tool as it was, if that changes too. */
export function viewChange(
  signature: Signature,
  before: Policy,
  after: Policy,
  context?: string,
  earlier = signature,
): ViewChange | undefined {
  const isListedIn = (policy: Policy): boolean =>
    contextInForce(policy, context)?.tools?.some((pattern) => matchesTool(pattern, signature.id)) ?? false;
  const viewUnder = (policy: Policy, version: Signature): Map<string, Place | undefined> => {
    const isThere = context === undefined || contextInForce(policy, context);
    const tool = resolveTool(version, adminLayers(policy, isThere ? context : undefined));
    // A tool that joins or leaves the list is news to the endpoint's models, though runs may use it either way.
    if (whyUnavailable(tool) || (!isListedIn(policy) && [before, after].some(isListedIn))) return new Map();
    const hidden = new Set(ruledParameters(tool.parameters).flatMap(({ name, enabled }) => (enabled ? [] : name)));
    const isSeen = ({ name, parent }: Place): boolean => !hidden.has(name) && (!parent || isSeen(parent));
    return new Map([
      ["*", undefined],
      ...allPlaces(version)
        .filter(isSeen)
        .map((place) => [place.name, place] as const),
    ]);
  };
  const [old, now] = [viewUnder(before, earlier), viewUnder(after, signature)];
  const onlyIn = (one: typeof old, other: typeof old): string[] =>
    [...one].flatMap(([name, place]) =>
      !other.has(name) && (!place || other.has(place.parent?.name ?? "*")) ? name : [],
    );
  const [gained, lost] = [onlyIn(now, old), onlyIn(old, now)];
  return gained.length + lost.length > 0 ? { tool: signature.id, gained, lost } : undefined;
}
