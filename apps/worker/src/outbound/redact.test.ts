import { expect, test } from "vitest";
import { redact } from "./redact.ts";

test.each([
  ["PLANTED-key", btoa("PLANTED-key:")],
  ["user:PLANTED-key", "PLANTED-key"],
  ["PLANTED!key*1", "PLANTED%21key%2A1"],
  ["PLANTED/key", "PLANTED\\/key"],
])("the secret %s is taken out when it comes back as %s", (secret, echo) => {
  expect(redact(`<${echo}>`, { credentials: { scheme: secret } })).toBe("<[secret]>");
});
