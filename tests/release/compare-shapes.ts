const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];
const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];

/** A shape's alternatives, each of one type or one value, or `{}` for anything. */
function variantsOf(shape, root) {
  if (shape.$ref) return variantsOf(shape.$ref === "#" ? root : root.$defs[shape.$ref.split("/").at(-1)], root);
  const members = shape.anyOf ?? shape.oneOf ?? shape.enum?.map((value) => ({ const: value }));
  if (members) return members.flatMap((member) => variantsOf(member, root));
  if ("const" in shape) return [{ type: shape.const === null ? "null" : typeof shape.const, const: shape.const }];
  return Array.isArray(shape.type) ? shape.type.map((type) => ({ ...shape, type })) : [shape];
}

const describe = (variant) => ("const" in variant ? JSON.stringify(variant.const) : (variant.type ?? "any value"));

function mayStandFor(now, was) {
  if (now.type === undefined) return true;
  const isSameType = now.type === was.type || (now.type === "number" && was.type === "integer");
  return isSameType && (!("const" in now) || now.const === was.const);
}

function narrowings(was, now) {
  return [
    ...UPPER_BOUNDS.filter((key) => now[key] < (was[key] ?? Infinity)),
    ...LOWER_BOUNDS.filter((key) => now[key] > (was[key] ?? -Infinity)),
    ...["pattern", "format"].filter((key) => now[key] !== undefined && now[key] !== was[key]),
    ...(now.additionalProperties === false && was.additionalProperties !== false ? ["additionalProperties"] : []),
  ];
}

/** Compares a released shape with today's. What is taken may only widen, and what is given may only gain. */
class Comparison {
  /** The pairs that are being compared further up, so that a recursive shape ends. */
  #open = [];

  constructor(direction, wasRoot, nowRoot) {
    Object.assign(this, { isInput: direction === "takes", wasRoot, nowRoot });
  }

  breaks(was, now, where) {
    const pair = `${was.$ref} ${now.$ref}`;
    if (was.$ref && this.#open.includes(pair)) return [];
    const [before, after] = [variantsOf(was, this.wasRoot), variantsOf(now, this.nowRoot)];
    // Where nothing was given, no program reads anything.
    if (!this.isInput && before.every(({ type }) => type === "undefined")) return [];
    this.#open.push(pair);
    const lost = before.flatMap((variant) => {
      const candidates = after.filter((candidate) => mayStandFor(candidate, variant));
      if (candidates.length === 0) return [`${where}: ${describe(variant)} is lost`];
      return candidates
        .map((candidate) => this.#variantBreaks(variant, candidate, where))
        .reduce((best, next) => (next.length < best.length ? next : best));
    });
    this.#open.pop();
    // A reader expects a new status or kind of event one day, but not null where there was always text.
    const unforeseen = after.filter(({ type }) => !before.some((old) => old.type === undefined || old.type === type));
    return [...lost, ...(this.isInput ? [] : unforeseen.map((variant) => `${where} may now be ${describe(variant)}`))];
  }

  #variantBreaks(was, now, where) {
    if (now.type === undefined) return [];
    const [stricter, looser] = this.isInput ? [now, was] : [was, now];
    const properties = Object.entries(was.properties ?? {});
    return [
      ...(this.isInput ? narrowings(was, now) : []).map((key) => `${where} is narrowed by ${key}`),
      ...properties.flatMap(([key, shape]) =>
        now.properties?.[key]
          ? this.breaks(shape, now.properties[key], `${where}.${key}`)
          : [`${where}.${key} is lost`],
      ),
      ...(stricter.required ?? [])
        .filter((key) => now.properties?.[key] && !looser.required?.includes(key))
        .map((key) => `${where}.${key} is now ${this.isInput ? "required" : "optional"}`),
      ...["items", "additionalProperties"].flatMap((key) =>
        was[key] && now[key] ? this.breaks(was[key], now[key], `${where}[]`) : [],
      ),
    ];
  }
}

const NO_INPUT = { type: "object" };

/** How one released contract is broken today. `released` and `current` are `{contracts, $defs}`. */
export function breaksOf(name, released, current) {
  const [was, now] = [released.contracts[name], current.contracts[name]];
  if (!now) return ["It is lost"];
  if (now.kind !== was.kind) return [`It is now a ${now.kind}`];
  return ["takes", "gives"].flatMap((direction) => {
    const [before, after] = [was[direction] ?? NO_INPUT, now[direction] ?? NO_INPUT];
    // A schema from zod has definitions of its own.
    const rootOf = (shape, part) => (shape.$schema ? shape : part);
    const comparison = new Comparison(direction, rootOf(before, released), rootOf(after, current));
    return comparison.breaks(before, after, direction === "takes" ? "input" : "output");
  });
}
