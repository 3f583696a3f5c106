import { expect, test } from "vitest";
import { parseToml } from "./layer-text.ts";

test.each([
  ["2026-03-02", "2026-03-02"],
  ["09:30:00", "09:30:00"],
  ["2026-03-01T10:00:00Z", "2026-03-01T10:00:00Z"],
  ["2026-03-01 10:00:00.123456+02:00", "2026-03-01T10:00:00.123456+02:00"],
])("the bare TOML date %s is the text %s", (typed, text) => {
  expect(parseToml(`a = ${typed}\nb = [${typed}, "2026-02-30"]`)).toEqual({ a: text, b: [text, "2026-02-30"] });
});

test.each([
  ["a = 2026-02-30", "a = 2026-02-30 is no day of the calendar."],
  ["a = { b = 2026-04-31T10:00:00+02:00 }", "b = 2026-04-31T10:00:00+02:00 is no day of the calendar."],
  ["a = 10:00:00.1231\nb = 10:00:00.1232", "Put it in quotes"],
])("%j is refused", (text, message) => {
  expect(() => parseToml(text)).toThrow(message);
});
