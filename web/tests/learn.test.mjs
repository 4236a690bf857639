import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { YUT } from "./command.mjs";
import { assertInView, assertSound, PHONE_IN_KOREA, toBottomEdge, visit } from "./site.mjs";

const page = await visit("#rolls=5452225314&tab=learn");
const listing = (name) => page.getByRole("region", { name }).textContent();
const python = (source, input) => execFileSync("python3", ["-c", source], { input, encoding: "utf8" }).trim();
/** A row of chapter 8: the expansions, the states and the cache hits. */
const counted = async (reader, search) =>
  (await reader.locator(`[data-search=${search}] td`).allTextContents()).join(" ").replaceAll(",", "");

test("the lines that the lesson shows solve the known games", async () => {
  const source = await listing("solver.py");
  for (const row of fs.readFileSync("../tests/data/cases.tsv", "utf8").trim().split("\n").slice(1)) {
    const [rolls, answer] = row.split("\t");
    assert.equal(python(source, rolls), answer, rolls);
  }
  const memo = fs.readFileSync("../src/memo.rs", "utf8");
  const rust = await listing("memo.rs");
  assert.deepEqual(rust.match(/(?<=^fn )\w+/gm), ["best", "cached", "is_free", "sorted"]);
  const lines = rust.split("\n");
  assert.ok(lines.length > 30 && lines.every((line) => memo.includes(line)));
});

test("each row has the counts of its search, and the game's score is given", async () => {
  const source = await listing("solver.py");
  const counting = `expansions, hits = [], []\n${source}print(len(expansions), len(cache), len(hits))`
    .replace("most = 0", "most = 0; expansions.append(key)")
    .replace("return cache[key]", "hits.append(key); return cache[key]");
  for (const [search, old, replacement] of [
    ["plain", "cache[key] = most", "pass"],
    ["cached", "sorted(pieces)", "pieces"],
    ["sorted", "", ""],
    ["memo", "cache[key] = most", "if turn < 9: cache[key] = most"],
  ])
    assert.equal(
      `245\n${await counted(page, search)}`,
      python(counting.replace(old, replacement), "5 4 5 2 2 2 5 3 1 4"),
      search,
    );
  await page.says("the same answer: 245 points");
  assert.equal(await page.locator(".growth polyline").count(), 4);
});

test("chapter 8 chooses its own game, and its counts are those that the command prints", async () => {
  const reader = await visit("#tab=learn&chapter=own");
  const chapter = reader.locator("#chapter-own");
  for (const [index, rolls] of ["1234123412", "1111111111", "5123455324", "5555555555"].entries()) {
    await chapter.locator(`[data-key=sample-${index + 1}]`).click();
    const [memo, dfs] = await chapter.locator("li", { hasText: "yut solve" }).allTextContents();
    // The test runs the very command that the lesson gives.
    const printed = (item) => {
      const words = /yut (solve [-a-z ]+( [1-5]){10})/.exec(item)[1].split(" ");
      assert.equal(words.slice(-10).join(""), rolls);
      return spawnSync(YUT, [...words, "--lang", "en"], { encoding: "utf8" }).stderr;
    };
    const [, states, hits] = /(\d+) states, (\d+) cache hits/.exec(printed(memo));
    assert.match(memo.replaceAll(",", ""), new RegExp(`prints ${states} states and ${hits} cache hits`), rolls);
    assert.match(await counted(reader, "memo"), new RegExp(` ${states} ${hits}$`), rolls);
    const [nodes] = /\d+ nodes/.exec(printed(dfs));
    assert.match(dfs.replaceAll(",", ""), new RegExp(`prints ${nodes}`), rolls);

    const extra = parseInt(await counted(reader, "memo")) - parseInt(await counted(reader, "sorted"));
    const remark = extra > 0 ? `which adds ${extra} expansions` : "the same number of expansions";
    assert.ok((await chapter.textContent()).includes(remark), `${rolls}: the text disagrees with the table`);
  }
  await reader.says("the same number of expansions");
});

