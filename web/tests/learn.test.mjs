import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { assertInView, assertSound, PHONE_IN_KOREA, visit } from "./site.mjs";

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
  const memo = fs.readFileSync("../src/memo.rs", "utf8");
  const lines = (await listing("memo.rs")).split("\n");
  assert.ok(lines.length > 30 && lines.every((line) => memo.includes(line)));
});

test("each row counts the states that its search tries, and the game's score is given", async () => {
  const counting = `tried = []\n${await listing("solver.py")}print(len(tried))`.replace(
    "most = 0",
    "most = 0; tried.append(0)",
  );
  for (const [search, old, replacement] of [
    ["plain", "key in cache", "False"],
    ["cached", "sorted(pieces)", "pieces"],
    ["sorted", "", ""],
    ["memo", "key in cache", "key in cache and turn < 9"],
  ])
    assert.equal(
      `245\n${await counted(search)}`,
      python(counting.replace(old, replacement), "5 4 5 2 2 2 5 3 1 4"),
      search,
    );
  await page.says("scores 245");
  assert.equal(await page.locator(".growth polyline").count(), 4);
});

test("the cache fills step by step, up to its first hit and the answer", async () => {
  await page.locator("#filling-unsorted [data-key=next-hit]").click();
  assert.match(await page.textContent(".step-hit"), /\(\(3, 1, 0, 0\), 3\) is in the cache, so its 14 is returned/);
  await assertSound(page, "learn");
  await page.locator("#filling-sorted [data-key=last]").click();
  assert.equal(await page.textContent("#filling-sorted .current b"), python(await listing("solver.py"), "1 2 1 4"));
});

test("the key is that of the visitor's own game, turn by turn", async () => {
  const own = await visit("#rolls=5123455324&play=112&tab=learn&chapter=key");
  assert.equal(await own.textContent("#key"), "(0x15020000, 3)");
  await own.locator("#packing [data-key=back]").click();
  assert.equal(await own.textContent("#key"), "(0x15000000, 2)");
  assert.equal(await own.locator("#packing .piece-1[data-cell=inner-13]").count(), 1);
});

test("a chapter has an address, and the reader's place survives a tab and a reload", async () => {
  for (const options of [{}, PHONE_IN_KOREA]) {
    const reader = await visit("#tab=learn", options);
    const heading = (id) => reader.locator(`#chapter-${id} h2`);
    await reader.key("chapter-sort").click();
    await assertInView(reader, heading("sort"));
    await reader.locator("#chapter-code").evaluate((chapter) => chapter.scrollIntoView());
    await reader.waitForURL(/chapter=code/);
    await assertInView(reader, reader.key("tab-play"));
    // A test's own click may scroll first, which a finger does not.
    await reader.key("tab-play").dispatchEvent("click");
    await reader.locator("#best-score").waitFor();
    await reader.key("tab-learn").click();
    await assertInView(reader, heading("code"));
    await reader.reload();
    await assertInView(reader, heading("code"));
    assert.ok(
      await reader.locator(".listing").evaluateAll((all) => all.every((it) => it.scrollWidth <= it.clientWidth)),
    );
    await reader.key("copy-solver.py").click();
    assert.equal(await reader.clipboard(), fs.readFileSync("src/learn/solver.py", "utf8"));
  }
});

test("each swap of names changes the pieces and not the key", async () => {
  await page.locator("#packing [data-key=last]").click();
  const [rows, key] = [new Set(), await page.textContent("#key")];
  for (let swaps = 0; swaps < 12; swaps++) {
    rows.add(await page.locator(".bytes").first().textContent());
    await page.key("rename").click();
    assert.equal(await page.textContent("#key"), key);
  }
  assert.ok(rows.size >= 4);
});

test("one click checks the solver, and another shows what goes wrong without the turn", async () => {
  await page.key("try-solver").click();
  assert.equal(await page.getAttribute("[data-verdict]", "data-verdict"), "pass");
  await page.goBack();
  await page.key("break-solver").click();
  assert.equal(await page.getAttribute("[data-cause]", "data-cause"), "turn-not-in-key");
  await page.says("it fails on a game of only");
  await assertSound(page, "learn-broken");

  const report = page.locator(".report");
  assert.match(await report.innerText(), /^Diagnosis: turn-not-in-key/);
  const fix = await report.locator("dd code").first().textContent();
  const broken = await page.evaluate(() => JSON.parse(localStorage["dice-yut.1.code"]).source);
  await page.fill(".cm-content", broken.replace(/key = .*/, fix));
  await page.key("check").click();
  assert.equal(await page.getAttribute("[data-verdict]", "data-verdict"), "pass");
});
