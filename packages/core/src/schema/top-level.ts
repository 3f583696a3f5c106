import equal from "fast-deep-equal";
import { SlotworkError } from "../common/errors.ts";
import { own } from "../common/json.ts";
import type { Schema } from "./walk.ts";
import {
  COMBINATORS,
  mapSubschemas,
  omitKeywords,
  pruneDefinitions,
  refName,
  schemaList,
  schemaMap,
  stringList,
} from "./walk.ts";

const CONDITIONALS = ["if", "then", "else", "not"];
/** Keywords whose schemas describe the very object that holds them, and so can name top-level parameters. */
export const SAME_OBJECT_KEYWORDS = [...COMBINATORS, ...CONDITIONALS, "dependentSchemas"];

export function mapBranches(schema: Schema, map: (branch: Schema, keyword: string) => Schema): Schema {
  return mapSubschemas(schema, (child, keyword) =>
    SAME_OBJECT_KEYWORDS.includes(keyword) ? map(child, keyword) : child,
  );
}

/** The root and every branch that describes the arguments object, except through the given keywords. */
export function topLevelSchemas(root: Schema, except: readonly string[] = []): Schema[] {
  const found = [root];
  for (const node of found) {
    mapBranches(node, (branch, keyword) => {
      if (!except.includes(keyword)) found.push(branch);
      return branch;
    });
  }
  return found;
}

function alwaysApplying(root: Schema): Schema[] {
  return topLevelSchemas(
    root,
    SAME_OBJECT_KEYWORDS.filter((keyword) => keyword !== "allOf"),
  );
}

export function requiredNames(root: Schema): Set<string> {
  return new Set(alwaysApplying(root).flatMap((node) => stringList(node.required)));
}

export function combine(keyword: "allOf" | "anyOf", schemas: Schema[]): Schema {
  const distinct = schemas.filter((schema, index) => schemas.findIndex((other) => equal(schema, other)) === index);
  return distinct.length > 1 ? { [keyword]: distinct } : (distinct[0] ?? {});
}

function declarations(nodes: Schema[]): Map<string, Schema[]> {
  const byName = new Map<string, Schema[]>();
  for (const node of nodes) {
    for (const [name, schema] of Object.entries(schemaMap(node, "properties")))
      byName.set(name, [...(byName.get(name) ?? []), schema]);
  }
  return byName;
}

/** Each top-level parameter with the schema of its value, wherever among the root's branches it is declared. */
export function topLevelProperties(root: Schema): Map<string, Schema> {
  const always = declarations(alwaysApplying(root));
  const nodes = topLevelSchemas(root, ["if", "not"]);
  const anywhere = declarations(nodes);
  const names = new Set([...anywhere.keys(), ...nodes.flatMap((node) => stringList(node.required))]);
  return new Map(
    [...names].map((name) => [
      name,
      always.has(name) ? combine("allOf", always.get(name) ?? []) : combine("anyOf", anywhere.get(name) ?? []),
    ]),
  );
}

const MOST_INLINED = 200;

/** Replaces the references that describe a value itself, so that rules can edit them in place. `atLimit` is for when they loop or multiply. */
export function inlineRefs(schema: Schema, root: Schema, atLimit: () => Schema = () => ({})): Schema {
  let inlined = 0;
  const inline = (node: Schema): Schema => {
    const target = own(schemaMap(root, "$defs"), refName(node) ?? "");
    if (!target) return mapBranches(node, inline);
    if (++inlined > MOST_INLINED) return atLimit();
    const rest = omitKeywords(node, ["$ref"]);
    const clashes = Object.keys(target).some(
      (keyword) => keyword in rest && !["type", "title", "description"].includes(keyword),
    );
    return inline(clashes ? { ...rest, allOf: [...schemaList(rest, "allOf"), target] } : { ...target, ...rest });
  };
  return inline(schema);
}

export function inlineTopLevelRefs(root: Schema): Schema {
  return pruneDefinitions(
    inlineRefs(root, root, () => {
      throw new SlotworkError("invalid", "The references at the top of its schema loop or multiply without end.");
    }),
  );
}
