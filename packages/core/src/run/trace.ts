import { withoutUndefined } from "../common/json.ts";
import { REHEARSAL } from "../connection/connection.ts";
import type { GraphDocument } from "../graph/document.ts";
import { scopeOf } from "../graph/scopes.ts";
import { stepTitle } from "../graph/step.ts";
import type { Part } from "../template/content.ts";
import { textPart } from "../template/content.ts";
import type { Address, AddressKind } from "./address.ts";
import {
  addressEndsIn,
  childAddress,
  compareAddresses,
  indexOf,
  isBelow,
  parseAddress,
  ROOT_ADDRESS,
  START_ADDRESS,
} from "./address.ts";
import type { EventOf, RunRequest, RunStatus, StepLabel } from "./events.ts";
import { hasEnded } from "./events.ts";
import { traceTurnOf } from "./model-turn.ts";
import type { StoredEvent, Trace, TraceCall, TraceNode, TraceStatus, TraceWait } from "./trace-types.ts";

/** The segments of an address that are nodes of the trace. The others belong to the node above them. */
const NODE_KINDS: Partial<Record<AddressKind, TraceNode["kind"]>> = {
  step: "step",
  task: "task",
  item: "item",
  round: "round",
  call: "call",
  start: "call",
};

const PASS_TITLES: Partial<Record<TraceNode["kind"], string>> = { item: "Item", round: "Round" };

/** The nodes that contain an address, outermost first. */
function nodesAbove(address: Address): Pick<TraceNode, "at" | "kind">[] {
  return parseAddress(address).flatMap(({ at, kind }) => {
    const nodeKind = kind && NODE_KINDS[kind];
    return nodeKind ? [{ at, kind: nodeKind }] : [];
  });
}

/** The address of the node that shows an event. */
export function nodeAddressOf(at: Address): Address | undefined {
  return nodesAbove(at).at(-1)?.at;
}

const STOPS_ITS_PARENT: TraceNode["kind"][] = ["step", "item", "round"];

/** Whether an unfinished node has a model, and nothing else to wait for. */
function isWithModel({ kind, offer, children, waits = [] }: TraceNode): boolean {
  const isBusy = children.some(({ status, endedAt }) => status !== "pending" && endedAt === undefined);
  return (kind === "task" || offer !== undefined) && !isBusy && waits.every(({ endedAt }) => endedAt !== undefined);
}

class TraceBuilder {
  readonly trace: Trace = { steps: [], usage: { input: 0, output: 0 }, rehearsed: false };
  private readonly nodes = new Map<Address, TraceNode>();
  private readonly openRequests = new Map<Address, TraceWait>();
  private readonly lastEventTimes = new Map<TraceNode, number>();
  /** Edits that were approved, and that the gate has yet to check. */
  private readonly edits = new Map<Address, TraceCall["edit"]>();

  /** The nodes that contain an address, made as needed. */
  chain(at: Address): TraceNode[] {
    let siblings = this.trace.steps;
    return nodesAbove(at).map(({ at: address, kind }) => {
      let node = this.nodes.get(address);
      if (!node) {
        node = {
          at: address,
          kind,
          title: PASS_TITLES[kind]?.concat(` ${indexOf(address) + 1}`) ?? "",
          status: "pending",
          warnings: [],
          answers: [],
          usage: { input: 0, output: 0 },
          children: [],
        };
        this.nodes.set(address, node);
        siblings.push(node);
      }
      siblings = node.children;
      return node;
    });
  }

