import type { Json } from "../common/json.ts";
import { isObject, mapValues, own } from "../common/json.ts";
import type { Field, ParameterMetadata } from "../parameter/metadata.ts";
import { fieldOf } from "../parameter/metadata.ts";
import { PARAMETER_KINDS } from "../parameter/parameter-kinds.ts";
import type { Shape, ValueKind } from "../schema/shape.ts";
import { fieldNamesOf, followField, kindOfShape, shapeOfSchema, shapeOfValue, UNKNOWN_SHAPE } from "../schema/shape.ts";
import type { Schema } from "../schema/walk.ts";
import { jsonTypeOf, omitKeywords } from "../schema/walk.ts";
import type { Chip } from "../template/chip.ts";
import { loneChip } from "../template/parse.ts";
import { EXPECTATIONS_STEP, OUTPUT_CHIP } from "./case.ts";
import { guardedSteps, lastSteps } from "./dependencies.ts";
import type { GraphDocument } from "./document.ts";
import { subgraphAt } from "./mentions.ts";
import { scopeOf, stepsById } from "./scopes.ts";
import type { Step, StepHandlers, StepOf } from "./step.ts";
import { handleStep, loopOf } from "./step.ts";

/** What is known beyond the document. */
export interface ShapeSources {
  /** The `outputSchema` of a step's tool. */
  toolOutput?: (step: StepOf<"call">) => Schema | undefined;
  /** What a step gave in the last run, for one whose settings do not say. */
  lastOutput?: (step: Step) => Json | undefined;
}

const plain = (schema: Schema): Shape => ({ schema, root: {} });
const NUMBER = plain({ type: "integer" });
const FAILED_ITEM: Schema = {
  type: "object",
  properties: { error: { type: "string" } },
  required: ["error"],
  additionalProperties: false,
};
/** Deeper than this a shape counts as unknown, so that a chain of steps or subgraphs cannot make it costly. */
const DEEPEST = 8;
/** JSON that is built from one output many times over would have a schema of exponential size. */
const LARGEST = 5000;

const sizes = new WeakMap<object, number>();

function sizeOf(value: Json): number {
  if (typeof value !== "object" || value === null) return 1;
  if (!sizes.has(value))
    sizes.set(
      value,
      Object.values(value).reduce<number>((sum, child) => sum + sizeOf(child), 1),
    );
  return sizes.get(value) as number;
}

/** Text may be JSON, and a file has facts of its own, so neither has a known shape. */
function shapeOfField(field: Field): Shape {
  const { takesText, takesFile, schema } = PARAMETER_KINDS[field.type];
  // Its choices and bounds may be hidden, and a graph's output schema is shown to models.
  const item = takesText || takesFile ? {} : omitKeywords(schema(field), ["enum", "minimum", "maximum"]);
  return plain(field.list ? { type: "array", items: item } : item);
}

/** What the values in one scope are known to be like, before it runs. */
export class Shapes {
  constructor(
    private readonly document: GraphDocument,
    private readonly scopeId: string,
    private readonly sources: ShapeSources = {},
    /** Shared with the subgraphs that this scope calls, so that each step is looked at once. */
    private readonly search = { depth: 0, results: new Map<Step, Shape>() },
  ) {}

  /** Of the value that a chip in `step` names, before its field is taken. */
  ofSource({ type, path }: Chip, step: Step): Shape {
    if (type === "param")
      return shapeOfField(fieldOf(path, own(scopeOf(this.document, this.scopeId).metadata.parameters, path)));
    if (type === "in" && path === OUTPUT_CHIP.path) return step === EXPECTATIONS_STEP ? this.ofOutput() : UNKNOWN_SHAPE;
    const source = type === "in" ? stepsById(this.document, this.scopeId).get(path) : undefined;
    if (source) return this.ofStep(source);
    if (type !== "loop") return UNKNOWN_SHAPE;
    if (path !== "item") return path === "last" ? this.ofResult(step) : NUMBER;
    const list = loopOf(step).each?.in;
    if (Array.isArray(list)) return UNKNOWN_SHAPE;
    const chip = loneChip(list);
    if (!chip || chip.type === "loop") return UNKNOWN_SHAPE;
    return followField(this.ofSource(chip, step), [...(chip.field ?? []), 0]).shape;
  }

