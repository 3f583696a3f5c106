import type { Json, JsonObject } from "@slotwork/core/common";
import { mapKeys, own, withoutUndefined } from "@slotwork/core/common";
import { jsonOfTextBody, requestArgumentProblem, scopeToolId, subgraphAt } from "@slotwork/core/graph";
import { rulesFor } from "@slotwork/core/layer";
import type { Field } from "@slotwork/core/parameter";
import { findField, readTypedText } from "@slotwork/core/parameter";
import { argumentSyntax } from "@slotwork/core/signature";
import { chipsIn } from "@slotwork/core/template";
import type { ReactNode } from "react";
import { useState } from "react";
import { useStepSetAside } from "@/features/editor/state/set-aside";
import { useScope } from "@/features/editor/state/store";
import { fieldHolding } from "@/features/values/draft";
import { Folded } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { ArgumentEditor } from "./argument-editor";
import type { SettingsProps } from "./configure";
import { ToolSettings, useToolsInReach } from "./tool-settings";

/** What cannot be read as its type is stored as text, which the call would refuse. */
function literalProblem(field: Field, value: Json | undefined): string | undefined {
  return typeof value === "string" && chipsIn(value).length === 0 ? readTypedText(field, value).problem : undefined;
}

export function CallSettings({ step, configure }: SettingsProps<"call">): ReactNode {
  const { document, scopeId } = useScope();
  const { tools, toolAt } = useToolsInReach();
  const { tool: toolPath, version, arguments: stored = {}, layer } = step.configuration;
  const tool = toolAt(toolPath);
  // An argument under a parameter's former name is shown, and next saved, under its new one.
  const given = mapKeys(stored, (name) => {
    const now = findField(tool?.fields ?? [], name)?.name ?? name;
    return Object.hasOwn(stored, now) ? name : now;
  });
  const pathOf = (id: string): string => (subgraphAt(document, id) === undefined ? id : `#${subgraphAt(document, id)}`);
  const settingsFor = useStepSetAside(step, "tool", toolPath, {
    version,
    arguments: step.configuration.arguments,
    layer,
  });
  const choose = (id: string): void => {
    const earlier = settingsFor(
      pathOf(id),
      (layer !== undefined || Object.keys(given).length > 0) &&
        "Its arguments and rules were for the other tool. Choose that again, or undo, to get them back.",
    );
    configure({ tool: pathOf(id), version: undefined, arguments: undefined, layer: undefined, ...earlier });
  };
  const choices = tools
    .filter(({ id }) => id !== scopeToolId(document, scopeId) || id === tool?.id)
    .map(
      ({ id, title }) =>
        [id, id.startsWith(`graph/${document.name}/`) ? `${title} (subgraph)` : `${title} (${id})`] as const,
    );
  const isHidden = (name: string): boolean =>
    !(
      rulesFor(layer ?? {}, tool?.id ?? "")
        .map(([, rule]) => own(rule.parameters, name)?.enabled)
        .findLast((enabled) => enabled !== undefined) ?? !tool?.hidden.includes(name)
    );
  // An argument that the tool no longer takes stays in view, so that it can be cleared. It keeps the type that it first had.
  const [first] = useState(given);
  const fields = new Map(
    [
      ...Object.entries(given).map(([name, value]) => fieldHolding(name, own(first, name) ?? value)),
      ...(tool?.fields ?? []).filter(({ name }) => !isHidden(name)),
    ].map((field) => [field.name, field]),
  );
  const order = [...new Set([...(tool?.fields ?? []).map(({ name }) => name), ...fields.keys()])];
  return (
    <>
      <Labelled label="Tool">
        <Select
          acts
          value={tool?.id ?? ""}
          options={[["", toolPath && !tool ? `Unlinked: ${toolPath}` : "Choose…"], ...choices]}
          onValue={choose}
        />
      </Labelled>
      {order
        .flatMap((name) => fields.get(name) ?? [])
        .map((field) => (
          <ArgumentEditor
            key={`${toolPath} ${field.name}`}
            stepId={step.id}
            field={field}
            isPath={tool !== undefined && argumentSyntax(tool, field.name) === "path"}
            warning={requestArgumentProblem(step, field.name) ?? literalProblem(field, own(given, field.name))}
            spelledJson={field.name === "body" ? jsonOfTextBody(step) : undefined}
            value={own(given, field.name)}
            onValue={(value) =>
              configure({ arguments: withoutUndefined({ ...given, [field.name]: value }) as JsonObject })
            }
          />
        ))}
      {toolPath && (
        <Folded title="Hidden arguments and approval" open={Boolean(layer)}>
          <ToolSettings
            step={step}
            tool={{ path: toolPath, version }}
            onVersion={(pinned) => configure({ version: pinned })}
          />
        </Folded>
      )}
    </>
  );
}