  add({ event, time, shortened }: StoredEvent): void {
    const chain = this.chain(event.at);
    const node = chain.at(-1);
    if (!node) return;
    node.startedAt ??= time;
    for (const above of chain) this.lastEventTimes.set(above, time);
    if (shortened) node.shortened = true;
    if ("step" in event && node.kind === "step") Object.assign(node, event.step);
    // A new event after a failure means that the node is being retried.
    if (event.type !== "step.failed" && event.type !== "call.finished" && !("caught" in event))
      Object.assign(node, { status: "running", failure: undefined, endedAt: undefined });
    const end = (status: TraceStatus, output?: Part[]): void =>
      void Object.assign(node, { status, output, endedAt: time });

    switch (event.type) {
      case "step.started":
        Object.assign(node, { prompt: event.prompt, system: event.system, startedAt: time });
        if (event.items !== undefined) node.items = event.items;
        break;
      case "step.finished":
        end(event.caught ? "failed" : "succeeded", event.output);
        Object.assign(
          node,
          { route: event.route },
          withoutUndefined({ compared: event.compared, caught: event.caught }),
        );
        node.warnings.push(...(event.warnings ?? []));
        if (!node.prompt) node.startedAt = time;
        break;
      case "step.skipped":
        end("skipped");
        break;
      case "step.failed":
        end("failed");
        node.failure = event.failure;
        break;
      case "offer.made":
        node.offer = {
          model: event.model,
          tools: event.tools,
          warnings: [],
          ...(event.isFallback && { isFallback: true }),
        };
        node.warnings = [...new Set([...node.warnings, ...event.warnings])];
        this.trace.rehearsed ||= event.model.connection === REHEARSAL;
        break;
      case "model.replied":
      case "model.failed":
        if (event.type === "model.replied") this.noteReply(node, event);
        node.turns = [
          ...(node.turns ?? []),
          traceTurnOf(event, chain.findLast(({ offer }) => offer)?.offer?.model, time),
        ];
        for (const { usage } of [this.trace, ...chain])
          Object.assign(usage, {
            input: usage.input + (event.usage?.input ?? 0),
            output: usage.output + (event.usage?.output ?? 0),
          });
        break;
      case "plan.made":
        this.replan(node, event);
        break;
      case "task.finished":
        end("succeeded", event.output);
        break;
      case "call.checked":
        this.noteCheck(chain, node, event);
        break;
      case "call.sent":
      case "call.stale":
      case "call.paused":
        if (node.call) node.call.isUnanswered = event.type === "call.sent" || undefined;
        break;
      case "call.finished":
        if (node.call) node.call.isUnanswered = undefined;
        end(event.isError ? "failed" : "succeeded", event.parts);
        if (node.call && event.note) node.call.note = event.note;
        if (event.warning) node.warnings.push(event.warning);
        break;
      case "request.opened":
        this.noteRequest(node, event.at, event.request, time);
        break;
      case "request.answered":
        this.noteAnswer(node, event, time);
        break;
    }
  }

  private noteRequest(node: TraceNode, at: Address, { kind, step }: RunRequest, startedAt: number): void {
    const wait = { at, kind, startedAt };
    node.title ||= step;
    node.waits = [...(node.waits ?? []), wait];
    this.openRequests.set(at, wait);
  }

  private noteAnswer(node: TraceNode, { at, answer, by }: EventOf<"request.answered">, time: number): void {
    const wait = this.openRequests.get(at);
    node.answers.push({ at, kind: wait?.kind ?? (answer.decision ? "approval" : "parameters"), answer, by });
    if (wait) wait.endedAt = time;
    this.openRequests.delete(at);
    const before = node.call?.edit?.before ?? node.call?.effective;
    if (answer.decision === "approve" && answer.arguments && before) this.edits.set(node.at, { by, before });
  }

  private noteReply(node: TraceNode, { content, warnings = [] }: EventOf<"model.replied">): void {
    const thoughts = content.flatMap((part) => (part.type === "reasoning" && part.text.trim()) || []);
    if (thoughts.length > 0) node.thinking = [...(node.thinking ?? []), ...thoughts];
    node.warnings = [...new Set([...node.warnings, ...warnings])];
  }

  private replan(node: TraceNode, { tasks, warning }: EventOf<"plan.made">): void {
    for (const dropped of node.children.filter(({ status }) => status === "pending")) this.nodes.delete(dropped.at);
    node.children = node.children.filter(({ status }) => status !== "pending");
    for (const { at, label, task } of tasks)
      Object.assign(this.chain(at).at(-1) ?? {}, { title: label, prompt: [textPart(task)] });
    if (warning) node.warnings.push(warning);
  }