test("the lesson names a cell only by its position, in both languages", async () => {
  for (const options of [{}, PHONE_IN_KOREA]) {
    const reader = await visit("#tab=learn", options);
    assert.doesNotMatch(await reader.innerText("main"), /outer-|inner-|(바깥|안쪽) \d/);
    assert.match(await reader.innerText("#chapter-orders .moves"), /#1 → #3/);
  }
});

test("To the next hit pauses autoplay, and the last step accounts for every hit", async () => {
  const reader = await visit("#tab=learn&chapter=cache");
  const button = (name) => reader.locator(`#filling-unsorted [data-key=${name}]`);
  await button("auto").click();
  await button("next-hit").click();
  assert.equal(await button("auto").textContent(), "Play");
  await button("last").click();
  assert.match(await reader.textContent("#filling-unsorted .totals"), /Cache hits: 12\./);
  const column = await reader.locator("#filling-unsorted .cache td:last-child").allTextContents();
  assert.equal(
    column.reduce((sum, hits) => sum + Number(hits), 0),
    12,
  );
});

test("the cache fills step by step, up to its first hit and the answer", async () => {
  await page.locator("#filling-unsorted [data-key=next-hit]").click();
  assert.match(await page.textContent(".step-hit"), /\(\(3, 1, 0, 0\), 3\) is in the cache.*the stored answer, 14,/);
  await assertSound(page, "learn");
  await page.locator("#filling-sorted [data-key=last]").click();
  assert.equal(await page.textContent("#filling-sorted .current b"), python(await listing("solver.py"), "1 2 1 4"));
});

test("a hit that is due to sorting shows the two placements, and does not call them one state", async () => {
  await page.locator("#filling-sorted [data-key=first]").click();
  await page.locator("#filling-sorted [data-key=next-hit]").click();
  assert.match(
    await page.textContent("#filling-sorted .step-hit"),
    /^Step 8 .*\[3, 0, 1, 0\] is new, but it sorts to the same key as the earlier \[3, 1, 0, 0\]/,
  );
});

test("as they step, the figures of chapters 4 to 6 fit a phone's screen below the tabs", async () => {
  const reader = await visit("#tab=learn&chapter=cache");
  const overflow = async (figure) => {
    const room = innerHeight - document.querySelector("header").getBoundingClientRect().bottom;
    const next = figure.querySelector("[data-key=next]");
    let tallest = 0;
    // The first 30 steps have a step of each kind, and a full table.
    for (let step = 0; step < 30; step++) {
      (step === 0 ? figure.querySelector("[data-key=first]") : next).click();
      await new Promise((resolve) => setTimeout(resolve));
      tallest = Math.max(tallest, figure.offsetHeight);
    }
    return tallest - room;
  };
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 375, height: 667 },
  ]) {
    await reader.setViewportSize(viewport);
    for (const language of ["en", "ko"]) {
      for (const figure of ["#filling-unsorted", "#filling-sorted", "#packing"]) {
        const pixels = await reader.locator(figure).evaluate(overflow);
        assert.ok(pixels <= 0, `${figure} is ${pixels} px too tall, in ${language} at ${viewport.width} px`);
      }
      await reader.key("lang").dispatchEvent("click");
    }
  }
});

test("chapter 7 says that the Rust can be skipped before it shows the Rust", async () => {
  assert.match(await page.textContent("#chapter-code"), /def best[^]*you can skip it[^]*fn best/);
});

test("the key follows the best play, or the visitor's own moves if they choose those", async () => {
  const own = await visit("#rolls=5123455324&play=112&tab=learn&chapter=key");
  assert.match(await own.textContent("#key"), /, 6\)$/, "three moves in Play cut the best play short");
  await own.locator("#chapter-key [data-key=choose-own]").click();
  assert.equal(await own.textContent("#key"), "(0x15020000, 3)");
  await own.locator("#packing [data-key=back]").click();
  assert.equal(await own.textContent("#key"), "(0x15000000, 2)");
  assert.equal(await own.locator("#packing .piece-1[data-cell=inner-13]").count(), 1);
  await own.locator("#chapter-key [data-key=choose-best]").click();
  await own.locator("#packing [data-key=last]").click();
  assert.match(await own.textContent("#key"), /, 10\)$/);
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

