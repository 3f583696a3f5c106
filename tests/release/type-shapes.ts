// What procedures and the library give back has a type and no schema, so its shape is read from the type checker.

import path from "node:path";
import { API, SymbolFlags, TypeFlags } from "typescript/sync";

const PRIMITIVES = [
  [TypeFlags.StringLike, "string"],
  [TypeFlags.NumberLike, "number"],
  [TypeFlags.BooleanLike, "boolean"],
  [TypeFlags.Null, "null"],
  [TypeFlags.VoidLike | TypeFlags.Never, "undefined"],
];

/** Writes types as JSON Schema. Each object, list and union stands once, in `definitions`, since types recur. */
export class TypeShapes {
  definitions = {};
  #names = new Map();
  #api;
  #project;

  constructor(tsconfig) {
    this.#api = new API({ cwd: path.dirname(tsconfig) });
    [this.#project] = this.#api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
  }

  close() {
    this.#api.close();
  }

  /** The type of each of a module's exports, by name. */
  exportsOf(file) {
    const { program, checker } = this.#project;
    const entries = checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map((named) => {
        const symbol = named.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
        const isValue = symbol.flags & SymbolFlags.Value;
        return [named.name, isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol)];
      });
    return Object.fromEntries(entries);
  }

  /** Follows a path of property names. */
  typeAt(type, keys) {
    return keys.reduce((parent, key) => this.#project.checker.getTypeOfSymbol(parent.getProperty(key)), type);
  }

  /** What a function or a class takes and gives. Anything else only gives. */
  contractOf(type) {
    const { checker } = this.#project;
    const [signature] = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    if (!signature) return { gives: this.shapeOf(type) };
    const parameters = signature.getParameters().map((_symbol, index) => checker.getParameterType(signature, index));
    const required = parameters.flatMap((parameter, index) => (mayBeUndefined(parameter) ? [] : [String(index)]));
    return {
      takes: { type: "object", properties: { ...parameters.map((parameter) => this.shapeOf(parameter)) }, required },
      gives: this.shapeOf(checker.getReturnTypeOfSignature(signature)),
    };
  }

  shapeOf(type) {
    if (type.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.TypeParameter)) return {};
    if (type.isLiteralType()) return { const: type.value };
    const primitive = PRIMITIVES.find(([flags]) => type.flags & flags);
    if (primitive) return { type: primitive[1] };
    if (!this.#names.has(type.id)) {
      const name = String(this.#names.size);
      this.#names.set(type.id, name);
      this.definitions[name] = this.#define(type);
    }
    return { $ref: `#/$defs/${this.#names.get(type.id)}` };
  }

  #define(type) {
    const { checker } = this.#project;
    if (type.isUnionType()) return { anyOf: type.getTypes().map((member) => this.shapeOf(member)) };
    if (type.getCallSignatures().length > 0) return { type: "function" };
    if (checker.isArrayType(type) || checker.isTupleType(type) || type.getSymbol()?.name === "AsyncIterable")
      return { type: "array", items: this.shapeOf(type.getNumberIndexType() ?? checker.getTypeArguments(type)[0]) };
    const properties = checker.getPropertiesOfType(type).filter(({ escapedName }) => !escapedName.startsWith("__@"));
    const others = type.getStringIndexType();
    return {
      type: "object",
      properties: Object.fromEntries(
        properties.map((property) => [property.name, this.shapeOf(checker.getTypeOfSymbol(property))]),
      ),
      required: properties.filter(({ flags }) => !(flags & SymbolFlags.Optional)).map(({ name }) => name),
      ...(others && { additionalProperties: this.shapeOf(others) }),
    };
  }
}

function mayBeUndefined(type) {
  return (type.isUnionType() ? type.getTypes() : [type]).some(({ flags }) => flags & TypeFlags.Undefined);
}
