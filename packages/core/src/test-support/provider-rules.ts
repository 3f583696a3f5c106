// What each provider documents that it refuses. This shares no code with the emitter, on purpose.

import { Ajv2020 } from "ajv/dist/2020.js";

const metaSchema = new Ajv2020({ strict: false, validateFormats: false });
const FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];
const CLOSED = [
  "type",
  "description",
  "properties",
  "required",
  "additionalProperties",
  "items",
  "enum",
  "const",
  "anyOf",
  "$ref",
  "$defs",
  "pattern",
  "format",
];
const ALLOWED = {
  openai: [
    ...CLOSED,
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "minItems",
    "maxItems",
  ],
  anthropic: [...CLOSED, "allOf", "default", "minItems"],
  gemini: [
    "$id",
    "$defs",
    "$ref",
    "$anchor",
    "type",
    "format",
    "title",
    "description",
    "enum",
    "items",
    "prefixItems",
    "minItems",
    "maxItems",
    "minimum",
    "maximum",
    "anyOf",
    "oneOf",
    "properties",
    "additionalProperties",
    "required",
    "propertyOrdering",
  ],
};

function nodesOf(node) {
  if (typeof node !== "object" || node === null) return [];
  const maps = ["properties", "$defs", "definitions", "patternProperties", "dependentSchemas"].flatMap((key) =>
    Object.values(node[key] ?? {}),
  );
  const others = [
    "items",
    "prefixItems",
    "additionalProperties",
    "anyOf",
    "oneOf",
    "allOf",
    "not",
    "if",
    "then",
    "else",
  ].flatMap((key) => node[key] ?? []);
  return [node, ...[...maps, ...others].flatMap(nodesOf)];
}

export function danglingRefs(root) {
  const follow = (ref) =>
    decodeURIComponent(ref)
      .split("/")
      .slice(1)
      .reduce((node, key) => node?.[key.replaceAll("~1", "/").replaceAll("~0", "~")], root);
  return nodesOf(root)
    .filter(({ $ref }) => typeof $ref === "string" && (!$ref.startsWith("#") || !follow($ref)))
    .map(({ $ref }) => $ref);
}

function isRecursive(root, node = root, seen = []) {
  return nodesOf({ ...node, $defs: {} }).some(
    ({ $ref }) => $ref && (seen.includes($ref) || isRecursive(root, root.$defs[$ref.slice(8)], [...seen, $ref])),
  );
}

function* strictFaults(provider, root) {
  if (provider === "anthropic" && isRecursive(root)) yield "recursion";
  for (const node of nodesOf(root)) {
    const types = [node.type ?? []].flat();
    if (types.length === 0 && !node.anyOf && !node.$ref) yield "no type";
    if (types.includes("object") && node.additionalProperties !== false) yield "an open object";
    if (node.format && ![...FORMATS, provider === "anthropic" && "uri"].includes(node.format))
      yield `the format ${node.format}`;
    if (/\(\?<?[=!]|\\[1-9]/.test(node.pattern ?? "")) yield "lookaround";
    if (provider === "openai" && Object.keys(node.properties ?? {}).some((name) => !node.required?.includes(name)))
      yield "an optional property";
    if (provider === "anthropic" && (node.minItems > 1 || (node.anyOf && (node.type || node.properties))))
      yield "minItems, or anyOf beside a type";
  }
}

function* faultsOf(format, declaration) {
  const provider = format.replace("-responses", "");
  const tool = format === "openai" ? declaration.function : declaration;
  const root = tool.parameters ?? tool.input_schema ?? tool.parametersJsonSchema ?? tool.inputSchema;
  if (
    !{
      openai: /^[\w-]{1,64}$/,
      anthropic: /^[\w-]{1,64}$/,
      gemini: /^[A-Za-z_][\w.:-]{0,127}$/,
      mcp: /^[\w.-]{1,128}$/,
    }[provider].test(tool.name)
  )
    yield "its name";
  if (provider === "openai" && (declaration.type !== "function" || typeof tool.strict !== "boolean"))
    yield "its envelope";
  if (!root && provider === "gemini") return;
  if (root.type !== "object") yield "a root that is no object";
  yield* danglingRefs(root);
  if (provider === "mcp") return;
  if (!metaSchema.validateSchema(root)) yield metaSchema.errorsText();
  if (["anyOf", "oneOf", "allOf", "enum", "not"].some((key) => key in root) || !root.properties)
    yield "a root with a combinator, or no properties";
  const grammar = { anthropic: /^[\w.-]{1,64}$/, gemini: /^[A-Za-z_]\w{0,63}$/ }[provider] ?? /^/;
  yield* Object.keys(root.properties ?? {}).filter((name) => !grammar.test(name));
  const isLimited = tool.strict || provider === "gemini";
  for (const node of nodesOf(root)) {
    if ([node.type].flat().includes("array") && !node.items) yield "an array with no items";
    if (isLimited) yield* Object.keys(node).filter((key) => !ALLOWED[provider].includes(key));
    if (isLimited && node.$ref && Object.keys(node).length > 1) yield "keywords beside $ref";
  }
  if (tool.strict) yield* strictFaults(provider, root);
}

/** Why a provider would refuse a request with these declarations. */
export function refusalsOf(format, declarations) {
  const names = declarations.map((declaration) => (declaration.function ?? declaration).name);
  const faults = declarations.flatMap((declaration, index) =>
    [...faultsOf(format, declaration)].map((fault) => `${names[index]}: ${fault}`),
  );
  if (new Set(names).size < names.length) faults.push("two tools have one name");
  const strict = format === "anthropic" ? declarations.filter((tool) => tool.strict) : [];
  const nodes = strict.flatMap((tool) => nodesOf(tool.input_schema));
  const optional = nodes.flatMap((node) =>
    Object.keys(node.properties ?? {}).filter((name) => !node.required?.includes(name)),
  );
  if (
    strict.length > 20 ||
    optional.length > 24 ||
    nodes.filter((node) => node.anyOf || Array.isArray(node.type)).length > 16
  )
    faults.push("over the request's strict budget");
  return faults;
}
