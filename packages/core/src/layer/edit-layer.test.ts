import { expect, test } from "vitest";
import { mergeFields } from "../common/merge-fields.ts";
import { rulesOf } from "../test-support/documents.ts";
import { isWholeInLayer } from "./edit-layer.ts";

const layer = (owner) => (owner ? rulesOf("tool", { owner }) : {});
const HIDDEN = { enabled: false };

test.each([
  ["a fixed value and the rule's removal", HIDDEN, { ...HIDDEN, default: "acme" }, undefined, true],
  ["a binding and showing it", HIDDEN, { ...HIDDEN, bind: "ask" }, { enabled: true }, true],
  ["a default and hiding it", undefined, { default: "acme" }, HIDDEN, true],
  ["a description and fixing it", undefined, { description: "Whose" }, { ...HIDDEN, default: "acme" }, false],
  ["a fixed value and a lock", HIDDEN, { ...HIDDEN, default: "acme" }, { ...HIDDEN, locked: true }, false],
])("%s: whether they clash, in either order", (_what, base, one, other, isClash) => {
  const clashes = (...sides) => mergeFields(...sides.map(layer), { isWhole: isWholeInLayer }).clashes.length > 0;
  expect([clashes(base, one, other), clashes(base, other, one)]).toEqual([isClash, isClash]);
});
