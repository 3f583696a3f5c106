// A program written against a release keeps working.

import { REPOSITORY } from "@slotwork/core/test-support";
import { beforeAll, describe, expect, test } from "vitest";
import { breaksOf } from "./compare-shapes.ts";
import { RELEASES, releaseFile } from "./fixtures.ts";
import { readInterface } from "./read-interface.ts";

/** Only a layer of format 2 has a condition there, and a program for format 1 reads it as "needs approval". */
const IN_FORMAT_2 = /\.tools\[\]\.approval may now be object$/;

let current;
beforeAll(async () => {
  current = await readInterface(REPOSITORY);
});

describe.each(RELEASES)("of release %s", (release) => {
  const released = JSON.parse(releaseFile(release, "interface.json"));
  const contracts = Object.entries(released).flatMap(([part, { contracts }]) =>
    Object.keys(contracts).map((name) => [name, part]),
  );

  test.each(contracts)("the %s takes and gives all that it did", (name, part) => {
    expect(
      breaksOf(name, released[part], current[part]).filter((found) => release !== "0.1.0" || !IN_FORMAT_2.test(found)),
    ).toEqual([]);
  });
});
