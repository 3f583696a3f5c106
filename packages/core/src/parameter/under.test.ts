import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../test-support/documents.ts";
import { commonFolders, isUnder } from "./under.ts";

test.each([
  [
    "/srv/pub",
    [
      "/srv/pub",
      "/srv/pub/",
      "/srv//pub/./a",
      "/srv/x/../pub/a",
      "/srv/pub/a/../b",
      "/srv/pub/.git/a..b",
      "/srv/pub/100%",
    ],
    [
      "/srv/public",
      "/srv/Pub/a",
      "/srv/pub/..",
      "/srv/pub/../x",
      "/srv/pub//../x",
      "pub/a",
      "~/a",
      "",
      "/srv/pub/.. ",
      '/srv/pub/.."',
      "/srv/pub/%2e%2e/x",
      "/srv/pub/%252e%252e/x",
      "/srv/pub/..\\x",
      "/srv/pub/..;/x",
      "/srv/pub/a\0",
      "/srv/pub/．．/x",
      "/x#/../srv/pub",
      "file:///srv/pub",
    ],
  ],
  ["docs", ["docs", "./docs/a", "x/../docs/a"], ["/docs", "../docs", "docs/../x", "~/../docs", "docs2"]],
  [
    "C:\\Data",
    ["c:/data/a", "C:\\DATA\\a\\..\\b"],
    ["C:\\Data\\..\\x", "D:\\Data", "C:Data", "\\\\host\\Data", "C:\\Data\\.. \\x"],
  ],
  [
    "https://example.com/docs/",
    ["https://example.com/docs", "HTTPS://Example.COM:443/%64ocs/a?x=../..#y", "https://example.com/docs/a/%2E%2e/b"],
    [
      "http://example.com/docs",
      "https://example.com:8443/docs",
      "https://example.com/Docs",
      "https://example.com/docs2",
      "https://example.com.example.org/docs",
      "https://example.com@example.org/docs",
      "https://example.org\\@example.com/docs",
      "https://example.com/docs/%2e%2e/x",
      "https://example.com/docs/..%2fx",
      "https://example.com/docs/.\t./x",
      "https://example.com/x?/docs",
      "//example.com/docs",
      "/docs",
    ],
  ],
])("what is inside %s", (folder, inside, outside) => {
  expect([...inside, ...outside].filter((value) => isUnder([folder], value))).toEqual(inside);
});

test("what is admitted stays inside, whether it is read as a path, unescaped first, or as an address", () => {
  const segment = fc.constantFrom(
    "pub",
    "pub",
    "a",
    "x",
    "..",
    ".",
    "",
    "%2e%2e",
    "%2e",
    "a%2fb",
    "..%2f",
    "a\\..",
    "?",
    "#",
  );
  let admitted = 0;
  fc.assert(
    fc.property(fc.array(segment, { minLength: 1, maxLength: 6 }), (segments) => {
      const value = `/${segments.join("/")}`;
      if (!isUnder(["/pub"], value)) return;
      admitted++;
      const asAddress = new URL(`http://host${value}`).pathname;
      for (const read of [
        value,
        decodeURIComponent(value),
        asAddress,
        decodeURIComponent(asAddress),
        value.replaceAll("\\", "/"),
      ])
        expect(`${path.posix.normalize(read)}/`, value).toMatch(/^\/pub\//);
    }),
    { ...SEEDED, numRuns: 20_000 },
  );
  expect(admitted).toBeGreaterThan(500);
});

test("two layers' folders leave what lies in both", () => {
  expect(commonFolders(["/a", "/b/c", "/d"], ["/a/x", "/b", "/d/", "/e"])).toEqual(["/b/c", "/d", "/a/x"]);
});
