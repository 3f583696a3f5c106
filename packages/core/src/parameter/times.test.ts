import { expect, test } from "vitest";
import { dateOfBinding, TIME_BINDINGS } from "./times.ts";

test("each binding is counted from the day in the schedule's zone, across the end of a year", () => {
  const datesIn = (timeZone) =>
    TIME_BINDINGS.map((bind) => dateOfBinding(bind, new Date("2029-01-01T03:00:00Z"), timeZone).slice(5));
  expect(datesIn("UTC")).toEqual([
    "01-01",
    "12-31",
    "01-01",
    "01-07",
    "12-25",
    "12-31",
    "01-01",
    "01-31",
    "12-01",
    "12-31",
  ]);
  expect(datesIn("America/New_York")).toEqual([
    "12-31",
    "12-30",
    "12-25",
    "12-31",
    "12-18",
    "12-24",
    "12-01",
    "12-31",
    "11-01",
    "11-30",
  ]);
});
