import { own, stringifyJson, truncate } from "@slotwork/core/common";
import { describeCondition } from "@slotwork/core/condition";
import { configureStep } from "@slotwork/core/edit";
import type { Step, ToolRef } from "@slotwork/core/graph";
import {
  authorLayers,
  documentSignatures,
  namesItsTool,
  parametersOf,
  scopeOf,
  subgraphAt,
  toolIdOf,
} from "@slotwork/core/graph";
import type { Layer, NamedLayer, ParameterRule, ToolRule } from "@slotwork/core/layer";
import {
  boundParameterName,
  describeLayer,
  isWildcard,
  patchParameterRule,
  patchToolRule,
  rulesFor,
} from "@slotwork/core/layer";
import type { Field } from "@slotwork/core/parameter";
import type { ToolSummary } from "@slotwork/core/signature";
import { summaryOf } from "@slotwork/core/signature";
import { everyLayer } from "@slotwork/core/team";
import { useQuery } from "@tanstack/react-query";
import { LayersIcon } from "lucide-react";
import type { ReactNode } from "react";
import { BINDINGS } from "@/features/contexts/rule-fields";
import { useGraphEditor, useScope } from "@/features/editor/state/store";
import { LinkTools } from "@/features/graphs/import-dialog";
import { VersionSelect } from "@/features/graphs/version-select";
import { usePolicy } from "@/features/team/context-select";
import { useSharedTools } from "@/features/tools/use-tools";
import { ValueEditor } from "@/features/values/value-editor";
import { api } from "@/lib/api";
import { capitalized } from "@/lib/format";
import { useSetAside } from "@/lib/set-aside";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { Checkbox, Labelled, Select } from "@/ui/form";

const CHOICES = [
  ["model", "Model decides"],
  ["fixed", "Fixed value"],
  ["param", "From my parameter"],
  ["ask", "Ask a person"],
] as const;
type Choice = (typeof CHOICES)[number][0] | "earlier" | "other";

/** The tools that the open graph can call, by the path that a chip gives. */
export function useToolsInReach(): { tools: ToolSummary[]; toolAt: (toolPath: string) => ToolSummary | undefined } {
  const { document } = useScope();
  const tools = [...documentSignatures(document).slice(1).map(summaryOf), ...useSharedTools()];
  return { tools, toolAt: (toolPath) => tools.find(({ id }) => id === toolIdOf(document, toolPath)) };
}

function rulesOn(
  layers: readonly NamedLayer[],
  toolId: string,
  name: string,
): { layer: NamedLayer; rule: ParameterRule }[] {
  return layers.flatMap((layer) =>
    rulesFor(layer.layer, toolId).flatMap(([, { parameters }]) =>
      [own(parameters, name) ?? []].flat().map((rule) => ({ layer, rule })),
    ),
  );
}

function describeRule({ enabled, bind, default: value, enum: allowed, minimum, maximum }: ParameterRule): string {
  return [
    enabled !== undefined && (enabled ? "shows it to the model" : "hides it"),
    bind && `binds it to ${bind}`,
    value !== undefined && `gives it ${truncate(stringifyJson(value), 40)}`,
    (allowed ?? minimum ?? maximum) !== undefined && "narrows it",
  ]
    .filter(Boolean)
    .join(" and ");
}

