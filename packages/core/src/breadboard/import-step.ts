import type { Json, JsonObject } from "../common/json.ts";
import type { Chip } from "../template/chip.ts";
import { chipTitle, printChip } from "../template/chip.ts";
import { chipsIn, mapChips } from "../template/parse.ts";
import type { BoardStep } from "./board.ts";
import { contentParts, textOfPart } from "./board.ts";
import { lostSettings, mapStepKind } from "./step-kinds.ts";

export const ROUTING_TOOL = "control-flow/routing";
/** Stands before the routing chips that an export adds to a route's prompt. */
export const ROUTES_HEADING = "\n\nGo to the one that fits: ";

/** The label that a routing step's prompt gives the branch to a step. */
export function routeLabel(step: BoardStep | undefined, to: string): string | undefined {
  const prompt = contentParts(step?.configuration?.config$prompt).map(textOfPart).join("");
  return chipsIn(prompt).find((chip) => chip.path === ROUTING_TOOL && chip.instance === to)?.title;
}

export interface StepImport {
  /** The id of the step that an `in` part means, if it is wired to one. */
  sourceOf: (partPath: string) => string | undefined;
  hasTarget: (chip: Chip) => boolean;
  /** Stores a file that stands in a prompt, and gives its asset's key. */
  keepFile: (part: JsonObject) => string | undefined;
  note: (message: string) => void;
}

function templateOf(content: Json | undefined, context: StepImport): string {
  const source = contentParts(content)
    .map((part) => {
      const key = context.keepFile(part);
      return key ? printChip({ type: "asset", path: key, title: key }) : textOfPart(part);
    })
    .join("");
  return mapChips(source, (chip) => {
    if (chip.path === ROUTING_TOOL) return chipTitle(chip);
    const target = chip.type === "in" ? context.sourceOf(chip.path) : context.hasTarget(chip) ? chip.path : undefined;
    if (target === undefined) context.note(`"${chipTitle(chip)}" led nowhere, and is now plain text.`);
    return target === undefined ? chipTitle(chip) : target === chip.path ? chip : { ...chip, path: target };
  });
}

/** A placeholder keeps the chips of its other settings too, so that its parameters and wires stay. */
function otherTemplates(step: BoardStep, promptKey: string, context: StepImport): string[] {
  return Object.entries(step.configuration ?? {}).flatMap(([key, value]) =>
    key !== promptKey && contentParts(value).some((part) => chipsIn(textOfPart(part)).length > 0)
      ? [templateOf(value, context)]
      : [],
  );
}

export function importStep(step: BoardStep, routes: boolean, context: StepImport): JsonObject {
  const mapping = mapStepKind(step);
  const { type, promptKey } = mapping;
  const template = templateOf(step.configuration?.[promptKey], context);
  const prompt = routes ? template.split(ROUTES_HEADING, 1) : [template];
  const configuration: JsonObject = routes ? { by: "model" } : { ...mapping.configuration };
  if (routes) context.note("It chooses among steps, so it became a route step.");
  else if (type === "placeholder") {
    prompt.push(...otherTemplates(step, promptKey, context));
    Object.assign(configuration, { original: { type: step.type, configuration: step.configuration ?? {} } });
    context.note(`${mapping.configuration?.reason} It is kept as a placeholder.`);
  } else {
    const system = templateOf(
      step.configuration?.["b-system-instruction"] ?? step.configuration?.["system-instruction"],
      context,
    );
    if (system && type === "generate" && !mapping.configuration) Object.assign(configuration, { system });
    const tools = mapping.tools?.map((tool) =>
      printChip({ type: "tool", path: tool, title: tool.replace(/^.*[/:]|\.bgl\.json$/g, "") }),
    );
    if (tools) prompt.push(`Tools: ${tools.join(", ")}`);
    for (const note of [...(mapping.notes ?? []), ...lostSettings(step)]) context.note(note);
  }
  const { title, description, visual } = step.metadata ?? {};
  return {
    id: step.id,
    type: routes ? "route" : type,
    metadata: {
      ...(title ? { title } : {}),
      ...(description ? { description } : {}),
      ...(visual ? { visual: { x: visual.x ?? 0, y: visual.y ?? 0 } } : {}),
    },
    configuration: { prompt: prompt.filter(Boolean).join("\n\n"), ...configuration },
  };
}
