import type { JsonObject } from "@slotwork/core/common";
import { filterKeys, isObject, mapKeys, uniqueName } from "@slotwork/core/common";
import { configureStep, renameFieldInChips } from "@slotwork/core/edit";
import { fieldOf } from "@slotwork/core/parameter";
import { PlusIcon, XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useStepSetAside } from "@/features/editor/state/set-aside";
import { useGraphEditor } from "@/features/editor/state/store";
import { useStableKeys } from "@/lib/stable-keys";
import { Button, IconButton } from "@/ui/button";
import { Labelled, Select } from "@/ui/form";
import { ArgumentEditor } from "./argument-editor";
import type { SettingsProps } from "./configure";
import { FieldName } from "./field-name";

function BuiltFields({
  step: { id: stepId },
  configure,
  value,
}: SettingsProps<"compose"> & { value: JsonObject }): ReactNode {
  const editor = useGraphEditor();
  const names = Object.keys(value);
  const keys = useStableKeys(names, Object.values(value));
  const rename = (from: string, to: string): void =>
    editor.edit((document, scopeId) => {
      const renamed = configureStep(document, scopeId, stepId, {
        value: mapKeys(value, (name) => (name === from ? to : name)),
      });
      return renameFieldInChips(renamed, { scopeId, stepId, field: [from] }, to);
    });
  return (
    <>
      {[...names.entries()].map(([position, name]) => (
        <fieldset
          key={keys[position]}
          aria-label={`Field ${name}`}
          className="grid min-w-0 grid-cols-[2fr_3fr_auto] items-start gap-2"
        >
          <FieldName name={name} names={names} onName={(next) => rename(name, next)} />
          <ArgumentEditor
            bare
            stepId={stepId}
            field={fieldOf(`Value of ${name}`, { type: "json" })}
            value={value[name]}
            onValue={(next) => configure({ value: { ...value, [name]: next === undefined ? "" : next } })}
          />
          <IconButton
            label={`Remove ${name}`}
            icon={XIcon}
            onClick={() => configure({ value: filterKeys(value, (other) => other !== name) })}
          />
        </fieldset>
      ))}
      <Button
        small
        variant="ghost"
        className="self-start"
        onClick={() => configure({ value: { ...value, [uniqueName("field", (name) => names.includes(name))]: "" } })}
      >
        <PlusIcon />
        Add a field
      </Button>
    </>
  );
}

export function ComposeSettings({ step, configure }: SettingsProps<"compose">): ReactNode {
  const { prompt, value } = step.configuration;
  const kind = value === undefined ? "text" : "json";
  const settingsFor = useStepSetAside(step, "output", kind, { prompt, value });
  const choose = (next: typeof kind): void => {
    const earlier = settingsFor(
      next,
      (prompt !== "" || Object.keys(value ?? {}).length > 0) &&
        "What it had was for the other output. Choose that again, or undo, to get it back.",
    );
    configure(earlier ?? { prompt: "", value: next === "json" ? {} : undefined });
  };
  return (
    <>
      <Labelled label="Output">
        <Select
          value={kind}
          options={[
            ["text", "Text"],
            ["json", "JSON"],
          ]}
          onValue={choose}
        />
      </Labelled>
      {isObject(value) ? (
        <BuiltFields step={step} configure={configure} value={value} />
      ) : (
        value !== undefined && (
          <ArgumentEditor
            stepId={step.id}
            field={fieldOf("What it builds", { type: "json" })}
            value={value}
            onValue={(next) => configure({ value: next === undefined ? "" : next })}
          />
        )
      )}
    </>
  );
}
