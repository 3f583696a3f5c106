import equal from "fast-deep-equal";
import type { Json } from "../common/json.ts";
import type { LayerLabel } from "../layer/layer.ts";
import { describeLayer, isAdminLayer } from "../layer/layer.ts";
import type { Narrowing } from "../parameter/metadata.ts";
import { narrowingProblem } from "../parameter/values.ts";
import { typesOf } from "../schema/walk.ts";
import { argumentProblem, propertiesOf } from "../signature/parameters.ts";
import type { Signature } from "../signature/signature.ts";
import type { LayerProblem, Setting, Settings } from "./settings.ts";

export type ValueSource = { layer: LayerLabel } & ({ default: Json; bind?: undefined } | { bind: string });

export interface ResolvedParameter {
  name: string;
  /** The name after `rename`. */
  exposedName: string;
  enabled: boolean;
  /** Whether the tool must get a value, from whomever. */
  required: boolean;
  source?: ValueSource;
  narrowing: Narrowing;
  /** For a list, `enum` narrows its items. */
  narrowsItems: boolean;
  description?: string;
  locked: boolean;
  settings: Setting[];
}

type Report = (setting: Setting, message: string, kind?: LayerProblem["kind"]) => void;

export function isNarrowed({ narrowing }: ResolvedParameter): boolean {
  return Object.keys(narrowing).length > 0;
}

export function narrowedValueProblem(
  parameter: Pick<ResolvedParameter, "narrowing" | "narrowsItems">,
  value: Json,
): string | undefined {
  if (!parameter.narrowsItems) return narrowingProblem(parameter.narrowing, value);
  if (!Array.isArray(value) || value.length === 0) return "Expected a list of at least one value.";
  return value.map((item) => narrowingProblem(parameter.narrowing, item)).find(Boolean);
}

function resolveBounds(signature: Signature, name: string, settings: Settings, report: Report): Narrowing {
  const [minimums, maximums] = [settings.applying("minimum"), settings.applying("maximum")];
  const last = settings.all.findLast(({ field }) => field === "minimum" || field === "maximum");
  if (!last) return {};
  const schema = propertiesOf(signature).get(name) ?? {};
  const types = typesOf(schema, signature.schema);
  if (!types.has("number") && !types.has("integer"))
    report(last, `"${name}" is not a number, so it has no ${last.field}.`);
  const values = (list: Setting[], ownBound: Json | undefined): number[] =>
    [...list.map(({ value }) => value), ownBound].filter((bound) => typeof bound === "number");
  const minimum = Math.max(...values(minimums, schema.minimum));
  const maximum = Math.min(...values(maximums, schema.maximum));
  const empty = types.has("number") ? minimum > maximum : Math.ceil(minimum) > Math.floor(maximum);
  const excluded =
    (typeof schema.exclusiveMinimum === "number" && maximum <= schema.exclusiveMinimum) ||
    (typeof schema.exclusiveMaximum === "number" && minimum >= schema.exclusiveMaximum);
  if (empty || excluded) report(last, `This narrows "${name}" to nothing: no number fits all its bounds.`);
  return { ...(minimums.length > 0 ? { minimum } : {}), ...(maximums.length > 0 ? { maximum } : {}) };
}

function resolveNarrowing(
  signature: Signature,
  name: string,
  settings: Settings,
  report: Report,
): Pick<ResolvedParameter, "narrowing" | "narrowsItems"> {
  const bounds = resolveBounds(signature, name, settings, report);
  const enums = settings.applying("enum");
  const last = enums.at(-1);
  if (!last) return { narrowing: bounds, narrowsItems: false };
  const lists = enums.map(({ value }) => value as Json[]);
  const types = typesOf(propertiesOf(signature).get(name) ?? {}, signature.schema);
  types.delete("null");
  const narrowsItems = types.size === 1 && types.has("array") && !lists.flat().some(Array.isArray);
  const members = [...new Map((lists[0] ?? []).map((member) => [JSON.stringify(member), member])).values()].filter(
    (member) =>
      lists.every((list) => list.some((other) => equal(other, member))) &&
      !narrowingProblem(bounds, member) &&
      !argumentProblem(signature, name, narrowsItems ? [member] : member),
  );
  if (members.length === 0)
    report(last, `This narrows "${name}" to nothing: none of these values fits the tool and the other layers.`);
  return { narrowing: { ...bounds, enum: members }, narrowsItems };
}

function resolveSource(name: string, settings: Settings, report: Report): Setting | undefined {
  const visibility = settings.all.filter((setting) => setting.field === "enabled" && setting.outcome !== "refused");
  const holding = visibility.at(-1);
  if (holding?.value !== false) {
    const bind = settings.applying("bind").at(0);
    const hidings = visibility.filter(({ value }) => value === false);
    if (bind && hidings.length === 0)
      report(bind, `"bind" supplies a hidden parameter. Set enabled = false on "${name}" too.`);
    // An admin's binding that leans on the author's hiding would otherwise be dropped by whoever shows the parameter.
    else if (bind && holding && isAdminLayer(bind.layer) && !hidings.some(({ layer }) => isAdminLayer(layer)))
      report(holding, `"${name}" is bound by ${describeLayer(bind.layer)}, so it cannot be shown.`);
    settings.withdrawValues((setting) => setting.field === "bind");
  } else if (isAdminLayer(holding.layer)) {
    // Otherwise an author could choose the very value that an admin took out of the model's hands.
    settings.withdrawValues(({ layer }) => layer.kind !== "definition" && !isAdminLayer(layer), holding.layer);
  }
  return settings.current("default");
}

export function resolveParameter(
  signature: Signature,
  name: string,
  isRequired: boolean,
  settings: Settings,
  problems: LayerProblem[],
): ResolvedParameter {
  const report: Report = ({ layer, path }, message, kind = "unusable") => problems.push({ kind, layer, path, message });
  const narrowed = resolveNarrowing(signature, name, settings, report);
  const supplier = resolveSource(name, settings, report);
  const hiding = settings.current("enabled");
  const enabled = hiding?.value !== false;
  // Leaving a narrowed parameter out often means "all", so it may not be left out.
  const required = isRequired || Object.keys(narrowed.narrowing).length > 0;

  if (supplier?.field === "default" && narrowed.narrowing.enum?.length !== 0) {
    const problem = narrowedValueProblem(narrowed, supplier.value) ?? argumentProblem(signature, name, supplier.value);
    const blamed = settings.all.findLast(
      (setting) => setting === supplier || ["enum", "minimum", "maximum"].includes(setting.field),
    );
    if (problem)
      report(
        blamed ?? supplier,
        `The default of "${name}", from ${describeLayer(supplier.layer)}, does not fit. ${problem}`,
      );
  }
  if (supplier?.field === "bind" && String(supplier.value).startsWith("caller:")) {
    const types = typesOf(propertiesOf(signature).get(name) ?? {}, signature.schema);
    if (types.size > 0 && !types.has("string"))
      report(supplier, `"${supplier.value}" gives text, and "${name}" does not take text.`);
  }
  if (hiding && !enabled && required && !supplier) {
    report(hiding, `"${name}" is required and hidden, so it needs a "default" or a "bind".`, "gap");
  }
  return {
    name,
    exposedName: (settings.current("rename")?.value as string | undefined) ?? name,
    enabled,
    required,
    source: supplier && {
      layer: supplier.layer,
      ...(supplier.field === "bind" ? { bind: String(supplier.value) } : { default: supplier.value }),
    },
    ...narrowed,
    description: settings.current("description")?.value as string | undefined,
    locked: settings.current("locked")?.value === true,
    settings: settings.all,
  };
}
