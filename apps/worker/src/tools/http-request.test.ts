import { expect, test } from "vitest";
import { addressBelow } from "./http-request.ts";

const base = "https://api.example.com/v1";

test.each([
  "//other.example/x",
  "https://other.example/",
  "../admin",
  "/%2e%2e/admin",
  "a/..%2f..%2fadmin",
  "\\\\other.example",
])("the path %s cannot leave the API", (requestPath) => {
  expect(addressBelow(base, requestPath)).toBeUndefined();
});

test("a path and its query go below the API's address", () => {
  expect(addressBelow(base, "/@items", { q: "a&b" }).href).toBe(`${base}/@items?q=a%26b`);
});
