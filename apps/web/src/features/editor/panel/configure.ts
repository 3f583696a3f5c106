import type { Step } from "@slotwork/core/graph";

/** Changes settings of the step that is open in the panel. */
export type Configure = (patch: Partial<Step["configuration"]>) => void;
