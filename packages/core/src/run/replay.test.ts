import { expect, test } from "vitest";
import { at, callStep, compose, generate, graphOf, outputOf, toolWith } from "../test-support/documents.ts";
import { simulate } from "../test-support/simulation.ts";

const send = { ...toolWith({}), id: "mail/send" };
const write = callStep("write", "mail/send");

/** It has sent its write, and waits for `city`. */
const waiting = () => simulate(graphOf([write, compose("then", outputOf("write") + at("city"))]), { tools: [send] });

const changing = (type, change) => (events) =>
  events.map((event) => (event.type === type ? { ...event, ...change } : event));
const crash = { type: "run.failed", at: "/crash9", error: { at: "", step: "Test", message: "Oops.", fix: "Retry." } };

test.each([
  ["an event at another address", changing("call.sent", { at: "/s0/c0/y0" }), /Event 3 \(call.sent at \/s0\/c0\/y0\)/],
  ["an event of an unknown type", changing("call.sent", { type: "call.queued" }), /Event 3 /],
  ["a missing event", (events) => events.toSpliced(2, 1), /Event 3 \(call.finished /],
  ["an event twice", (events) => [...events, events[3]], /Event 7 /],
  ["two events out of order", ([first, second, ...rest]) => [second, first, ...rest], /Event 1 /],
  ["a skip of a step that ran", changing("step.finished", { type: "step.skipped" }), /Event 5 /],
  ["a check of another tool", changing("call.checked", { name: "mail/delete" }), /Event 2 /],
  ["a retry of no failure", (events) => [...events, { type: "run.retried", at: "/r0" }], /Event 7 /],
  [
    "an answer to no request",
    (events) => [...events, { type: "request.answered", at: "/s1/q1", answer: {}, by: "" }],
    /Event 7 /,
  ],
])("a log with %s does not replay, and the event is named", (_what, change, message) => {
  const run = waiting();
  run.events = change(run.events);
  expect(() => run.restart()).toThrow(message);
});

test("a log does not replay if another step is now at its step's address", () => {
  const run = waiting();
  run.document = graphOf([callStep("other", "mail/send"), compose("then", outputOf("other") + at("city"))]);
  expect(() => run.restart()).toThrow(/Event 1 /);
});

test("a log does not replay if its form would now ask for more", () => {
  const run = simulate(graphOf([compose("a", at("city") + at("day"))]));
  run.events[0].request.fields.pop();
  expect(() => run.restart()).toThrow(/Event 1 /);
});

test("a log replays though a message is now worded otherwise", () => {
  const run = simulate(graphOf([generate("g", "x")]), { model: () => new Error("Boom.") });
  run.events = changing("step.failed", { failure: { message: "An older wording.", fix: "" } })(run.events);
  expect(
    Object.assign(run, { model: () => "fine" })
      .restart()
      .settle().output,
  ).toBe("fine");
});

test("a failed run that a worker could not take up goes on at the next retry", () => {
  const run = simulate(graphOf([generate("g", "x")]), { model: () => new Error("Boom.") });
  run.events.push(crash);
  expect(
    Object.assign(run, { model: () => "fine" })
      .restart()
      .settle().output,
  ).toBe("fine");
});
