import { expect, test } from "vitest";
import { cronProblem, describeCron, nextTimes } from "./cron.ts";

const times = (cron, after) =>
  nextTimes({ cron, timeZone: "Europe/Oslo" }, new Date(after), 3).map((time) => time.toISOString().slice(5, 16));

test("a time that spring skips comes as the clocks change", () => {
  expect(times("30 2 * * *", "2027-03-27T00:00Z")).toEqual(["03-27T01:30", "03-28T01:00", "03-29T00:30"]);
});

test("a time that autumn repeats comes once, from wherever one looks", () => {
  const [, repeated, next] = times("30 2 * * *", "2027-10-30T00:00Z");
  expect([repeated.slice(0, 5), next]).toEqual(["10-31", "11-01T01:30"]);
  for (const seconds of [1, 1800, 3000])
    expect(times("30 2 * * *", Date.parse(`2027-${repeated}Z`) + seconds * 1000)[0]).toBe(next);
});

test("a pattern is put in words, and a wrong one is explained", () => {
  expect(describeCron("0 9 * * 1-5")).toBe("At 09:00, Monday through Friday");
  expect(["* * * *", "0 0 31 2 *", "61 * * * *"].map(cronProblem)).toEqual([
    expect.stringContaining("five fields"),
    "This time never comes.",
    expect.stringContaining("minute"),
  ]);
});

test.each([
  ["*/15 * * * *", "Every 15 minutes"],
  ["*/45 * * * *", "At 0 and 45 minutes past the hour"],
  ["0 */10 * * *", "At 00:00, 10:00 and 20:00"],
  ["0 9 1 */5 *", "At 09:00, on day 1 of the month, only in January, June, and November"],
  ["0 9 * * */3", "At 09:00, only on Sunday, Wednesday, and Saturday"],
])("%s is called regular only if its gaps are equal", (cron, words) => {
  expect(describeCron(cron)).toBe(words);
});

test("days of the month and of the week are said to add up, as they do", () => {
  expect(times("0 9 1-7 * 1", "2027-03-06T12:00Z")).toEqual(["03-07T08:00", "03-08T08:00", "03-15T08:00"]);
  expect(describeCron("0 9 1-7 * 1")).toMatch(/on Monday \(a day needs to match only one of the two\)$/);
});

test("a plus asks for both kinds of day, and is described so", () => {
  expect(times("0 9 1-7 * +1", "2027-03-06T12:00Z")).toEqual(["04-05T07:00", "05-03T07:00", "06-07T07:00"]);
  expect(describeCron("0 9 1-7 * +1")).toBe("At 09:00, between day 1 and 7 of the month, only on Monday");
});

test.each([
  ["*/90 * * * *", "A step cannot be above 60 here, since it begins anew with each hour, day, month, year or week."],
  ["0 9, 17 * *", "Write a list with no spaces and no empty place, such as 9,17."],
  ["0 9, 17 * * *", "Write a list with no spaces and no empty place, such as 9,17."],
  ["0 22-2 * * *", "A range goes from low to high. Write one that wraps around as two, such as 22-23,0-2."],
])("%s is refused with what to write instead", (cron, problem) => {
  expect(cronProblem(cron)).toBe(problem);
});
