import { formatIssue } from "../common/errors.ts";
import { describeLayer, isAdminLayer, isKnownAtOnce } from "../layer/layer.ts";
import { typesOf } from "../schema/walk.ts";
import { argumentProblem } from "../signature/parameters.ts";
import type { Place } from "../signature/places.ts";
import type { Signature } from "../signature/signature.ts";
import { isNeededForInside, narrowingIssues, typesAround, visiblePart } from "./inside.ts";
import type { ParameterSettings } from "./parameter-settings.ts";
import type { Report } from "./resolve-narrowing.ts";
import { isNarrowed, narrowedValueProblem, resolveNarrowing } from "./resolve-narrowing.ts";
import type { Inside, ResolvedParameter } from "./resolved-parameter.ts";
import { keyOf, nestedIn } from "./resolved-parameter.ts";
import type { LayerProblem, Setting, Settings } from "./settings.ts";
import { NARROWING_FIELDS, VALUE_SLOTS, wouldLoosen } from "./settings.ts";

const isAuthors = ({ layer }: Setting): boolean => layer.kind !== "definition" && !isAdminLayer(layer);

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
    settings.withdraw("default", (setting) => setting.field === "bind");
  } else if (isAdminLayer(holding.layer)) {
    const given = settings.current("default");
    if (holding.byManager && given && isAuthors(given) && visibility.some((other) => isAuthors(other) && !other.value))
      report(holding, wouldLoosen(given.layer));
    // Otherwise an author could choose the very value that an admin took out of the model's hands.
    settings.withdraw("default", isAuthors, holding.layer);
  }
  return settings.current("default");
}

function checkSupplier(
  signature: Signature,
  place: Place,
  parameter: ResolvedParameter,
  supplier: Setting,
  report: Report,
): void {
  const { name, narrowing, settings } = parameter;
  if (supplier.field === "bind") {
    const types = typesOf(place.schema, signature.schema);
    if (isKnownAtOnce(String(supplier.value)) && types.size > 0 && !types.has("string"))
      report(supplier, `"${supplier.value}" gives text, and "${name}" does not take text.`);
    return;
  }
  if (narrowing.enum?.length === 0) return;
  const misfit = (problem: string): string =>
    `The default of "${name}", from ${describeLayer(supplier.layer)}, does not fit. ${problem}`;
  const nested = nestedIn(parameter);
  // One that rules inside it complete is checked whole at the gate.
  const isComplete = !nested.some(({ source }) => source);
  const problem =
    narrowedValueProblem(parameter, supplier.value) ??
    (isComplete ? argumentProblem(signature, name, supplier.value) : undefined);
  const blamed = settings.findLast((setting) => setting === supplier || NARROWING_FIELDS.includes(setting.field));
  const [inner] = narrowingIssues(parameter, visiblePart(parameter, supplier.value), [], { isComplete });
  if (problem) report(blamed ?? supplier, misfit(problem));
  // Either rule may be the one that is being saved.
  else if (inner)
    for (const setting of [supplier, ...nested.flatMap((child) => child.settings.slice(-1))])
      report(setting, misfit(formatIssue(inner)));
}

/** The parameters of one object. `hiddenBy` is the admin's setting that hides what holds them. */
export function resolveParameters(
  signature: Signature,
  siblings: readonly ParameterSettings[],
  problems: LayerProblem[],
  hiddenBy?: Setting,
): ResolvedParameter[] {
  const parameters = siblings.map((sibling) => resolveParameter(signature, sibling, problems, hiddenBy));
  for (const parameter of parameters) {
    const rename = parameter.settings.findLast(({ field, outcome }) => field === "rename" && outcome === "applies");
    const isTakenBy = (other: ResolvedParameter): boolean =>
      other !== parameter && [keyOf(other), other.enabled && other.exposedName].includes(parameter.exposedName);
    if (rename && parameter.enabled && parameters.some(isTakenBy))
      problems.push({
        kind: "unusable",
        layer: rename.layer,
        path: rename.path,
        message: `Another parameter already has the name "${parameter.exposedName}".`,
      });
  }
  return parameters;
}

function resolveInside(
  signature: Signature,
  { place, members, items }: ParameterSettings,
  problems: LayerProblem[],
  hiddenBy: Setting | undefined,
): Inside | undefined {
  if (!members && !items) return undefined;
  const inside = {
    members: members && resolveParameters(signature, [...members.values()], problems, hiddenBy),
    items: items && resolveParameter(signature, items, problems, hiddenBy),
  };
  return { ...inside, types: typesAround(inside, place.schema, signature.schema) };
}

function resolveParameter(
  signature: Signature,
  ruled: ParameterSettings,
  problems: LayerProblem[],
  hiddenBy: Setting | undefined,
): ResolvedParameter {
  const { place, settings } = ruled;
  const { name, keys } = place;
  const report: Report = ({ layer, path }, message, kind = "unusable") => problems.push({ kind, layer, path, message });
  const misplaced =
    place.isItems && settings.all.find(({ field }) => ["enabled", "default", "bind", "rename"].includes(field));
  if (misplaced)
    report(misplaced, `A list's items can only be narrowed. Set "${misplaced.field}" on "${place.parent?.name}".`);
  // An author may not reach into a value that an admin took out of the model's hands.
  if (hiddenBy) {
    const undone = settings.applying("enabled").find((setting) => isAuthors(setting) && !setting.value);
    if (undone && hiddenBy.byManager) report(hiddenBy, wouldLoosen(undone.layer));
    for (const slot of VALUE_SLOTS) settings.withdraw(slot, isAuthors, hiddenBy.layer);
  }
  const narrowed = resolveNarrowing(signature, place, settings, report);
  const supplier = resolveSource(name, settings, report);
  const hiding = settings.applying("enabled").find(({ value }) => value === false);
  const inside = resolveInside(signature, ruled, problems, hiding && isAdminLayer(hiding.layer) ? hiding : hiddenBy);
  const parameter: ResolvedParameter = {
    name,
    ...(place.parent && { keys }),
    exposedName: (settings.current("rename")?.value as string | undefined) ?? keys.at(-1) ?? name,
    enabled: !hiding,
    // Leaving a narrowed parameter out often means "all", so it may not be left out.
    required: place.required || isNarrowed(narrowed) || isNeededForInside(inside),
    source: supplier && {
      layer: supplier.layer,
      ...(supplier.field === "bind" ? { bind: String(supplier.value) } : { default: supplier.value }),
    },
    ...narrowed,
    description: settings.current("description")?.value as string | undefined,
    locked: settings.current("locked")?.value === true,
    settings: settings.all,
    ...(inside && { inside }),
    ...(place.parent && settings.holdsOverParents() && { overridesParent: true }),
  };
  const listed = inside && settings.applying("enum").at(-1);
  if (listed) report(listed, `"${name}" has rules inside it, so it cannot have a list of allowed values too.`);
  if (supplier) checkSupplier(signature, place, parameter, supplier, report);
  if (hiding && parameter.required && !supplier)
    report(hiding, `"${name}" is required and hidden, so it needs a "default" or a "bind".`, "gap");
  return parameter;
}
