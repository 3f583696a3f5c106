import type { Json, JsonObject } from "../common/json.ts";
import { own } from "../common/json.ts";
import { quoteList } from "../common/names.ts";
import type { Field } from "../parameter/metadata.ts";
import { findField } from "../parameter/metadata.ts";
import type { Part } from "../template/content.ts";
import type { Frame } from "./frame.ts";
import type { Flow, Latch } from "./scheduler.ts";
import { waitForAll } from "./scheduler.ts";

/** The parameter values of one scope in one run. Each is asked for at most once. */
export class Values {
  private readonly settled = new Map<string, Json | undefined>();
  private readonly beingAsked = new Map<string, Latch<void>>();

  constructor(
    given: JsonObject,
    /** What may be asked for. Any other name without a value fills as nothing. */
    private readonly askable: readonly Field[],
    /** The scope's parameters, so that a binding to a former name still finds its value. */
    private readonly declared: readonly Field[] = [],
  ) {
    for (const [name, value] of Object.entries(given)) this.settled.set(name, value);
  }

  get(name: string): Json | undefined {
    return this.settled.get(name);
  }

  private currentName(name: string): string {
    return findField(this.declared, name)?.name ?? name;
  }

  lookUp(wanted: string): { value?: Json } | undefined {
    const name = this.currentName(wanted);
    return this.settled.has(name) ? { value: this.settled.get(name) } : undefined;
  }

  fieldOf(name: string): Field | undefined {
    return findField(this.askable, name);
  }

  /** Asks for the missing ones in one form, and waits for those that another step is already asking for. */
  *settle(frame: Frame, fields: readonly Field[], owner = frame.scope.supervisor): Flow<void> {
    const named = fields.map((field) => ({ ...field, name: this.currentName(field.name) }));
    const open = [...new Map(named.map((field) => [field.name, field])).values()].filter(
      ({ name }) => !this.settled.has(name),
    );
    const others = open.flatMap(({ name }) => this.beingAsked.get(name) ?? []);
    const mine = open.filter(({ name }) => !this.beingAsked.has(name));
    if (mine.length > 0) {
      // Asked in a flow of its own: if the asking task fails, steps outside that task may still be waiting for this.
      const asker = owner === frame.supervisor ? frame : frame.child(frame.nextAddress("values"), owner);
      const asking = asker.spawn(this.askAndKeep(asker, mine));
      for (const { name } of mine) this.beingAsked.set(name, asking);
      others.push(asking);
    }
    yield* waitForAll(others);
  }

  private *askAndKeep(frame: Frame, fields: Field[]): Flow<void> {
    const values = yield* askForFields(frame, fields);
    for (const { name } of fields) this.settled.set(name, own(values, name));
  }
}

export function* askForFields(frame: Frame, fields: Field[], question?: Part[]): Flow<JsonObject> {
  if (frame.state.setup.onMissing === "ask") {
    const { answer } = yield* frame.ask({ kind: "parameters", fields, question });
    return answer.values ?? {};
  }
  const missing = fields.filter(({ required }) => required).map(({ name }) => name);
  if (missing.length === 0) return {};
  const cause = question
    ? "It asks a person a question, and this run may not wait for one."
    : `No value was given for ${quoteList(missing)}.`;
  return yield* frame.failForGood(
    {
      ...frame.hideFromModel(cause, "A value that it needs was not given."),
      fix: question ? 'Start the run with onMissing: "ask".' : "Start the run again with that input, or let it ask.",
    },
    frame.state.outermost,
  );
}
