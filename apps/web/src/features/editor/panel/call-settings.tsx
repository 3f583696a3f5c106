import type { Json, JsonObject } from "@slotwork/core/common";
import { own, withoutUndefined } from "@slotwork/core/common";
import { scopeToolId, subgraphAt } from "@slotwork/core/graph";
import { rulesFor } from "@slotwork/core/layer";
import type { Field } from "@slotwork/core/parameter";
import { fieldOf, printTypedText, readTypedText } from "@slotwork/core/parameter";
import { chipsIn } from "@slotwork/core/template";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import { useState } from "react";
import { PromptEditor } from "@/features/editor/prompt/prompt-editor";
import { useScope } from "@/features/editor/state/store";
import { PARAMETER_LOOKS } from "@/features/values/parameter-looks";
import { Folded } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import type { SettingsProps } from "./configure";
import { ToolSettings, useToolsInReach } from "./tool-settings";

/** Text with a chip is a template. Other text is read as the argument's type, where it can be. */
function ArgumentEditor({
  stepId,
  field,
  value,
  onValue,
}: {
  stepId: string;
  field: Field;
  value: Json | undefined;
  onValue: (value: Json | undefined) => void;
}): ReactNode {
  const [typed, setTyped] = useState<{ text: string; value: Json | undefined }>();
  const type = (text: string): void => {
    const read = chipsIn(text).length > 0 ? undefined : readTypedText(field, text);
    const next = text === "" ? undefined : read && read.problem === undefined ? read.value : text;
    setTyped({ text, value: next });
    onValue(next);
  };
  const hint = [
    field.description,
    field.choices ? `One of: ${field.choices.join(", ")}` : PARAMETER_LOOKS[field.type].title,
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <PromptEditor
      label={field.title}
      hint={hint}
      stepId={stepId}
      placeholder="A value, or @"
      value={typed && equal(typed.value, value) ? typed.text : printTypedText({ type: "text" }, value)}
      onValue={type}
    />
  );
}

export function CallSettings({ step, configure }: SettingsProps<"call">): ReactNode {
  const { document, scopeId } = useScope();
  const { tools, toolAt } = useToolsInReach();
  const { tool: toolPath, version, arguments: given = {} } = step.configuration;
  const tool = toolAt(toolPath);
  const pathOf = (id: string): string => (subgraphAt(document, id) === undefined ? id : `#${subgraphAt(document, id)}`);
  const choices = tools
    .filter(({ id }) => id !== scopeToolId(document, scopeId) || id === tool?.id)
    .map(
      ({ id, title }) =>
        [id, id.startsWith(`graph/${document.name}/`) ? `${title} (subgraph)` : `${title} (${id})`] as const,
    );
  const isHidden = (name: string): boolean =>
    !(
      rulesFor(step.configuration.layer ?? {}, tool?.id ?? "")
        .map(([, rule]) => own(rule.parameters, name)?.enabled)
        .findLast((enabled) => enabled !== undefined) ?? !tool?.hidden.includes(name)
    );
  // An argument that the tool no longer takes stays in view, so that it can be cleared.
  const fields = new Map(
    [
      ...Object.keys(given).map((name) => fieldOf(name, undefined)),
      ...(tool?.fields ?? []).filter(({ name }) => !isHidden(name)),
    ].map((field) => [field.name, field]),
  );
  const order = [...new Set([...(tool?.fields ?? []).map(({ name }) => name), ...fields.keys()])];
  return (
    <>
      <Labelled label="Tool">
        <Select
          value={tool?.id ?? ""}
          options={[["", toolPath && !tool ? `Unlinked: ${toolPath}` : "Choose…"], ...choices]}
          onValue={(id) => configure({ tool: pathOf(id), version: undefined, arguments: undefined, layer: undefined })}
        />
      </Labelled>
      {order
        .flatMap((name) => fields.get(name) ?? [])
        .map((field) => (
          <ArgumentEditor
            key={`${toolPath} ${field.name}`}
            stepId={step.id}
            field={field}
            value={own(given, field.name)}
            onValue={(value) =>
              configure({ arguments: withoutUndefined({ ...given, [field.name]: value }) as JsonObject })
            }
          />
        ))}
      {toolPath && (
        <Folded title="Hidden arguments and approval" open={Boolean(step.configuration.layer)}>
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
