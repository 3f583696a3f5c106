import equal from "fast-deep-equal";
import type { Issue, KeyPath } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { own } from "../common/json.ts";
import type { LayerLabel } from "../layer/layer.ts";
import { describeLayer, isAdminLayer } from "../layer/layer.ts";

/** One field as one layer set it. */
export interface Setting {
  field: string;
  value: Json;
  layer: LayerLabel;
  /** Where it stands in that layer. */
  path: KeyPath;
  /** `refused`: a lock, or an admin's hiding, kept it from applying. */
  outcome: "applies" | "overridden" | "refused";
  /** The layer that refused it. */
  refusedBy?: LayerLabel;
}

/** `unusable` and `gap` make the tool unavailable. A contradicted `lock` only stops the layer from being saved. */
export interface LayerProblem extends Issue {
  kind: "unusable" | "gap" | "lock";
  layer: LayerLabel;
}

const NARROWING_FIELDS = ["enum", "minimum", "maximum"];

/** `default` and `bind` compete to supply the value, so they share one slot. */
function slotOf(field: string): string {
  return field === "bind" ? "default" : field;
}

/** The fields of one tool or one parameter, as layer after layer sets them. */
export class Settings {
  readonly all: Setting[] = [];
  private readonly locks = new Map<string, LayerLabel>();

  constructor(
    private readonly problems: LayerProblem[],
    /** What a lock pins where no layer has set the field. */
    private readonly unset: JsonObject,
    private readonly slots: readonly string[],
  ) {}

  /** The setting that holds. Asking for `default` also finds a `bind`. */
  current(field: string): Setting | undefined {
    return this.all.findLast((setting) => setting.outcome === "applies" && slotOf(setting.field) === slotOf(field));
  }

  applying(field: string): Setting[] {
    return this.all.filter((setting) => setting.outcome === "applies" && setting.field === field);
  }

  apply(fields: Readonly<Record<string, Json | undefined>>, layer: LayerLabel, rulePath: KeyPath): void {
    const given = Object.entries(fields).filter((entry): entry is [string, Json] => entry[1] !== undefined);
    for (const [field, value] of given)
      this.set({ field, value, layer, path: [...rulePath, ...field.split(".")], outcome: "applies" });
    if (fields.locked !== true) return;
    if (!isAdminLayer(layer)) {
      this.problems.push({
        kind: "unusable",
        layer,
        path: [...rulePath, "locked"],
        message: 'Only the team layer and contexts may set "locked".',
      });
      return;
    }
    // A lock pins what its rule says. A rule that says nothing else pins everything as it stands.
    const pinned = given.length > 1 ? given.map(([field]) => slotOf(field)) : [...this.slots, "locked"];
    for (const slot of pinned)
      if (!NARROWING_FIELDS.includes(slot) && !this.locks.has(slot)) this.locks.set(slot, layer);
  }

  /** Withdraws settings of the value's slot. The latest of the others then holds. */
  withdrawValues(isWithdrawn: (setting: Setting) => boolean, refusedBy?: LayerLabel): void {
    const candidates = this.all.filter(
      (setting) => slotOf(setting.field) === "default" && setting.outcome !== "refused",
    );
    for (const setting of candidates)
      Object.assign(
        setting,
        isWithdrawn(setting) && refusedBy ? { outcome: "refused", refusedBy } : { outcome: "overridden" },
      );
    const holding = candidates.findLast((setting) => !isWithdrawn(setting));
    if (holding) holding.outcome = "applies";
  }

  private set(setting: Setting): void {
    const { field, value, layer } = setting;
    const previous = NARROWING_FIELDS.includes(field) ? undefined : this.current(field);
    const lock = this.locks.get(slotOf(field));
    if (lock && lock !== layer) {
      const agrees = previous
        ? previous.field === field && equal(previous.value, value)
        : equal(own(this.unset, field), value);
      if (agrees) return;
      this.all.push({ ...setting, outcome: "refused", refusedBy: lock });
      this.problems.push({
        kind: "lock",
        layer,
        path: setting.path,
        message: `This is locked by ${describeLayer(lock)}. A later context may only narrow it.`,
      });
      return;
    }
    if (previous) previous.outcome = "overridden";
    this.all.push(setting);
  }
}