test("only a link scrolls the lesson: quick scrolling is never pulled back to a chapter's top", async () => {
  const reader = await visit("#tab=learn", { reducedMotion: "no-preference" });
  const tops = await reader.evaluate(async () => {
    const seen = [];
    while (scrollY + innerHeight < document.documentElement.scrollHeight - 1 && seen.length < 100) {
      // As under a held PageDown key, the page has moved on by the time that it has heard of a scroll.
      await new Promise(requestAnimationFrame);
      seen.push(scrollY);
      scrollBy(0, 500);
      seen.push(scrollY);
    }
    return seen;
  });
  assert.deepEqual(
    tops,
    tops.toSorted((a, b) => a - b),
    "the page scrolled up by itself",
  );
  await reader.waitForURL(/chapter=own/);
});

test("a chapter's link moves the focus, and Back returns to the chapter before", async () => {
  for (const options of [{}, PHONE_IN_KOREA]) {
    const reader = await visit("#tab=learn", options);
    const assertAt = async (id) => {
      await assertInView(reader, reader.locator(`#chapter-${id} h2:focus`));
    };
    await reader.key("chapter-orders").click();
    await assertAt("orders");
    await reader.keyboard.press("Home");
    await reader.waitForFunction(() => scrollY === 0 && !location.hash.includes("chapter"));
    await reader.key("chapter-key").click();
    await assertAt("key");
    await reader.goBack();
    await assertAt("orders");
    await reader.goBack();
    await assertInView(reader, reader.key("chapter-question"));
  }
});

test("a swap moves the pieces on the board and not the key, and a new game begins unswapped", async () => {
  const reader = await visit("#rolls=5452225314&play=1123&tab=learn&chapter=key");
  await reader.key("choose-own").click();
  const onBoard = () =>
    reader.locator("#packing .board .piece").evaluateAll((pieces) => pieces.map((piece) => piece.dataset.cell).join());
  const [boards, rows, key] = [new Set(), new Set(), await reader.textContent("#key")];
  for (let swaps = 0; swaps < 5; swaps++) {
    boards.add(await onBoard());
    rows.add(await reader.locator(".bytes").first().textContent());
    await reader.key("rename").click();
    assert.equal(await reader.textContent("#key"), key);
  }
  assert.deepEqual([boards.size, rows.size], [5, 5]);
  await reader.says(/There are 24 ways.*This is way 6\./);
  await reader.locator("#chapter-key [data-key=sample-1]").click();
  await reader.says("This is way 1.");
});

test("one click checks the solver, and another shows what goes wrong without the turn", async () => {
  await toBottomEdge(page.key("try-solver"));
  await page.waitForURL(/chapter=code/);
  const place = await page.key("try-solver").boundingBox();
  await page.key("try-solver").click();
  assert.equal(await page.getAttribute("[data-verdict]", "data-verdict"), "pass");
  assert.equal(await page.locator(".changed-line").count(), 0);
  await page.goBack();
  assert.deepEqual(await page.key("try-solver").boundingBox(), place, "Back lost the reader's place");
  await page.key("break-solver").click();
  assert.equal(await page.getAttribute("[data-cause]", "data-cause"), "turn-not-in-key");
  await page.says("fails on a game of only");
  assert.equal((await page.textContent(".changed-line")).trim(), "key = tuple(sorted(pieces))");
  await assertSound(page, "learn-broken");

  const report = page.locator(".report");
  assert.match(await report.innerText(), /^Wrong answer: .*\n+Diagnosis: turn-not-in-key/);
  const fix = await report.locator("dd code").first().textContent();
  const broken = await page.evaluate(() => JSON.parse(localStorage["dice-yut.1.code"]).source);
  assert.equal(
    broken.replace(/key = .*/, fix),
    fs.readFileSync("src/learn/solver.py", "utf8"),
    "the report's fix does not give back the solver that passed above",
  );
});
