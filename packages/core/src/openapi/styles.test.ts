import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../common/parse-json.ts";
import { buildRequest } from "./build-request.ts";

const COLORS = ["blue", "black", "brown"];
const RGB = { R: 100, G: 200, B: 150 };

function sent(place, style, explode, value) {
  const parameters = [{ name: "color", argument: "color", in: place, style, explode }];
  const plan = { method: "GET", path: place === "path" ? "/x/{color}" : "/x", parameters, security: [] };
  const { path, query, headers } = buildRequest(plan, { color: value });
  return { path: path.slice(3), query, header: headers.color, cookie: headers.cookie }[place];
}

// The specification's own table of styles.
test.each([
  ["path", "simple", false, "blue", "blue,black,brown", "R,100,G,200,B,150"],
  ["path", "simple", true, "blue", "blue,black,brown", "R=100,G=200,B=150"],
  ["path", "label", false, ".blue", ".blue,black,brown", ".R,100,G,200,B,150"],
  ["path", "label", true, ".blue", ".blue.black.brown", ".R=100.G=200.B=150"],
  ["path", "matrix", false, ";color=blue", ";color=blue,black,brown", ";color=R,100,G,200,B,150"],
  ["path", "matrix", true, ";color=blue", ";color=blue;color=black;color=brown", ";R=100;G=200;B=150"],
  ["query", "form", false, "color=blue", "color=blue,black,brown", "color=R,100,G,200,B,150"],
  ["query", "form", true, "color=blue", "color=blue&color=black&color=brown", "R=100&G=200&B=150"],
  ["query", "spaceDelimited", false, "color=blue", "color=blue%20black%20brown", "color=R%20100%20G%20200%20B%20150"],
  ["query", "pipeDelimited", false, "color=blue", "color=blue%7Cblack%7Cbrown", "color=R%7C100%7CG%7C200%7CB%7C150"],
  ["query", "pipeDelimited", true, "color=blue", "color=blue&color=black&color=brown", "R=100&G=200&B=150"],
  ["header", "simple", false, "blue", "blue,black,brown", "R,100,G,200,B,150"],
  ["header", "simple", true, "blue", "blue,black,brown", "R=100,G=200,B=150"],
  ["cookie", "form", false, "color=blue", "color=blue,black,brown", "color=R,100,G,200,B,150"],
])("in the %s, %s with explode %s", (place, style, explode, ...written) => {
  expect(["blue", COLORS, RGB].map((value) => sent(place, style, explode, value))).toEqual(written);
});

test("deepObject, JSON content and long numbers", () => {
  expect(decodeURIComponent(sent("query", "deepObject", true, { ...RGB, more: { a: [1] } }))).toBe(
    "color[R]=100&color[G]=200&color[B]=150&color[more][a][0]=1",
  );
  expect(decodeURIComponent(sent("query", "json", false, RGB))).toBe(`color=${JSON.stringify(RGB)}`);
  expect(sent("path", "simple", false, parseJson("1917043659912705296"))).toBe("1917043659912705296");
});

test("a value that could not be told from another is refused, by its argument", () => {
  for (const value of ["", ".", ".."])
    expect(() => sent("path", "simple", false, value)).toThrow(/"color" is part of the path/);
  expect(() => sent("query", "pipeDelimited", false, ["a|b"])).toThrow(/"color" cannot be sent: .*"\|"/);
  expect(() => sent("header", "simple", true, { a: "x,owner=evil" })).toThrow(/separated by ","/);
  expect(() => sent("query", "deepObject", true, { "owner][": "evil" })).toThrow(/brackets/);
  expect(() => sent("query", "form", true, "\ud800")).toThrow(/half of a Unicode character/);
  expect(() => sent("header", "simple", false, "a\r\nb: c")).toThrow(/one line/);
});

test("any text arrives as one value, in its own place", () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 }).filter((value) => !/^\.{1,2}$/.test(value));
  fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), (items) => {
      expect([...new URLSearchParams(sent("query", "form", true, items))]).toEqual(
        items.map((item) => ["color", item]),
      );
      const { pathname, search, hash } = new URL(`http://a/x/${sent("path", "simple", false, items)}`);
      const [, , segment, more] = pathname.split("/");
      expect([segment.split(",").map(decodeURIComponent), more, search + hash]).toEqual([items, undefined, ""]);
    }),
    { seed: 19, numRuns: 300 },
  );
});
