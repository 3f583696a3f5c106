import { expect, test } from "vitest";
import { sealedAfter } from "./secret.ts";

test("a secret that cannot be read just now stays at its address, and does not move to another", () => {
  const settings = { kind: "http", name: "api", url: "https://example.com" };
  const sealedSecret = sealedAfter({ secretKey: "the first key" }, "team", { ...settings, headers: { "x-key": "k" } });
  const saveAt = (url) =>
    sealedAfter(
      { secretKey: "another key" },
      "team",
      { ...settings, url },
      { url: settings.url, auth: null, sealedSecret },
    );
  expect(saveAt("https://example.com/v2")).toBe(sealedSecret);
  expect(() => saveAt("https://example.org")).toThrow(/enter the secret again/);
});
