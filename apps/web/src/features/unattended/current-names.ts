import type { Field } from "@slotwork/core/parameter";
import { byCurrentNames } from "@slotwork/core/parameter";
import type { TriggerSettings } from "@slotwork/core/trigger";

type ByParameter = Pick<TriggerSettings, "inputs" | "assignees" | "map">;

/** A value that was given under a parameter's former name is shown, and next sent, under its new one. */
export function withCurrentNames<Settings extends ByParameter>(settings: Settings, fields: readonly Field[]): Settings {
  return {
    ...settings,
    inputs: byCurrentNames(fields, settings.inputs),
    assignees: byCurrentNames(fields, settings.assignees),
    map: byCurrentNames(fields, settings.map),
  };
}
