import type { Step, StepOf, StepType } from "@slotwork/core/graph";

/** Changes settings of the step that is open in the panel. */
export type Configure = (patch: Partial<Step["configuration"]>) => void;

export interface SettingsProps<Type extends StepType> {
  step: StepOf<Type>;
  configure: Configure;
}
