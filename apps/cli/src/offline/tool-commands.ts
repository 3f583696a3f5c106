import type { Json } from "@slotwork/core/common";
import { messageOf, parseJson, SlotworkError, stringifyJson } from "@slotwork/core/common";
import type { DeclareOptions } from "@slotwork/core/declaration";
import { declareTools, readModelCall, readTriedCall, toolsField } from "@slotwork/core/declaration";
import { describeLayer } from "@slotwork/core/layer";
import type { Explanation, Rejected, ResolvedTool, Setting } from "@slotwork/core/visibility";
import { admitCall, approvalOf, describeOutcome, explainTool, parameterTraits } from "@slotwork/core/visibility";
import { requireTyped, splitAssignment } from "../input.ts";
import { print, printJson, warn } from "../output.ts";
import type { ToolOptionsOfCommand } from "./load-tools.ts";
import { loadTools } from "./load-tools.ts";

export async function declare(file: string, options: ToolOptionsOfCommand & DeclareOptions): Promise<void> {
  const { declared, omitted, warnings } = declareTools(await loadTools(file, options), options);
  for (const { id, message } of omitted) warn(`${id} was left out. ${message}`);
  for (const { id, message } of warnings) warn(`${id}: ${message}`);
  printJson(toolsField(declared, options.format));
}

function settingLine(setting: Setting): string {
  const outcome = describeOutcome(setting);
  return `${setting.field} = ${stringifyJson(setting.value)}, from ${describeLayer(setting.layer)}${outcome && ` (${outcome})`}`;
}

function explanationLines({ id, unavailable, settings, parameters }: Explanation): string[] {
  return [
    unavailable ? `${id}: unavailable. ${unavailable}` : id,
    ...settings.map((setting) => `  ${settingLine(setting)}`),
    ...parameters.flatMap((parameter) => [
      `  ${parameter.name}: ${parameterTraits(parameter).join(", ")}`,
      ...parameter.settings.map((setting) => `    ${settingLine(setting)}`),
    ]),
  ];
}

export async function explain(file: string, options: ToolOptionsOfCommand & { json?: boolean }): Promise<void> {
  const explanations = (await loadTools(file, options)).map(explainTool);
  for (const { id, warnings } of explanations) for (const warning of warnings) warn(`${id}: ${warning}`);
  if (options.json) printJson(explanations);
  else
    print(
      explanations.map((explanation) => explanationLines(explanation).join("\n")).join("\n\n") ||
        "This graph has no subgraphs. Name a tool with --tool.",
    );
}

function readArguments(text: string): Json {
  try {
    return parseJson(text);
  } catch (error) {
    throw new SlotworkError("invalid", `--args: ${messageOf(error)}`);
  }
}

export async function checkCallCommand(
  file: string,
  options: ToolOptionsOfCommand & Partial<DeclareOptions> & { args: string; caller?: string; set?: string[] },
): Promise<void> {
  const [tool] = (await loadTools(file, options)) as [ResolvedTool];
  const values = new Map(options.set?.map(splitAssignment));
  const sent = readArguments(options.args);
  const [declared] = options.format ? declareTools([tool], { ...options, format: options.format }).declared : [];
  const verdict = admitCall(tool, declared ? readModelCall(tool, declared, sent) : readTriedCall(tool, sent), {
    caller: options.caller ? { id: options.caller, email: options.caller } : undefined,
    lookUp: ({ field }) =>
      values.has(field.name) ? { value: requireTyped(field, values.get(field.name) ?? "") } : undefined,
  });
  if (verdict.outcome === "admitted") {
    verdict.readings?.forEach(warn);
    const { needed, reason } = approvalOf(tool, verdict);
    if (needed) warn(`This call would wait for a person's approval. ${reason ?? ""}`.trim());
    printJson(verdict.effective);
    return;
  }
  // Only what the model would be told. The real reason is for `explain`, unless the caller can do nothing about it.
  const { message, reason, issues } = verdict as Rejected;
  print(message);
  if (issues.length === 0 && reason !== message) warn(reason);
  process.exitCode = 1;
}
