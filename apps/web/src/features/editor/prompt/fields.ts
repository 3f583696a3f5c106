import type { GraphDocument, Scope, Shapes, Step } from "@slotwork/core/graph";
import { EXPECTATIONS_STEP, FAILURE_FIELD, findStep, guardedSteps } from "@slotwork/core/graph";
import type { Shape, ValueKind } from "@slotwork/core/schema";
import { fieldNamesOf, followField, kindOfShape } from "@slotwork/core/schema";
import type { Chip } from "@slotwork/core/template";

export const KIND_TITLES: Record<ValueKind, string> = {
  text: "Text",
  number: "Number",
  boolean: "Yes or no",
  date: "Date",
  list: "List",
  object: "Group",
  unknown: "Field",
};

export interface FieldChoice {
  field: NonNullable<Chip["field"]>;
  kind: ValueKind;
}

const MOST_FIELDS = 60;
const DEEPEST = 4;

/** The shallow ones first. Of a list, the first item stands for any. */
function fieldsOfShape(start: Shape): FieldChoice[] {
  const found = [{ field: [] as FieldChoice["field"], shape: start }];
  for (const { field, shape } of found) {
    const keys = field.length === DEEPEST ? [] : kindOfShape(shape) === "list" ? [0] : fieldNamesOf(shape);
    for (const key of keys.slice(0, Math.max(0, MOST_FIELDS + 1 - found.length)))
      found.push({ field: [...field, key], shape: followField(shape, [key]).shape });
  }
  return found.slice(1).map(({ field, shape }) => ({ field, kind: kindOfShape(shape) }));
}

/** The fields that a chip in `step` can take. */
export function fieldsOfChip(
  { document, scopeId }: { document: GraphDocument; scopeId: string },
  shapes: Shapes,
  step: Step,
  chip: Chip,
): FieldChoice[] {
  const fields = fieldsOfShape(shapes.ofSource(chip, step));
  const canFail = chip.type === "in" && guardedSteps(document, scopeId).has(chip.path);
  return canFail && !fields.some(({ field }) => String(field) === FAILURE_FIELD)
    ? [...fields, { field: [FAILURE_FIELD], kind: "text" }]
    : fields;
}

/** The step that a template is in. A case's expectations are in none of the graph's own. */
export function stepAround(scope: Scope, stepId: string): Step | undefined {
  return stepId === EXPECTATIONS_STEP.id ? EXPECTATIONS_STEP : findStep(scope, stepId);
}
