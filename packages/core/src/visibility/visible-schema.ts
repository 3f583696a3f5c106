import { isObject } from "../common/json.ts";
import { mayBe, membersOf } from "../schema/members.ts";
import { keptKeywords, removeProperties, renameProperties } from "../schema/remove-properties.ts";
import { inlineRefs, mapBranches, SAME_OBJECT_KEYWORDS, topLevelProperties } from "../schema/top-level.ts";
import type { Schema } from "../schema/walk.ts";
import { omitKeywords, pruneDefinitions, schemaList, schemaMap, stringList } from "../schema/walk.ts";
import type { Spelling } from "./inside.ts";
import { asExposed, isNeededForInside } from "./inside.ts";
import { narrowedSchema } from "./narrowed-schema.ts";
import type { ResolvedTool } from "./resolve.ts";
import type { Inside, ResolvedParameter } from "./resolved-parameter.ts";
import { isRequiredOfCaller, keyOf } from "./resolved-parameter.ts";

function withoutRequired(schema: Schema, names: ReadonlySet<string>): Schema {
  const node = mapBranches(schema, (branch, keyword) =>
    ["allOf", "then", "else"].includes(keyword) ? withoutRequired(branch, names) : branch,
  );
  return "required" in node
    ? { ...node, required: stringList(node.required).filter((name) => !names.has(name)) }
    : node;
}

const keysOf = (parameters: ResolvedParameter[]): Set<string> => new Set(parameters.map(keyOf));

/** Rewrites a tool's schema along its rules. A definition is copied where a rule changes it, so its other uses stay whole. */
class SchemaRuler {
  /** Choices inside choices multiply. Past this many branches, a choice is ruled as one object. */
  private branchesLeft = 60;

  constructor(
    private readonly root: Schema,
    /** How the keys below the top level are written. */
    private readonly spell: Spelling,
  ) {}

  /** One closed object, with the parameters that it declares and shows. */
  object(given: Schema, parameters: ResolvedParameter[]): Schema {
    const declared = topLevelProperties(given);
    const visible = parameters.filter((parameter) => parameter.enabled && declared.has(keyOf(parameter)));
    const schema = withoutRequired(
      removeProperties(
        given,
        keysOf(parameters.filter(({ enabled }) => !enabled)),
        keysOf(parameters.filter(({ inside }) => inside)),
      ),
      keysOf(visible.filter(({ source }) => source)),
    );
    const properties = visible.map((parameter) => [
      keyOf(parameter),
      this.parameter(declared.get(keyOf(parameter)) ?? {}, parameter),
    ]);
    const required = [...new Set([...stringList(schema.required), ...keysOf(visible.filter(isRequiredOfCaller))])];
    return {
      ...omitKeywords(schema, ["patternProperties", "unevaluatedProperties"]),
      properties: Object.fromEntries(properties),
      ...(required.length > 0 ? { required } : {}),
      additionalProperties: false,
    };
  }

  private parameter(schema: Schema, parameter: ResolvedParameter): Schema {
    const ruled = parameter.inside ? this.holder(inlineRefs(schema, this.root), parameter.inside) : schema;
    return narrowedSchema(ruled, this.root, parameter, this.spell);
  }

  /** A value with rules inside it. A plain choice of schemas stays a choice, and each is ruled by itself. */
  private holder(schema: Schema, inside: Inside): Schema {
    const [keyword = "", ...others] = Object.keys(schema).filter((candidate) =>
      [...SAME_OBJECT_KEYWORDS, "properties", "required", "items"].includes(candidate),
    );
    const branches = schemaList(schema, keyword);
    const isChoice =
      others.length === 0 && (keyword === "allOf" ? branches.length === 1 : /^(any|one)Of$/.test(keyword));
    this.branchesLeft -= isChoice ? branches.length : 0;
    const usable = isChoice && this.branchesLeft >= 0 ? branches.filter((branch) => this.isUsable(branch, inside)) : [];
    if (usable.length === 0) return this.container(schema, inside);
    const [only, ...more] = usable.map((branch) => this.holder(branch, inside));
    const rest = omitKeywords(keptKeywords(schema, false), [keyword, "type", "additionalProperties"]);
    return more.length === 0 ? { ...only, ...rest } : { anyOf: [only ?? {}, ...more], ...rest };
  }

  private isUsable(branch: Schema, { types, members = [] }: Inside): boolean {
    if (!types.some((type) => mayBe(branch, type) || (type === "number" && mayBe(branch, "integer")))) return false;
    const { properties } = membersOf(branch, this.root);
    return (
      !mayBe(branch, "object") ||
      members.every((member) => !isRequiredOfCaller(member) || properties.has(keyOf(member)))
    );
  }

  private container(schema: Schema, { members, items, types }: Inside): Schema {
    const known = membersOf(schema, this.root);
    const isScalar =
      !isObject(schema.properties) &&
      [schema.enum ?? schema.const ?? {}].flat().every((value) => typeof value !== "object");
    const [isHolder, isList] = [members && mayBe(schema, "object"), items && known.items];
    if (isScalar || (!isHolder && !isList)) return schema;
    let result = keptKeywords(schema, false);
    if (items && isList) {
      const rest = omitKeywords(result, ["unevaluatedItems"]);
      const each = this.parameter(known.items ?? {}, items);
      result = {
        ...withoutItems(rest),
        items: each,
        ...(isNeededForInside({ items }) && { minItems: Number(rest.minItems) || 1 }),
      };
    }
    if (members && isHolder) {
      const renames = members.map((member): [string, string] => [keyOf(member), this.spell(member)]);
      result = renameProperties(
        this.object(result, members),
        new Map(renames.filter(([key, spelled]) => key !== spelled)),
      );
    }
    const stated = stringList(schema.type).filter((type) => types.includes(type === "integer" ? "number" : type));
    const [type = types[0] ?? "object", ...others] = stated;
    return { ...result, type: others.length > 0 ? stated : type };
  }
}

/** The branches of a list's schema, less their own word on its items. */
function withoutItems(schema: Schema): Schema {
  return mapBranches(
    omitKeywords(keptKeywords(schema, false), ["items", "prefixItems", "contains", "not", "if", "then", "else"]),
    withoutItems,
  );
}

function build({ signature: { schema }, ruled, parameters }: ResolvedTool, spell: Spelling): Schema {
  if (!ruled) return schema;
  return pruneDefinitions({
    ...new SchemaRuler(schema, spell).object(schema, parameters),
    $defs: schemaMap(schema, "$defs"),
  });
}

const visibleSchemas = new Map([asExposed, keyOf].map((spell) => [spell, new WeakMap<ResolvedTool, Schema>()]));

/** The schema of what a caller may supply. Top-level parameters have their original names, and nested ones those that a model is told. */
export function visibleSchema(tool: ResolvedTool, spell: Spelling = asExposed): Schema {
  const schema = visibleSchemas.get(spell)?.get(tool) ?? build(tool, spell);
  visibleSchemas.get(spell)?.set(tool, schema);
  return schema;
}
