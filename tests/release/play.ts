import { textPart } from "@slotwork/core/template";

const MOST_MOVES = 1000;

/** A piece of work, short enough to keep for every cut of a log. */
const describeWork = ({ kind, at, event }) => (event ? `${event.type} ${event.at}` : `${kind} ${at}`);

/** The work that is due when a worker takes a run up after these events. */
export function dueAfter(run, events) {
  run.events = [...events];
  return run.restart().due.map(describeWork).sort().join(", ");
}

function usualAnswer({ kind, fields }) {
  if (kind !== "parameters") return { decision: kind === "approval" ? "approve" : "skip" };
  return { values: Object.fromEntries(fields.map(({ name }) => [name, name])) };
}

function answer(run, scenario, index) {
  const { at, request } = run.open[index];
  const given = scenario.person?.(request, run) || usualAnswer(request);
  if (given.expired) run.commit({ type: "request.answered", at, answer: given, by: "the deadline" });
  else run.answer(given, index);
}

function perform(run, scenario, work) {
  if (work.kind === "offer" && scenario.hasModel?.(run) === false)
    return { type: "offer.failed", at: work.at, failure: { message: "There is no model.", fix: "Add one." } };
  if (work.kind !== "invoke") return run.perform(work);
  const done = `${work.tool.repeatable ? "read" : "wrote"} ${work.arguments.to}`;
  return {
    at: work.at,
    ...(scenario.tool?.(work, run) ?? { type: "call.finished", parts: [textPart(done)], isError: false }),
  };
}

const isFailed = (run) => run.ofType("run.failed").length > run.ofType("run.retried").length;

/** As a worker does, it takes the retry first. */
function retry(run) {
  run.restart().advance();
}

/**
 * Plays a run to its end. `roll(n)` gives a number below n: it picks among the work and the requests that are open,
 * and now and then kills the worker or has it meet an internal error.
 */
export function play(run, scenario, roll = () => 0) {
  for (let moves = 0; run.output === undefined; moves++) {
    if (moves === MOST_MOVES) throw new Error("The run does not end.");
    if (isFailed(run)) {
      if (scenario.failsForGood && run.ofType("run.retried").length > 0) break;
      retry(run);
      continue;
    }
    const mishap = roll(40);
    if (mishap === 39) {
      const error = { at: "", step: "Test", message: "Slotwork met an internal error.", fix: "Retry." };
      run.events.push({ type: "run.failed", at: `/crash${run.events.length}`, error });
      continue;
    }
    if (mishap > 35) run.restart();
    const choices = run.due.length + run.open.length;
    if (choices === 0) throw new Error("The run waits for nothing.");
    let choice = roll(choices);
    // A worker waits for its tool calls before it ends a run.
    if (run.due[choice]?.event?.type.startsWith("run.")) {
      const call = run.due.findIndex(({ kind }) => kind === "invoke");
      if (call >= 0) choice = call;
    }
    if (choice < run.due.length) run.commit(perform(run, scenario, run.due.splice(choice, 1)[0]));
    else answer(run, scenario, choice - run.due.length);
  }
  return run;
}
