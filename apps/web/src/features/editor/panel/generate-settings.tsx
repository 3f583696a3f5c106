import { withoutUndefined } from "@slotwork/core/common";
import { MEDIA } from "@slotwork/core/connection";
import type { ReactNode } from "react";
import { PromptEditor } from "@/features/editor/prompt/prompt-editor";
import { useStepSetAside } from "@/features/editor/state/set-aside";
import { Folded } from "@/ui/display";
import { Input, Labelled, Select } from "@/ui/form";
import type { SettingsProps } from "./configure";
import { ModelField, ModelTuning } from "./model-settings";
import { OutputFields } from "./output-fields";

export function GenerateSettings({ step, configure }: SettingsProps<"generate">): ReactNode {
  const { model, system, output = { type: "text" } } = step.configuration;
  const outputFor = useStepSetAside(step, "output", output.type, output);
  const chooseOutput = (type: typeof output.type): void => {
    const dropped = Object.keys(output).filter((key) => key !== "type");
    const notice = `Its ${dropped.join(" and ")} was for the other output. Choose that again, or undo, to get it back.`;
    const next = outputFor(type, dropped.length > 0 && notice) ?? { type };
    configure({ output: type === "text" ? undefined : next });
  };
  return (
    <>
      <div className="grid grid-cols-[3fr_2fr] items-start gap-3">
        <ModelField
          model={model}
          medium={MEDIA.find((medium) => medium === output.type)}
          onModel={(next) => configure({ model: next })}
        />
        <Labelled label="Output">
          <Select
            value={output.type}
            options={[
              ["text", "Text"],
              ["json", "JSON"],
              ["image", "An image"],
              ["speech", "Speech"],
            ]}
            onValue={chooseOutput}
          />
        </Labelled>
      </div>
      {output.type === "json" && <OutputFields stepId={step.id} schema={output.schema} />}
      {output.type === "speech" && (
        <Labelled label="Voice">
          <Input
            placeholder="The provider's default"
            value={output.voice ?? ""}
            onChange={(event) =>
              configure({ output: withoutUndefined({ ...output, voice: event.target.value || undefined }) })
            }
          />
        </Labelled>
      )}
      <Folded title="System prompt" open={Boolean(system)}>
        <PromptEditor
          label="System prompt"
          stepId={step.id}
          value={system ?? ""}
          onValue={(text) => configure({ system: text || undefined })}
        />
      </Folded>
      <ModelTuning settings={step.configuration} configure={configure} />
    </>
  );
}
