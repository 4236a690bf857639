// A real Chromium to visit the site.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { onPath, site } from "./host.mjs";

// The headless shell is Chromium without its toolbar and menus. It opens a page in a third of the processor time.
const executablePath = process.env.CHROMIUM ?? onPath("chromium-headless-shell");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

const AXE = fs.readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export async function visit(hash = "", options = {}) {
  const context = await browser.newContext({
    locale: "en",
    viewport: { width: 1280, height: 860 },
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 300_000));
  await page.goto(site + hash);
  await page.locator("main .card").first().waitFor();
  return Object.assign(page, {
    errors,
    key: (name) => page.locator(`[data-key="${name}"]`),
    chooseGame: (digits) => page.selectOption(".game-bar select", digits),
    says: (text) => page.getByText(text).first().waitFor(),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  });
}

/** No violation that axe can find, no sideways scroll, and no error. `SHOTS=folder` also keeps a picture. */
export async function assertSound(page, name) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
  await page.evaluate(`if (!globalThis.axe) { ${AXE} }`);
  // Every rule runs, but axe is spared the work of describing each element that passed.
  const violations = await page.evaluate(
    async () => (await globalThis.axe.run({ resultTypes: ["violations"] })).violations,
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    name,
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} overflows`);
  assert.deepEqual(page.errors, []);
}

/** The start of the element is on the screen, with no scroll by the test. */
export async function assertInView(page, locator) {
  const isInView = (element) => {
    const { top, height } = element.getBoundingClientRect();
    return top >= 0 && top + Math.min(height, 100) <= innerHeight + 1;
  };
  await page.waitForFunction(isInView, await locator.first().elementHandle(), { timeout: 10_000 });
}

/** Scrolls until the element is at the bottom edge, where whatever follows it is out of sight. */
export const toBottomEdge = (locator) => locator.evaluate((element) => element.scrollIntoView({ block: "end" }));

export const PHONE_IN_KOREA = { locale: "ko-KR", viewport: { width: 360, height: 740 }, colorScheme: "dark" };