function ArgumentRule({
  tool,
  field,
  rule,
  decider,
  onPatch,
}: {
  tool: ToolSummary;
  field: Field;
  rule: ParameterRule;
  decider: string;
  onPatch: (patch: ParameterRule) => void;
}): ReactNode {
  const { document, scopeId } = useScope();
  const policy = usePolicy();
  const isHiddenEarlier = !(
    rulesOn(authorLayers(document, scopeId), tool.id, field.name).findLast((found) => found.rule.enabled !== undefined)
      ?.rule.enabled ?? !tool.hidden.includes(field.name)
  );
  const bound = boundParameterName(rule.bind);
  const hiddenBy = bound !== undefined ? "param" : rule.bind === "ask" ? "ask" : rule.bind ? "other" : "fixed";
  const choice: Choice = rule.enabled === false ? hiddenBy : isHiddenEarlier && !rule.enabled ? "earlier" : "model";
  const binds: Partial<Record<Choice, string>> = { param: `param:${field.name}`, ask: "ask" };
  const sourceFor = useSetAside(choice, { default: rule.default, bind: rule.bind });
  const choose = (next: Choice): void =>
    onPatch({
      enabled: next === "earlier" ? undefined : next === "model" ? isHiddenEarlier || undefined : false,
      default: undefined,
      bind: binds[next],
      ...sourceFor(next),
    });
  const options: (readonly [Choice, string])[] = [
    ...(isHiddenEarlier ? [["earlier", "Hidden, as already set"] as const] : []),
    ["model", decider],
    ...CHOICES.slice(1),
    ...(choice === "other"
      ? [["other", BINDINGS.find(([bind]) => bind === rule.bind)?.[1] ?? `${rule.bind}`] as const]
      : []),
  ];
  const parameters = new Map([
    [field.name, `${field.title} (new)`],
    ...(bound ? [[bound, bound] as const] : []),
    ...parametersOf(document, scopeId).map((parameter) => [parameter.field.name, parameter.field.title] as const),
  ]);
  const overrides = rulesOn(policy ? everyLayer(policy) : [], tool.id, field.name).flatMap((found) =>
    describeRule(found.rule)
      ? [`${capitalized(describeLayer(found.layer))} ${describeRule(found.rule)}, and has the last word.`]
      : [],
  );
  return (
    <div className="flex flex-col gap-2 border-t pt-3">
      <Labelled label={field.title}>
        <Select value={choice} options={options} onValue={choose} />
      </Labelled>
      {choice === "fixed" && (
        <ValueEditor
          mayBeEmpty
          label={`Value of ${field.title}`}
          field={field}
          value={rule.default}
          onValue={(value) => onPatch({ default: value })}
        />
      )}
      {choice === "param" && (
        <Select
          aria-label={`Parameter for ${field.title}`}
          value={bound}
          options={[...parameters]}
          onValue={(name) => onPatch({ bind: `param:${name}` })}
        />
      )}
      {overrides.map((text) => (
        <p key={text} className="flex gap-1.5 text-warn text-xs">
          <LayersIcon className="mt-px size-3.5" />
          {text}
        </p>
      ))}
    </div>
  );
}

function VersionPin({
  toolId,
  version,
  onVersion,
}: {
  toolId: string;
  version: number | undefined;
  onVersion: (version: number | undefined) => void;
}): ReactNode {
  const graph = useQuery(api.graphs.list.queryOptions()).data?.find(({ name }) => toolId === `graph/${name}`);
  return (
    graph?.latestVersion && (
      <Labelled label="Version">
        <VersionSelect graphId={graph.id} value={version} onValue={onVersion} />
      </Labelled>
    )
  );
}

type Approval = ToolRule["approval"];

function ApprovalBox({ value, onValue }: { value: Approval; onValue: (value: Approval) => void }): ReactNode {
  const earlierFor = useSetAside(Boolean(value), value);
  return (
    <Checkbox
      label={
        typeof value === "object" ? `A person approves when ${describeCondition(value)}` : "A person approves each call"
      }
      checked={Boolean(value)}
      onChecked={(isOn) => onValue(isOn ? (earlierFor(true) ?? true) : undefined)}
    />
  );
}

/** Who gives each argument of a tool in one step. It writes the step's layer. */
export function ToolSettings({
  step,
  tool: ref,
  onVersion,
}: {
  step: Step;
  tool: ToolRef;
  onVersion: (version: number | undefined) => void;
}): ReactNode {
  const editor = useGraphEditor();
  const { document } = useScope();
  const tool = useToolsInReach().toolAt(ref.path);
  if (!tool)
    return (
      <>
        <Notice tone="warn">It is not linked to a tool of this team. A draft runs with its title as text.</Notice>
        <LinkTools id={editor.state.id} />
      </>
    );
  const subgraphId = subgraphAt(document, ref.path);
  const layer = step.configuration.layer ?? {};
  const key =
    rulesFor(layer, tool.id).findLast(([candidate]) => !isWildcard(candidate))?.[0] ??
    (subgraphId === undefined ? tool.id : scopeOf(document, subgraphId).name);
  const rule = own(layer.tools, key);
  const setLayer = (next: Layer, gesture?: string): void =>
    editor.edit(
      (current, scopeId) => configureStep(current, scopeId, step.id, { layer: next.tools ? next : undefined }),
      gesture,
    );
  return (
    <>
      {tool.fields.map((field) => (
        <ArgumentRule
          key={`${tool.id} ${field.name}`}
          tool={tool}
          field={field}
          rule={own(rule?.parameters, field.name) ?? {}}
          decider={namesItsTool(step) ? "This step gives it" : "Model decides"}
          onPatch={(patch) =>
            setLayer(
              patchParameterRule(layer, key, field.name, patch),
              "enabled" in patch ? undefined : `${step.id} ${field.name}`,
            )
          }
        />
      ))}
      <ApprovalBox
        key={`${step.id} ${tool.id}`}
        value={rule?.approval}
        onValue={(approval) => setLayer(patchToolRule(layer, key, { approval }))}
      />
      {subgraphId === undefined ? (
        <VersionPin toolId={tool.id} version={ref.version} onVersion={onVersion} />
      ) : (
        <Button onClick={() => editor.show(subgraphId)}>Open the subgraph</Button>
      )}
    </>
  );
}
