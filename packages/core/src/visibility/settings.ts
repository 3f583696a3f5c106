import equal from "fast-deep-equal";
import type { Issue, KeyPath } from "../common/errors.ts";
import { formatPath } from "../common/errors.ts";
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
  /** A context's manager set it, so it applies only if it tightens. */
  byManager?: true;
}

/** `unusable` and `gap` make the tool unavailable. A contradicted `lock`, or a manager's loosening, only stops the layer from being saved. */
export interface LayerProblem extends Issue {
  kind: "unusable" | "gap" | "lock";
  layer: LayerLabel;
}

export const DEFINITION: LayerLabel = { kind: "definition", name: "definition" };
export const NARROWING_FIELDS = ["enum", "minimum", "maximum", "pattern", "maxLength", "maxItems", "under"];
/** What decides a parameter's value. A lock on one of these holds for all that is inside the parameter. */
export const VALUE_SLOTS = ["enabled", "default"];

/** `default` and `bind` compete to supply the value, so they share one slot. */
function slotOf(field: string): string {
  return field === "bind" ? "default" : field;
}

export function wouldLoosen(layer: LayerLabel): string {
  return `This would undo what ${describeLayer(layer)} set. A manager may only tighten.`;
}

/** The fields of one tool or one parameter, as layer after layer sets them. */
export class Settings {
  readonly all: Setting[] = [];
  /** What was set on a top-level parameter and on all that is inside it, in order. */
  private readonly history: Setting[];
  private readonly locks = new Map<string, Pick<Setting, "layer" | "byManager">[]>();

  constructor(
    private readonly problems: LayerProblem[],
    /** What a lock pins where no layer has set the field. */
    private readonly unset: JsonObject,
    private readonly slots: readonly string[],
    private readonly parent?: Settings,
  ) {
    this.history = parent?.history ?? [];
  }

  /** The setting that holds. Asking for `default` also finds a `bind`. */
  current(field: string): Setting | undefined {
    return this.all.findLast((setting) => setting.outcome === "applies" && slotOf(setting.field) === slotOf(field));
  }

  applying(field: string): Setting[] {
    return this.all.filter((setting) => setting.outcome === "applies" && setting.field === field);
  }

  /** `managed` has the paths of the layer's fields that a manager set. */
  apply(
    fields: Readonly<Record<string, Json | undefined>>,
    layer: LayerLabel,
    rulePath: KeyPath,
    managed?: readonly string[],
  ): void {
    const isManaged = (path: KeyPath): boolean => managed?.includes(formatPath(path)) ?? false;
    const given = Object.entries(fields).filter((entry): entry is [string, Json] => entry[1] !== undefined);
    for (const [field, value] of given) {
      const path = [...rulePath, ...field.split(".")];
      this.set({ field, value, layer, path, outcome: "applies", ...(isManaged(path) && { byManager: true }) });
    }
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
    // A parameter is also locked by its tool's rule.
    const byManager = isManaged([...rulePath, "locked"]) || isManaged([...rulePath.slice(0, 2), "locked"]) || undefined;
    for (const slot of pinned.filter((candidate) => !NARROWING_FIELDS.includes(candidate)))
      this.locks.set(slot, [...(this.locks.get(slot) ?? []), { layer, byManager }]);
  }

  /** Whether its value is locked, or no earlier than those of all that hold it. */
  holdsOverParents(): boolean {
    const supplier = this.current("default");
    if (!supplier || this.locks.has("default")) return supplier !== undefined;
    const later = this.history.slice(this.history.indexOf(supplier)).filter(({ layer }) => layer !== supplier.layer);
    for (let holder = this.parent; holder; holder = holder.parent)
      if (later.includes(holder.current("default") as Setting)) return false;
    return true;
  }

  /** Off, whatever any lock says. */
  turnOff(layer: LayerLabel, path: KeyPath): void {
    this.withdraw("enabled", () => true);
    this.all.push({ field: "enabled", value: false, layer, path, outcome: "applies" });
  }