  ofChip(chip: Chip, step: Step): Shape {
    const mayBeFailure = chip.type === "in" && !chip.field && guardedSteps(this.document, this.scopeId).has(chip.path);
    return mayBeFailure ? UNKNOWN_SHAPE : followField(this.ofSource(chip, step), chip.field ?? []).shape;
  }

  /** Of JSON with templates in it. A lone chip may fill as nothing, and its key is then left out. */
  ofTemplate(value: Json, step: Step): Shape {
    if (typeof value === "string") {
      const chip = loneChip(value);
      return chip && value === value.trim() ? this.ofChip(chip, step) : UNKNOWN_SHAPE;
    }
    if (!isObject(value)) return plain({ type: jsonTypeOf(value) });
    const children = mapValues(value, (child) => {
      const { schema, root } = this.ofTemplate(child, step);
      // Definitions stay with the schema that they came in.
      return root.$defs ? {} : schema;
    });
    const properties = sizeOf(children) > LARGEST ? mapValues(children, () => ({})) : children;
    return plain({ type: "object", properties, additionalProperties: false });
  }

  /** Space around a lone chip does not count in a condition. */
  kindOfOperand(operand: Json, step: Step): ValueKind {
    const chip = loneChip(operand);
    const kind = kindOfShape(chip ? this.ofChip(chip, step) : this.ofTemplate(operand, step));
    return kind === "unknown" && chip && !chip.field && this.givesText(chip, step) ? "text" : kind;
  }

  private givesText({ type, path }: Chip, step: Step): boolean {
    const isText = (metadata: ParameterMetadata = {}): boolean => (metadata.type ?? "text") === "text";
    if (type === "param") return isText(own(scopeOf(this.document, this.scopeId).metadata.parameters, path));
    const source =
      type === "in" ? stepsById(this.document, this.scopeId).get(path) : path === "last" ? step : undefined;
    if (source?.type === "compose") return !/^\s*([[{`]|$)/.test(source.configuration.prompt);
    if (source?.type === "ask") return isText(source.configuration.answer);
    return (
      source?.type === "plan" ||
      (source?.type === "generate" && (source.configuration.output?.type ?? "text") === "text")
    );
  }

  ofStep(step: Step): Shape {
    const { each } = loopOf(step);
    const { schema, root } = this.ofResult(step);
    if (!each) return { schema, root };
    return {
      root,
      schema: { type: "array", items: each.onError === "continue" ? { anyOf: [schema, FAILED_ITEM] } : schema },
    };
  }

  /** Of the scope's own output, if one step gives it. */
  ofOutput(): Shape {
    const [only, another] = lastSteps(this.document, this.scopeId);
    return only && !another ? this.ofStep(only) : UNKNOWN_SHAPE;
  }

  private readonly handlers: StepHandlers<[], Shape> = {
    generate: ({ configuration: { output } }) => shapeOfSchema(output?.type === "json" ? output.schema : undefined),
    compose: (step) => {
      const { value = loneChip(step.configuration.prompt) ? step.configuration.prompt : "" } = step.configuration;
      return this.ofTemplate(value, step);
    },
    ask: ({ configuration: { answer } }) => shapeOfField(fieldOf("answer", answer)),
    call: (step) => {
      const scopeId = subgraphAt(this.document, step.configuration.tool);
      if (scopeId === undefined) return shapeOfSchema(this.sources.toolOutput?.(step));
      return new Shapes(this.document, scopeId, { toolOutput: this.sources.toolOutput }, this.search).ofOutput();
    },
    plan: () => UNKNOWN_SHAPE,
    route: () => UNKNOWN_SHAPE,
    placeholder: () => UNKNOWN_SHAPE,
  };

  /** Of what a step gives once: its output, or that of one item or round. */
  private ofResult(step: Step): Shape {
    const { search } = this;
    if (search.depth >= DEEPEST) return UNKNOWN_SHAPE;
    if (!search.results.has(step)) {
      // A step can read its own last round.
      search.results.set(step, UNKNOWN_SHAPE);
      search.depth++;
      const stated = handleStep(this.handlers, step);
      search.depth--;
      const saysNothing = ["unknown", "object"].includes(kindOfShape(stated)) && fieldNamesOf(stated).length === 0;
      const seen = saysNothing ? this.sources.lastOutput?.(step) : undefined;
      const once = loopOf(step).each && Array.isArray(seen) ? seen[0] : seen;
      search.results.set(step, typeof once === "object" ? shapeOfValue(once) : stated);
    }
    return search.results.get(step) as Shape;
  }
}
