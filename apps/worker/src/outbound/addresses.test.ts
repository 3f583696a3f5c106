import { expect, test } from "vitest";
import { isPublicAddress, mayConnect, parseAllowedHosts } from "./addresses.ts";

test.each([
  "127.0.0.1",
  "10.1.2.3",
  "172.16.0.1",
  "192.168.1.1",
  "169.254.0.1",
  "100.64.0.1",
  "0.0.0.0",
  "224.0.0.1",
  "::1",
  "::",
  "fe80::1",
  "fd00::1",
  "::ffff:10.0.0.1",
  "64:ff9b::a00:1",
  "2002:a00:1::",
  "not an address",
])("%s is not public", (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(["93.184.216.34", "172.32.0.1", "2606:2800:220:1::1"])("%s is public", (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

test("the setting allows a host by name or address, on any port or on one", () => {
  const allowed = parseAllowedHosts(" Models.internal , 10.0.0.2:8080,[::1]");
  const tries = [
    ["models.internal", "10.0.0.1", "1"],
    ["other", "10.0.0.2", "8080"],
    ["::1", "::1", "80"],
    ["other", "10.0.0.2", "80"],
    ["other", "10.0.0.1", "1"],
  ];
  expect(tries.map((attempt) => mayConnect(allowed, ...attempt))).toEqual([true, true, true, false, false]);
});