  /** Withdraws settings of one slot. The latest of the others then holds. */
  withdraw(slot: string, isWithdrawn: (setting: Setting) => boolean, refusedBy?: LayerLabel): void {
    const candidates = this.all.filter((setting) => slotOf(setting.field) === slot && setting.outcome !== "refused");
    for (const setting of candidates)
      Object.assign(
        setting,
        isWithdrawn(setting) && refusedBy ? { outcome: "refused", refusedBy } : { outcome: "overridden" },
      );
    const holding = candidates.findLast((setting) => !isWithdrawn(setting));
    if (holding) holding.outcome = "applies";
  }

  /** A manager's lock holds against other managers, and not against an admin. */
  private lockAgainst(setting: Setting): LayerLabel | undefined {
    const slot = slotOf(setting.field);
    const lock = this.locks.get(slot)?.find(({ byManager }) => !byManager || setting.byManager)?.layer;
    if (lock && lock !== setting.layer) return lock;
    const isInsideHidden = VALUE_SLOTS.includes(slot) && this.parent?.hidingsBefore(setting).length;
    return isInsideHidden ? this.parent?.lockAgainst(setting) : undefined;
  }

  /** What a slot would be if the managers of this setting's layer had set nothing. */
  private before({ layer }: Setting, slot: string): Setting | undefined {
    return this.all.findLast(
      (other) =>
        slotOf(other.field) === slot && other.outcome !== "refused" && !(other.byManager && other.layer === layer),
    );
  }

  /** The settings that hide it, or what holds it, before this one. */
  private hidingsBefore(setting: Setting): Setting[] {
    const earlier = this.before(setting, "enabled");
    return [...(earlier?.value === false ? [earlier] : []), ...(this.parent?.hidingsBefore(setting) ?? [])];
  }

  /** The layer whose word this setting would loosen. */
  private loosenedBy(setting: Setting): LayerLabel | undefined {
    const { field, value } = setting;
    const earlier = this.before(setting, slotOf(field));
    if (field === "approval") return value === false && earlier?.value ? earlier.layer : undefined;
    if (field.startsWith("options."))
      return Number(value) > Number(earlier?.value ?? own(this.unset, field))
        ? (earlier?.layer ?? DEFINITION)
        : undefined;
    if (!VALUE_SLOTS.includes(slotOf(field))) return undefined;
    const hidings = this.hidingsBefore(setting).map(({ layer }) => layer);
    const byAdmin = hidings.find(isAdminLayer);
    // Under an admin's hiding an author's word is withdrawn, so agreeing with it is no excuse.
    const repeats =
      earlier?.field === field && equal(earlier.value, value) && (!byAdmin || isAdminLayer(earlier.layer));
    return repeats ? undefined : (byAdmin ?? hidings[0]);
  }

  private refuse(setting: Setting, refusedBy: LayerLabel, message: string, kind: LayerProblem["kind"] = "lock"): void {
    this.all.push({ ...setting, outcome: "refused", refusedBy });
    this.problems.push({ kind, layer: setting.layer, path: setting.path, message });
  }

  private set(setting: Setting): void {
    const { field, value } = setting;
    const previous = NARROWING_FIELDS.includes(field) ? undefined : this.current(field);
    const loosened = setting.byManager && this.loosenedBy(setting);
    if (loosened) {
      // If an author's hiding simply won, any author could get round a manager's value by hiding it too.
      const isRival =
        !isAdminLayer(loosened) && (slotOf(field) === "default" || (field === "enabled" && value === false));
      this.refuse(setting, loosened, wouldLoosen(loosened), isRival ? "unusable" : "lock");
      return;
    }
    // Conditions for approval add up, and no lock keeps one from being added to another.
    const asksMore = field === "approval" && value !== false && Boolean(previous?.value);
    const lock = asksMore && (value !== true || previous?.value !== true) ? undefined : this.lockAgainst(setting);
    if (lock) {
      const agrees = previous
        ? previous.field === field && equal(previous.value, value)
        : equal(own(this.unset, field), value);
      if (!agrees)
        this.refuse(setting, lock, `This is locked by ${describeLayer(lock)}. A later context may only narrow it.`);
      return;
    }
    if (previous && !(asksMore && value !== true))
      for (const earlier of this.applying(previous.field)) earlier.outcome = "overridden";
    this.all.push(setting);
    this.history.push(setting);
  }
}
