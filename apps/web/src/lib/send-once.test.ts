import { afterEach, expect, test, vi } from "vitest";
import { fetchOnce, REQUEST_HEADER } from "./send-once";

afterEach(() => vi.unstubAllGlobals());

const lost = () => Promise.reject(new TypeError("Failed to fetch"));
const done = async () => Response.json({});
const refused =
  (status, ...path) =>
  async () =>
    Response.json({ error: { data: { issues: [{ path }] } } }, { status });
const otherWasDone = refused(409, "earlierTry", "other");

/** Sends each body and gives it its reply. Requests with one id get one number. */
async function idsOf(procedure, ...tries) {
  const ids = [];
  for (const [body, reply] of tries) {
    vi.stubGlobal("fetch", (_address, { headers }) => {
      ids.push(headers.get(REQUEST_HEADER));
      return reply();
    });
    await fetchOnce(`/${procedure}`, { body }).catch(() => {});
  }
  return ids.map((id) => ids.indexOf(id));
}

test("a lost request keeps its id through another one that is refused", async () => {
  expect(await idsOf("a.save", ["x", lost], ["wrong", refused(400, "cron")], ["x", done], ["x", done])).toEqual([
    0, 0, 0, 3,
  ]);
});

test("another request is held once, and the lost one is still known after it", async () => {
  expect(await idsOf("b.start", ["x", lost], ["y", otherWasDone], ["y", done], ["x", done])).toEqual([0, 0, 2, 0]);
});

test("what was made and then deleted can be made again", async () => {
  expect(await idsOf("c.create", ["x", lost], ["x", refused(409, "earlierTry", "deleted")], ["x", done])).toEqual([
    0, 0, 2,
  ]);
});

test("a request that was refused leaves nothing behind", async () => {
  expect(await idsOf("d.retry", ["x", refused(400)], ["x", lost], ["x", done])).toEqual([0, 1, 1]);
});

test("a save that names what it builds on is guarded by that, so it is held for no other", async () => {
  const [first, later, budget, made] = [{ revision: 3 }, { revision: 4 }, { from: null }, { revision: 0 }].map(
    (input) => JSON.stringify(input),
  );
  expect(await idsOf("e.save", [first, lost], [later, done], [made, lost], [budget, done], [first, done])).toEqual([
    0, 1, 2, 3, 0,
  ]);
});

test("a lost answer holds no answer to another request", async () => {
  const [lostOne, other] = ["1", "2"].map((requestId) => JSON.stringify({ requestId }));
  expect(await idsOf("f.answer", [lostOne, lost], [other, done], [lostOne, done])).toEqual([0, 1, 0]);
});