  private noteCheck(
    chain: TraceNode[],
    node: TraceNode,
    { name, stored, tool, verdict, at }: EventOf<"call.checked">,
  ): void {
    const byModel = addressEndsIn(at, "turn", "call", "check");
    const offered = chain.findLast(({ offer }) => offer)?.offer?.tools.find((candidate) => candidate.name === name);
    node.title = node.at === START_ADDRESS ? "Start" : (tool?.title ?? name);
    const edit = this.edits.get(node.at);
    // After an edit that the gate refuses, the call goes on as it was before that edit.
    if (verdict.outcome === "rejected") this.edits.delete(node.at);
    node.call = {
      name,
      toolId: tool?.toolId,
      byModel,
      declaration: byModel ? offered?.declaration : undefined,
      stored,
    };
    if (verdict.outcome === "admitted")
      Object.assign(node.call, {
        effective: verdict.effective,
        origins: verdict.origins,
        readings: verdict.readings,
        edit,
      });
    if (verdict.outcome === "rejected") node.call.note = verdict.reason;
  }

  /** A node that is still open takes its status from what is happening below it, and from the run. */
  settle(nodes: TraceNode[], ended: boolean): void {
    const asking = new Set([...this.openRequests.keys()].map(nodeAddressOf));
    const visit = (node: TraceNode, abandoned: boolean): void => {
      for (const child of node.children) visit(child, abandoned || node.status === "succeeded" || node.caught === true);
      node.children.sort((one, other) => compareAddresses(one.at, other.at));
      if (node.status !== "running") return;
      if (ended && node.call?.isUnanswered)
        node.warnings.push("The write was sent, and no result came before the run ended. It may have taken effect.");
      if (isWithModel(node))
        node.openTurn = {
          at: childAddress(node.at, "turn", node.turns?.length ?? 0),
          startedAt: this.lastEventTimes.get(node) ?? 0,
        };
      const below = (status: TraceStatus): boolean =>
        node.children.some(
          (child) =>
            child.status === status &&
            (status !== "failed" || (!child.caught && (STOPS_ITS_PARENT.includes(child.kind) || !child.endedAt))),
        );
      if (below("failed") && (abandoned || !below("running"))) node.status = "failed";
      else if (abandoned) node.status = "stopped";
      else if (asking.has(node.at) || (below("waiting") && !below("running"))) node.status = "waiting";
    };
    for (const node of nodes) visit(node, ended);
  }
}

/** A run's events as a tree. `outline` lists the outermost steps, so that those not yet reached show too. */
export function buildTrace(outline: readonly StepLabel[], events: readonly StoredEvent[], status: RunStatus): Trace {
  const builder = new TraceBuilder();
  if (events[0] && isBelow(events[0].event.at, START_ADDRESS)) builder.chain(START_ADDRESS);
  for (const [index, label] of outline.entries())
    Object.assign(builder.chain(childAddress(ROOT_ADDRESS, "step", index))[0] ?? {}, label);
  for (const event of events) builder.add(event);
  builder.settle(builder.trace.steps, hasEnded(status));
  return builder.trace;
}

export function outlineOf(document: GraphDocument, scopeId: string): StepLabel[] {
  return scopeOf(document, scopeId).nodes.map((step) => ({ id: step.id, title: stepTitle(step), type: step.type }));
}

export function findNode(nodes: readonly TraceNode[], at: Address): TraceNode | undefined {
  const node = nodes.find((candidate) => candidate.at === at || isBelow(at, candidate.at));
  return node && node.at !== at ? findNode(node.children, at) : node;
}

/** Each node before its children. */
export function everyNode(nodes: readonly TraceNode[]): TraceNode[] {
  return nodes.flatMap((node) => [node, ...everyNode(node.children)]);
}
