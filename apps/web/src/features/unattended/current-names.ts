import { mapKeys } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { findField } from "@slotwork/core/parameter";
import type { TriggerSettings } from "@slotwork/core/trigger";

type ByParameter = Pick<TriggerSettings, "inputs" | "assignees" | "map">;

/** A value that was given under a parameter's former name is shown, and next sent, under its new one. */
export function withCurrentNames<Settings extends ByParameter>(settings: Settings, fields: readonly Field[]): Settings {
  const renamed = <T>(byName: Record<string, T> | undefined): Record<string, T> | undefined =>
    byName && mapKeys(byName, (name) => findField(fields, name)?.name ?? name);
  return {
    ...settings,
    inputs: renamed(settings.inputs),
    assignees: renamed(settings.assignees),
    map: renamed(settings.map),
  };
}
