import { expect, test } from "vitest";
import { readInTurn, storeInTurn } from "./large-replies.ts";

const LARGE = "é".repeat(100_000);
const read = (teamId, text) => readInTurn(teamId, new Response(text)).text();

/** Fills the team's turns to store, and gives the function that ends them. */
function keepStoring(teamId) {
  let finish;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  for (let n = 0; n < 2; n++) storeInTurn(teamId, () => finished);
  return finish;
}

test("a large reply waits for its own team's stores, and not for another's", async () => {
  const finish = keepStoring("busy");
  const order = [];
  const waiting = read("busy", LARGE).then(() => order.push("busy"));
  await read("other", LARGE);
  order.push("other");
  finish();
  await waiting;
  expect(order).toEqual(["other", "busy"]);
});

test("a small reply does not wait", async () => {
  const finish = keepStoring("small");
  expect(await read("small", "ok")).toBe("ok");
  finish();
});

test("more large replies than there are turns all arrive whole", async () => {
  const texts = Array.from({ length: 20 }, (_, n) => `${LARGE}${n}`);
  expect(await Promise.all(texts.map((text) => read("many", text)))).toEqual(texts);
});
