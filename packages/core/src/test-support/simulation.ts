import { runLayers } from "../layer/layer.ts";
import { checkAnswer } from "../run/answer.ts";
import { performCheck, performOffer } from "../run/check-call.ts";
import { admitRun } from "../run/start.ts";
import { newRunState, transition, workAfterReplay } from "../run/transition.ts";
import { partsOfValue, textOf } from "../template/content.ts";

const CALLER = { id: "u1", email: "person@example.com" };
const MODEL = { connection: "mock", model: "mock", format: "openai" };

/** Drives the engine with no database. `model` gives text, or a list of `[name, arguments]` to call. `tool` gives a result or an error. */
export class Simulation {
  events = [];
  invoked = [];
  turns = [];
  due = [];

  constructor(
    document,
    {
      model = (work) => textOf(work.messages.findLast(({ role }) => role === "user").parts),
      tools = [],
      tool = (_arguments) => "done",
      layers = [],
      savedCase = undefined,
      ...options
    } = {},
  ) {
    Object.assign(this, { document, model, tools, tool, layers });
    this.setup = admitRun({
      document,
      snapshot: "s",
      caller: CALLER,
      adminLayers: layers,
      onMissing: "ask",
      tokenBudget: 1000,
      ...options,
    });
    if (savedCase) this.setup.savedCase = savedCase;
    this.restart();
  }

  /** Forgets all but the stored events, as after a crash. */
  restart() {
    this.state = newRunState(this.setup, () => this.document);
    Array.from(transition(this.state, JSON.parse(JSON.stringify(this.events))));
    this.due = workAfterReplay(this.state);
    return this;
  }

  commit(event) {
    this.events.push(event);
    Array.from(transition(this.state, [event]));
    this.due.push(...this.state.takeWork());
  }

  perform(work) {
    const rules = {
      layers: [...runLayers(this.setup.layer), ...this.layers],
      findTeamTool: (ref) => this.tools.find(({ id }) => id === ref.path),
    };
    if (work.kind === "record") return work.event;
    if (work.kind === "offer") return performOffer(work, rules, { ...MODEL, model: work.model ?? MODEL.model }, false);
    if (work.kind === "check") return performCheck(work, rules);
    if (work.kind === "invoke") {
      this.invoked.push(work.arguments);
      const result = this.tool(work.arguments);
      const isError = result instanceof Error;
      return { type: "call.finished", at: work.at, parts: partsOfValue(isError ? result.message : result), isError };
    }
    this.turns.push(work);
    const reply = this.model(work);
    if (reply instanceof Error)
      return { type: "model.failed", at: work.at, failure: { message: reply.message, fix: "Retry." } };
    const content =
      typeof reply === "string"
        ? [{ type: "text", text: reply }]
        : reply.map(([name, input], index) => ({ type: "call", id: `c${index}`, name, input: JSON.stringify(input) }));
    return { type: "model.replied", at: work.at, content, usage: { input: 1, output: 1 } };
  }

  advance(index = 0) {
    this.commit(this.perform(this.due.splice(index, 1)[0]));
  }

  settle() {
    while (this.due.length > 0) this.advance();
    return this;
  }

  ofType(type) {
    return this.events.filter((event) => event.type === type);
  }

  get open() {
    return this.ofType("request.opened").filter((event) => !this.state.has("request.answered", event.at));
  }

  /** The names in each open form. */
  get asked() {
    return this.open.map(({ request }) => request.fields.map(({ name }) => name));
  }

  answer(answer, index = 0) {
    const { at: address, request } = this.open[index];
    this.commit({ type: "request.answered", at: address, answer: checkAnswer(request, answer), by: CALLER.email });
    return this;
  }

  fill(values, index = 0) {
    return this.answer({ values }, index).settle();
  }

  get output() {
    const [end] = this.ofType("run.succeeded");
    return end && textOf(end.output);
  }

  get json() {
    return JSON.parse(this.output);
  }

  get error() {
    return this.ofType("run.failed").at(-1)?.error;
  }
}

export const simulate = (document, options = {}) => new Simulation(document, options).settle();

/** A model that makes these calls in its first turn, and then repeats their results. */
export const calling =
  (...calls) =>
  (work) => {
    const last = work.messages.at(-1);
    if (last.role === "tool") return last.results.map(({ parts }) => textOf(parts)).join(" | ");
    return work.offer.tools.length > 0 ? calls : textOf(last.parts);
  };
