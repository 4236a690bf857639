// What every browser must do. `browser` has `open(address)` and `evaluate(expression)`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { program, site } from "./host.mjs";

export function testMainJobs(name, browser) {
  async function until(expression) {
    for (let tries = 0; tries < 1500; tries++) {
      const value = await browser.evaluate(expression);
      if (value) return value;
      await setTimeout(200);
    }
    throw new Error(`never true: ${expression}\n${await browser.evaluate("document.body.innerText")}`);
  }
  const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const click = (key) => until(`${find(`[data-key="${key}"]`)} && !${find(`[data-key="${key}"]`)}.click()`);
  const text = (selector) => until(`${find(selector)}?.textContent`);

  async function check(language, source) {
    await browser.evaluate(`localStorage["dice-yut.1.code"] = ${JSON.stringify(JSON.stringify({ language, source }))}`);
    await browser.open(`${site}?${language}#tab=check`);
    await click("check");
    const shown = await text("[data-verdict], #result [role=alert]");
    assert.equal(await browser.evaluate(`${find("[data-verdict]")}?.dataset.verdict`), "wrong-answer", shown);
    return shown;
  }

  test(`${name}: a game is played, and the lesson steps`, async () => {
    await browser.open(`${site}#rolls=5123455324&play=1`);
    assert.equal(await text("#best-score"), "214");
    await click("piece-1");
    await until(`location.hash.endsWith("play=11")`);
    await click("tab-learn");
    await click("next-hit");
    await until(`document.querySelectorAll(".step-hit").length === 1`);
  });

  test(`${name}: Python is checked`, async () => {
    assert.match(await check("py", program("py", ["step == 0 and side", "side"])), /shortcut-when-passing/);
  });

  test(`${name}: C++ is checked`, async () => {
    assert.match(
      await check("cpp", program("queue.cpp", ["cell = 113", "cell = 116"])),
      /wrong-shortcut[^]*only 2 rolls/,
    );
  });
}
