import { withoutUndefined } from "@slotwork/core/common";
import { retypeStep } from "@slotwork/core/edit";
import type { StepHandlers, StepType } from "@slotwork/core/graph";
import { answerField, handleStep, STEP_KINDS, STEP_TYPES } from "@slotwork/core/graph";
import type { ReactNode } from "react";
import { useGraphEditor } from "@/features/editor/state/store";
import { Block, Code, Folded } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { CallSettings } from "./call-settings";
import { ComposeSettings } from "./compose-settings";
import type { Configure, SettingsProps } from "./configure";
import { GenerateSettings } from "./generate-settings";
import { ModelField, ModelTuning } from "./model-settings";
import { MetadataFields } from "./parameter-settings";
import { RouteSettings } from "./route-settings";

function PlanSettings({ step, configure }: SettingsProps<"plan">): ReactNode {
  return (
    <>
      <div className="grid grid-cols-2 items-start gap-3">
        <ModelField model={step.configuration.model} onModel={(model) => configure({ model })} />
        <Labelled label="Tasks run">
          <Select
            value={step.configuration.strategy ?? "parallel"}
            options={[
              ["parallel", "All at once"],
              ["sequential", "In order"],
              ["adaptive", "Replanning after each"],
            ]}
            onValue={(strategy) => configure({ strategy })}
          />
        </Labelled>
      </div>
      <ModelTuning settings={step.configuration} configure={configure} />
    </>
  );
}

function AskSettings({ step, configure }: SettingsProps<"ask">): ReactNode {
  return (
    <Block title="The answer">
      <MetadataFields
        field={answerField(step)}
        metadata={step.configuration.answer ?? {}}
        defaultHint="Stands in for an answer that is left empty."
        onPatch={(patch) => configure({ answer: withoutUndefined({ ...step.configuration.answer, ...patch }) })}
      />
    </Block>
  );
}

function PlaceholderSettings({ step }: SettingsProps<"placeholder">): ReactNode {
  const editor = useGraphEditor();
  return (
    <>
      <Labelled label="Turn it into" hint={step.configuration.reason}>
        <Select
          acts
          value=""
          options={[["", "Choose…"], ...STEP_TYPES.map((type) => [type, STEP_KINDS[type].title] as const)]}
          onValue={(type) =>
            editor.edit((document, scopeId) => retypeStep(document, scopeId, step.id, type as StepType))
          }
        />
      </Labelled>
      <Folded title="Its original data">
        <Code label="Original data" value={step.configuration.original} />
      </Folded>
    </>
  );
}

const SETTINGS: StepHandlers<[Configure], ReactNode> = {
  compose: (step, configure) => <ComposeSettings step={step} configure={configure} />,
  generate: (step, configure) => <GenerateSettings step={step} configure={configure} />,
  plan: (step, configure) => <PlanSettings step={step} configure={configure} />,
  ask: (step, configure) => <AskSettings step={step} configure={configure} />,
  call: (step, configure) => <CallSettings step={step} configure={configure} />,
  route: (step, configure) => <RouteSettings step={step} configure={configure} />,
  placeholder: (step, configure) => <PlaceholderSettings step={step} configure={configure} />,
};

/** What a step has beside its prompt. */
export function StepSettings({ step, configure }: SettingsProps<StepType>): ReactNode {
  return handleStep(SETTINGS, step, configure);
}
