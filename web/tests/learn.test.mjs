import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { YUT } from "./command.mjs";
import { assertSound, visit } from "./site.mjs";

const page = await visit("#rolls=5452225314&tab=learn");
const listing = (name) => page.getByRole("region", { name }).textContent();
const python = (source, input) => execFileSync("python3", ["-c", source], { input, encoding: "utf8" }).trim();
const counted = async (search) =>
  (await page.locator(`[data-search=${search}] td`).allTextContents()).join(" ").replaceAll(",", "");

test("the lines that the lesson shows solve the known games", async () => {
  const source = await listing("solver.py");
  for (const row of fs.readFileSync("../tests/data/cases.tsv", "utf8").trim().split("\n").slice(1)) {
    const [rolls, answer] = row.split("\t");
    assert.equal(python(source, rolls), answer, rolls);
  }
  const memo = fs.readFileSync("../src/solver/memo.rs", "utf8");
  const lines = (await listing("memo.rs")).split("\n");
  assert.ok(lines.length > 30 && lines.every((line) => memo.includes(line)));
});

test("its counts are those of the solvers that it names", async () => {
  const rolls = "5 4 5 2 2 2 5 3 1 4";
  const stats = spawnSync(YUT, ["solve", "--lang", "en", "--solver", "memo", "--stats", rolls], {
    encoding: "utf8",
  }).stderr;
  assert.equal(await counted("memo"), stats.match(/\d+/g).slice(0, 2).join(" "));
  const counting = (await listing("solver.py")).replace("return cache[key]", "return hits.append(key) or cache[key]");
  assert.equal(
    await counted("sorted"),
    python(`hits = []\n${counting}print(len(cache), len(hits))`, rolls).split("\n")[1],
  );
});

test("the cache fills step by step, up to its first hit and the answer", async () => {
  await page.says("memoization");
  while (!(await page.locator(".step-hit").count())) await page.key("next").click();
  assert.match(await page.textContent(".step-hit"), /\(3, \(0, 0, 1, 3\)\) is in the cache, so its 14 is returned/);
  await assertSound(page, "learn");
  await page.key("last").click();
  assert.equal(await page.locator(".cache b").first().textContent(), python(await listing("solver.py"), "1 2 1 4"));
});

test("each swap of names changes the pieces and not the key", async () => {
  const [rows, key] = [new Set(), await page.textContent("#key")];
  for (let swaps = 0; swaps < 12; swaps++) {
    rows.add(await page.locator(".bytes").first().textContent());
    await page.key("rename").click();
    assert.equal(await page.textContent("#key"), key);
  }
  assert.equal(rows.size, 12);
});

test("one click checks the solver, and another shows what goes wrong without the turn", async () => {
  await page.key("try-solver").click();
  assert.equal(await page.getAttribute("[data-verdict]", "data-verdict"), "pass");
  await page.goBack();
  await page.key("break-solver").click();
  assert.equal(await page.getAttribute("[data-cause]", "data-cause"), "turn-not-in-key");
  await page.says("it fails on a game of only");
  await assertSound(page, "learn-broken");
});
