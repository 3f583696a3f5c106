import { expect, test } from "vitest";
import { parseJson } from "../common/parse-json.ts";
import { fieldOf } from "../parameter/metadata.ts";
import { inputsOfEvent, isWanted, mapIssues } from "./webhook.ts";

const EVENT = parseJson(
  '{"action":"opened","id":1917043659912705296,"n":"7","none":null,"a/b":0,"labels":[{"name":"bug"},{"name":"ui"}]}',
);
const field = (name, type, rest = {}) => ({ ...fieldOf(name, { type, ...rest }), name });

test("a field fills a parameter as that parameter's type", () => {
  const fields = [
    field("id", "text"),
    field("n", "number"),
    field("zero", "number"),
    field("tags", "text", { list: true }),
    field("second", "text"),
    field("all", "json"),
  ];
  const map = {
    id: "/id",
    n: "/n",
    zero: "/a~1b",
    tags: "/labels/*/name",
    second: "/labels/1/name",
    all: "",
    gone: "/none",
    lost: "/x/y",
  };
  expect(inputsOfEvent(map, EVENT, fields)).toEqual({
    id: "1917043659912705296",
    n: 7,
    zero: 0,
    tags: ["bug", "ui"],
    second: "ui",
    all: EVENT,
  });
});

test.each([
  [{ argument: "action", is: "=", to: "opened" }, true],
  [{ argument: "/labels/*/name", is: "=", to: "ui" }, true],
  [{ argument: "/labels/0/name", is: "=", to: "ui" }, false],
  [{ argument: "/missing", is: ">", to: 3 }, false],
  [{ argument: "/missing", is: "empty" }, true],
  [
    {
      all: [
        { argument: "header:x-event", is: "=", to: "issues" },
        { argument: "n", is: ">", to: 3 },
      ],
    },
    true,
  ],
])("%j is %s", (when, holds) => {
  expect(isWanted(when, EVENT, (name) => (name === "x-event" ? "issues" : null))).toEqual({ holds });
});

test("a map names only parameters that are free", () => {
  const issues = mapIssues({ titel: "/a", fixed: "/b" }, [field("title", "text"), field("fixed", "text")], {
    fixed: "x",
  });
  expect(issues.map(({ message }) => message)).toEqual([
    expect.stringMatching(/Did you mean "title"/),
    expect.stringMatching(/not both/),
  ]);
});
