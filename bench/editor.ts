import { chromium, expect } from "@playwright/test";
import { at, generate, outputOf } from "@slotwork/core/test-support";
import config from "../playwright.config.ts";
import { card, field, saved, signIn } from "../tests/e2e/fixtures.ts";
import { Cluster } from "../tests/support/cluster.ts";
import { median, range, timed } from "./measure.ts";

const STEPS = 300;
const TYPED = " and then say in a few plain words what the reader should do next, and why that matters";

const stepAt = (n) => ({
  ...generate(`s${n}`, `Write about ${at(`p${n % 20}`)} ${n > 0 ? outputOf(`s${n - 1}`) : ""}`),
  metadata: { title: `Step ${n}`, visual: { x: 340 * (n % 20), y: 200 * Math.floor(n / 20) } },
});

/** In the page: notes the time between each two frames. */
const WATCH_FRAMES = `window.frames_ = [];
  requestAnimationFrame(function note(last) { requestAnimationFrame((now) => { frames_.push(Math.round(now - last)); note(now); }); })`;

/** The editor in Chromium with an empty cache: the script of its first load, and its frames while someone types in a large graph. */
export async function benchEditor(serverUrl) {
  const cluster = await new Cluster().start({ serverUrl });
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const team = await cluster.team();
    const id = await team.importGraph({ nodes: range(STEPS).map(stepAt) });
    const context = await browser.newContext({ baseURL: cluster.url, viewport: config.use.viewport });
    await signIn(context, team);
    const page = await context.newPage();
    const loadMs = await timed(async () => {
      await page.goto(`/graphs/${id}?step=s0`);
      await field(page, "Prompt").waitFor();
    });
    const scripts = await page.evaluate(
      `performance.getEntriesByType("resource").filter(({ name }) => /\\.js(\\?|$)/.test(name)).map((entry) => entry.toJSON())`,
    );
    const kilobytes = (size) => scripts.reduce((sum, script) => sum + script[size], 0) / 1024;
    await field(page, "Prompt").click();
    await page.keyboard.press("Control+End");
    await page.waitForTimeout(2000);
    await page.evaluate(WATCH_FRAMES);
    // With pauses, so that saves and their replies fall among the keystrokes.
    for (const piece of TYPED.match(/.{1,30}/g)) {
      await page.keyboard.type(piece, { delay: 100 });
      await page.waitForTimeout(1200);
    }
    const frames = await page.evaluate("frames_");
    await saved(page);
    await expect(card(page, "Step 0")).toContainText("plain words");
    return {
      editorLoad: { sentKB: kilobytes("encodedBodySize"), unpackedKB: kilobytes("decodedBodySize"), ms: loadMs },
      editorFrameMs: {
        median: median(frames),
        longest: Math.max(...frames),
        frames: frames.length,
        over50: frames.filter((ms) => ms > 50).length,
      },
    };
  } finally {
    await Promise.all([browser.close(), cluster.stop()]);
  }
}
