/**
 * Where in a run an event belongs, as a path. `/s2/m0/c1/s0` is the first step of the subgraph that was started by the
 * second call in the first model turn of the third step. Stored runs are resumed by their addresses, so both the
 * spelling and the order in which the engine hands them out are part of the stored format.
 */
export type Address = string;

/** A segment is one of these prefixes and a number, which counts from 0 under its parent. */
const PREFIXES = {
  /** A step, by its position in the document. */
  step: "s",
  /** A task of a plan. */
  task: "t",
  /** An item of a step's list. */
  item: "i",
  /** A round of a step that repeats. */
  round: "n",
  /** A tool call: one that a model turn made, or one attempt of a call step. */
  call: "c",
  /** Choosing the model and declaring its tools. */
  offer: "o",
  /** One reply of a model. */
  turn: "m",
  /** A plan, as first made or as revised. */
  plan: "p",
  /** One pass of a call through the gate. */
  check: "k",
  /** One sending of a call, and its result. */
  execution: "x",
  /** A request to a person, and its answer. */
  request: "q",
  /** Asking for parameters on behalf of an outer scope. */
  values: "v",
  /** A failure of a step. */
  failure: "f",
  /** The run's success, or a failure and its retry. */
  ending: "r",
  /** A failure that the worker stored, not the engine, and its retry. Its number is the count of events before it. */
  crash: "crash",
  /** The run's own start, when it meets the gate again. It has no number. */
  start: "start",
} as const;

export type AddressKind = keyof typeof PREFIXES;
export const ADDRESS_KINDS = Object.keys(PREFIXES) as AddressKind[];

const NUMERIC_ORDER = new Intl.Collator("en", { numeric: true });

export const ROOT_ADDRESS: Address = "";
export const START_ADDRESS: Address = `/${PREFIXES.start}`;

export function childAddress(parent: Address, kind: Exclude<AddressKind, "start">, index: number): Address {
  return `${parent}/${PREFIXES[kind]}${index}`;
}

export function parentAddress(at: Address): Address {
  return at.slice(0, at.lastIndexOf("/"));
}

export function isBelow(at: Address, ancestor: Address): boolean {
  return at.startsWith(`${ancestor}/`);
}

export interface AddressSegment {
  /** Missing for a prefix that this version does not know. */
  kind: AddressKind | undefined;
  /** The address up to and including this segment. */
  at: Address;
}

const KINDS_BY_PREFIX = new Map<string, AddressKind>(ADDRESS_KINDS.map((kind) => [PREFIXES[kind], kind]));

export function parseAddress(at: Address): AddressSegment[] {
  let path = ROOT_ADDRESS;
  return at
    .split("/")
    .slice(1)
    .map((segment) => {
      path = `${path}/${segment}`;
      return { kind: KINDS_BY_PREFIX.get(segment.replace(/\d+$/, "")), at: path };
    });
}

function haveKinds(segments: readonly AddressSegment[], kinds: readonly AddressKind[]): boolean {
  return segments.length === kinds.length && segments.every(({ kind }, index) => kind === kinds[index]);
}

/** Whether the address has exactly these segments: `isAddressOf(at, "step")` holds for the outermost steps alone. */
export function isAddressOf(at: Address, ...kinds: AddressKind[]): boolean {
  return haveKinds(parseAddress(at), kinds);
}

export function addressEndsIn(at: Address, ...kinds: AddressKind[]): boolean {
  return haveKinds(parseAddress(at).slice(-kinds.length), kinds);
}

/** The number of an address's last segment. */
export function indexOf(at: Address): number {
  return Number(at.slice(at.lastIndexOf("/")).replace(/\D/g, ""));
}

/** Orders siblings by their numbers, so that `/s2` comes before `/s10`. */
export function compareAddresses(one: Address, other: Address): number {
  return NUMERIC_ORDER.compare(one, other);
}

/** Whether a request at this address asks for the outermost graph's parameters, and not a subgraph's or a tool's. */
export function isOutermostQuestion(at: Address): boolean {
  return isAddressOf(at, "step", "request") || addressEndsIn(at, "values", "request");
}
