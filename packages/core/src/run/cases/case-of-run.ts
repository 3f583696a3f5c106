import equal from "fast-deep-equal";
import type { Json } from "../../common/json.ts";
import { tidyCase } from "../../edit/cases.ts";
import type { Case, StandIn } from "../../graph/case.ts";
import { CURRENT_TIME } from "../../layer/tool-id.ts";
import { filesOf, textOf, valueOfParts } from "../../template/content.ts";
import type { Address } from "../address.ts";
import { parentAddress } from "../address.ts";
import type { EventOf, RunEvent } from "../events.ts";
import type { RunSetup } from "../work.ts";

/** The events that `caseOfRun` reads. */
export function isNeededForCase({ type, ...event }: RunEvent): boolean {
  if ("step" in event) return type === "step.started" && event.step.type === "ask";
  return ["call.checked", "call.finished", "request.answered"].includes(type);
}

class Recording {
  readonly answers = new Map<string, Json>();
  readonly calls: StandIn[] = [];
  readonly notes = new Set<string>();
  private readonly askSteps = new Map<Address, string>();
  private readonly denied = new Set<Address>();
  private readonly checks = new Map<Address, EventOf<"call.checked">>();

  add(event: RunEvent): void {
    const above = parentAddress(event.at);
    if (event.type === "step.started") this.askSteps.set(event.at, event.step.id);
    if (event.type === "call.checked") this.checks.set(above, event);
    if (event.type === "call.finished") this.noteResult(event, this.checks.get(above));
    if (event.type !== "request.answered") return;
    const { values = {}, decision, arguments: edited } = event.answer;
    for (const [name, value] of Object.entries(values)) this.noteAnswer(this.askSteps.get(above) ?? name, value);
    if (decision === "deny") this.denied.add(above);
    const toolId = this.checks.get(above)?.tool?.toolId;
    if (toolId && (decision === "approve" || decision === "deny"))
      this.noteAnswer(toolId, edited ? { decision, arguments: edited } : decision);
  }

  private noteAnswer(key: string, value: Json): void {
    if (!this.answers.has(key)) this.answers.set(key, value);
    else if (!equal(this.answers.get(key), value))
      this.notes.add(`"${key}" was answered in more than one way. The case always gives the first answer.`);
  }

  private noteResult({ at, parts, isError }: EventOf<"call.finished">, check?: EventOf<"call.checked">): void {
    const { tool, verdict } = check ?? {};
    if (!tool || verdict?.outcome !== "admitted" || !(tool.outside || tool.toolId === CURRENT_TIME)) return;
    if (this.denied.has(parentAddress(at))) return;
    const call = { tool: tool.toolId, arguments: verdict.supplied };
    const [only, more] = parts;
    if (more && filesOf(parts).length > 0)
      this.notes.add(`${tool.toolId} gave files beside other parts. Its stand-in has only the text.`);
    const result = only?.type === "text" && only.value !== undefined ? only.value : (valueOfParts(parts) ?? "");
    this.calls.push(isError ? { ...call, error: textOf(parts) } : { ...call, result });
  }
}

/** A case that gives a graph what a run of it was given. `notes` say where it cannot. */
export function caseOfRun(
  name: string,
  setup: RunSetup,
  events: readonly RunEvent[],
): { saved: Case; notes: string[] } {
  const recording = new Recording();
  for (const event of events) recording.add(event);
  const { answers, calls, notes } = recording;
  if (setup.layer) notes.add("The run had a layer of its own, which a case does not keep.");
  const results = new Map<string, Json>();
  for (const { tool, result } of calls) if (result !== undefined && !results.has(tool)) results.set(tool, result);
  const varying = new Set(
    calls.flatMap(({ tool, result }) => (result !== undefined && equal(result, results.get(tool)) ? [] : tool)),
  );
  const saved = tidyCase({
    name,
    inputs: { ...setup.boundValues, ...setup.start.verdict.supplied },
    context: setup.context,
    answers: Object.fromEntries(answers),
    tools: Object.fromEntries(results),
    calls: calls.filter(({ tool }) => varying.has(tool)),
  });
  return { saved, notes: [...notes] };
}
