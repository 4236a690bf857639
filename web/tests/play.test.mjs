import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { host, site } from "./host.mjs";
import { assertInView, assertSound, PHONE_IN_KOREA, toBottomEdge, visit } from "./site.mjs";

const cells = (page) =>
  page.locator(".board .piece").evaluateAll((pieces) => pieces.slice(0, 4).map((piece) => piece.dataset.cell));
const score = (page) => page.locator("#best-score").textContent();

test("the first load is small, and has no compiler", async (t) => {
  host.served.length = 0;
  const page = await visit();
  const size = host.served.reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
  t.diagnostic(`first load: ${size} bytes gzipped`);
  assert.ok(size <= 400_000 && host.served.some((file) => file.endsWith(".wasm")), `${size}`);
  assert.match(
    await (await page.request.get(`${site}licences.txt`)).text(),
    /rustc-hash [^]*LLVM Exceptions to the Apache[^]*Mozilla Public License Version 2.0/,
  );
});

test("the best play steps forwards and back, by keyboard alone", async () => {
  const page = await visit("#rolls=5123455324");
  assert.equal(await score(page), "214");
  while ((await page.evaluate(() => document.activeElement.dataset.key)) !== "next") await page.keyboard.press("Tab");
  for (const key of ["Enter", "Enter", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
    await page.keyboard.press(key);
  assert.deepEqual(await cells(page), ["inner-19", "outer-6", "start", "start"]);
  await page.says("Turn 4: the roll is 3. Piece 2 moves to the 6 on the outer ring. The total is now 48.");
  await assertSound(page, "play");
  // The README's picture, `docs/page.png`.
  const clip = { x: 0, y: 0, width: 1280, height: 915 };
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/page.png`, fullPage: true, clip });
});

test("rolls are read as yut reads them, and bad ones lose nothing", async () => {
  const page = await visit();
  const table = fs.readFileSync("../crates/cli/tests/data/tables/row-numbers.csv", "utf8");
  await page.fill("#rolls", table);
  assert.equal(await score(page), "190");
  await page.chooseGame("1111111111");
  assert.equal(await score(page), "133");
  assert.match(page.url(), /#rolls=1111111111$/);
  for (const [text, message] of [
    ["1 2 <b> 4 1 2 3 4 1 6", "is not a roll"],
    ["1 ".repeat(60_000), "over 100,000 characters"],
    ["1 2 3", "3 rolls"],
  ]) {
    await page.fill("#rolls", text);
    await page.says(message);
    assert.ok((await page.inputValue("#rolls")) === text);
  }
  assert.equal(await page.getAttribute("#rolls", "aria-invalid"), "false");
  await page.key("lang").click();
  await page.says("주사위 눈이 3개입니다");
  assert.equal(await page.getAttribute("#rolls", "aria-invalid"), "true");
  assert.equal(await page.inputValue("#rolls"), "1 2 3");
  await assertSound(page, "bad-rolls");
});

test("a visitor plays, sees refusals and losses, undoes, and shares the play", async () => {
  const page = await visit("#rolls=5512345324&play=1");
  await page.locator(".board .piece-2.piece").click();
  await page.says("piece 2 is blocked by piece 1 on outer-10");
  await page.key("piece-1").click();
  await page.key("piece-2").click();
  await page.key("hint").click();
  const [, hinted, total] = /Move piece (\d)\..* final score of (\d+)/.exec(await page.textContent(".own .status"));
  assert.match(await page.key(`piece-${hinted}`).textContent(), new RegExp(`★ can reach ${total}$`));
  await assertSound(page, "own-play");
  await page.key("undo").click();
  await page.key("copy-link").click();
  assert.equal(await page.clipboard(), `${site}#rolls=5512345324&play=11`);

  await page.goto(`${site}#rolls=5123455324&play=12`);
  await page.says("the best move was piece 1 from outer-10 to inner-13");
  await page.goto(`${site}#rolls=5123455324&play=1112333331`);
  await page.says("214, the best possible");
});

test("a broken link says so", async () => {
  const page = await visit("#rolls=<img>");
  await page.says("This link is broken");
  await page.goto(`${site}#rolls=5555555555&play=19`);
  await page.says("The moves in this link are broken");
  await page.goto(`${site}#rolls=5555555555&play=12`);
  await page.says(/Turn 2 in this link breaks a rule.*piece 2 is blocked/);
  await assertSound(page, "broken-link");
  await page.goto(`${site}#rolls=545222`);
  await page.says("This link is broken");
  await page.key("sample-1").click();
  await page.locator(".notice").waitFor({ state: "detached" });
});

test("a wrong score gets its suspects, and pictures save", async () => {
  const page = await visit("#rolls=5555511111");
  for (const [key, signature] of [
    ["save-svg", "<svg"],
    ["save-png", "\x89PNG"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.key(key).click()]);
    assert.equal(fs.readFileSync(await download.path(), "latin1").slice(0, 4), signature);
    assert.match(download.suggestedFilename(), /^yut-5555511111-best-[1-4]{10}-167\./);
  }
  await page.fill("#got", "173");
  await page.keyboard.press("Enter");
  await page.says("blocked-move-skips-turn");
  assert.match(await page.textContent("#suspects .status"), /is skipped/);
  assert.equal(await page.locator("#suspects .flaw").count(), 1);
  await assertSound(page, "suspects");
});

test("no move and no place is lost", async () => {
  const page = await visit("#rolls=5452225314&play=12222");
  const five = await cells(page);
  for (const key of ["choose-best", "turn-6", "theme", "lang", "tab-learn", "tab-play"]) await page.key(key).click();
  await page.reload();
  assert.match(await page.textContent(".status"), /^6턴/);
  assert.match(page.url(), /turn=6/);
  for (const key of ["choose-own", "restart", "shelf", "shelf-0"]) await page.key(key).click();
  assert.deepEqual(await cells(page), five);
});

const SCREENS = [{}, { viewport: { width: 360, height: 640 } }];
const playMoves = async (page, count) => {
  await page.key("choose-own").click();
  for (let move = 0; move < count; move++) await page.locator(".options .legal").first().click();
};

test("Enter in the box keeps the chosen game and its moves", async () => {
  for (const screen of SCREENS) {
    const page = await visit("", screen);
    await page.fill("#rolls", "1234123412\n5452225314\n1111111111");
    await page.chooseGame("5452225314");
    await playMoves(page, 3);
    await page.press("#rolls", "Control+End");
    await page.press("#rolls", "Enter");
    assert.match(page.url(), /rolls=5452225314&play=111$/);
    assert.equal(await page.inputValue(".game-bar select"), "5452225314");
  }
});

test("a game that is edited or retyped in a list stays the chosen one", async () => {
  const page = await visit();
  await page.fill("#rolls", "1234123412\n5452225314\n1111111111");
  await page.chooseGame("5452225314");
  for (const key of ["Control+Home", "ArrowDown", "End", "Backspace", "5"]) await page.press("#rolls", key);
  assert.match(page.url(), /rolls=5452225315$/);
  for (let roll = 0; roll < 10; roll++) await page.keyboard.press("Backspace");
  await page.says("still shows the game 5 4 5 2 2 2 5 3 1 5");
  await page.keyboard.type("5555511111");
  assert.match(page.url(), /rolls=5555511111$/);
  await page.fill("#rolls", "2222222222\n3333333333\n4444444444");
  assert.match(page.url(), /rolls=2222222222$/, "a new list opens on its first game");
  await page.key("sample-2").click();
  await page.fill("#rolls", "1111111111\n3333333333");
  assert.match(page.url(), /rolls=1111111111$/, "a list that begins with the shown game opens on that game");
});

test("a wrong score gets a remark however it is written, and the page says how many scores it found", async () => {
  const page = await visit();
  const remarks = () => page.locator("#rolls-said p").allTextContents();
  for (const [written, line] of [
    [" -> 240", 3],
    [" = 240", 3],
    [": 240", 3],
    ["\n240", 4],
  ]) {
    await page.fill("#rolls", `1111111111 -> 133\n1234123412 -> 190\n5 4 5 2 2 2 5 3 1 4${written}`);
    assert.deepEqual(await remarks(), [
      "Games with a score in your text: 3 of 3. One score is wrong.",
      `Line ${line} gives 240 for 5 4 5 2 2 2 5 3 1 4, but the best score of that game is 245.`,
    ]);
  }
  await page.fill("#rolls", "5452225314 -> 245\nfirst -> 1111111111");
  assert.deepEqual(await remarks(), ["Games with a score in your text: 1 of 2. That score is right."]);
  await page.fill("#rolls", "5452225314\n1111111111");
  assert.deepEqual(await remarks(), ["No score was found beside these games, so none was checked."]);
});

test("any game of a long list can be chosen and asked about, even after a bad line", async () => {
  const page = await visit();
  const games = Array.from({ length: 200 }, (_, index) => index.toString(5).padStart(10, "0"));
  const lines = games.map((game) => game.replace(/\d/g, (digit) => Number(digit) + 1));
  await page.fill("#rolls", [...lines, "1 2 3 4 1 2 3 4 1 9", "5555511111 -> 173"].join("\n"));
  await page.says("line 201: 9 is not a roll");
  await page.chooseGame("5555511111");
  assert.equal(await page.textContent("option:checked"), "Line 202: 5 5 5 5 5 1 1 1 1 1 ✗ 173 should be 167");
  await page.fill("#got", "173");
  await page.keyboard.press("Enter");
  await page.says("blocked-move-skips-turn");
  await assertSound(page, "list");
});

test("every table stays inside its card on the narrowest phone", async () => {
  const page = await visit("#rolls=5555511111", { viewport: { width: 320, height: 568 } });
  await page.fill("#got", "173");
  await page.keyboard.press("Enter");
  await page.locator("#suspects .moves").waitFor();
  for (const key of ["last", "lang", "tab-learn", "lang"]) {
    await page.key(key).first().dispatchEvent("click");
    const tooWide = await page.locator("table").evaluateAll((tables) => {
      const right = (element) => element.getBoundingClientRect().right;
      return tables.filter((table) => right(table) > right(table.parentElement) + 1).map((table) => table.innerText);
    });
    assert.deepEqual(tooWide, []);
  }
});

test("each Why? opens on its own turn", async () => {
  const page = await visit("#rolls=5555511111");
  const ask = async () => {
    await page.fill("#got", "173");
    await page.keyboard.press("Enter");
    return page.textContent("#suspects .status");
  };
  const opening = await ask();
  await page.locator("#suspects [data-key=first]").click();
  assert.equal(await ask(), opening);
});

test("autoplay stops when the game changes", async () => {
  const page = await visit("#rolls=5452225314&turn=10");
  await page.key("auto").click();
  await page.key("sample-1").dispatchEvent("click");
  assert.equal(await page.textContent("[data-key=auto]"), "Play");
});

test("a click on a dashed cell moves a piece there, and a finished game has no buttons for pieces", async () => {
  const page = await visit("#rolls=5123455324&play=111233333");
  await page.locator(".piece-1 > .landing").click();
  await page.says("214, the best possible");
  assert.equal(await page.locator(".options button").count(), 0);
  await page.key("undo").click();
  await page.key("piece-1").press("Enter");
  assert.equal(await page.textContent(":focus"), "Your score 214", "the keyboard lost its place");
  await assertSound(page, "game-over");
});

test("Why? answers in view, for any 32-bit number, and never about another game", async () => {
  for (const screen of SCREENS) {
    const page = await visit("", screen);
    await page.fill("#got", "-2147483648");
    await toBottomEdge(page.locator("#got"));
    await page.keyboard.press("Enter");
    await assertInView(page, page.locator("#suspects .report"));
    await page.locator("#announcer", { hasText: "214, not -2147483648" }).waitFor();
    await page.fill("#rolls", "5 5 5 5 5 1 1 1 1");
    await page.fill("#got", "173");
    await page.keyboard.press("Enter");
    await assertInView(page, page.getByText("which is not in the Rolls box"));
  }
});

test("a refused piece gives its reason in view, from the board or from its button", async () => {
  const page = await visit("#rolls=5512345324&play=1", { viewport: { width: 390, height: 720 } });
  for (const refused of [page.locator(".board .piece.piece-2"), page.key("piece-3")]) {
    await toBottomEdge(refused);
    await refused.click();
    await assertInView(page, page.locator(".own .status", { hasText: "is blocked by piece 1" }));
  }
  await page.locator("#announcer", { hasText: "piece 3 is blocked" }).waitFor();
});

test("a half-played game's picture has all its rolls", async () => {
  const page = await visit("#rolls=1111111155&play=11");
  const [download] = await Promise.all([page.waitForEvent("download"), page.key("save-svg").click()]);
  assert.match(download.suggestedFilename(), /^yut-1111111155-own-11-/);
  assert.equal(fs.readFileSync(await download.path(), "utf8").match(/>5</g).length, 2);
});

test("the Rolls box and the theme button follow a change of language, width or system theme", async () => {
  const page = await visit("", { colorScheme: "light" });
  await page.fill("#rolls", "예제 입력 1: 5 5 5 5 5 1 1 1 1 1 -> 167");
  await page.key("lang").click();
  for (const width of [900, 820, 600, 360]) {
    await page.setViewportSize({ width, height: 700 });
    assert.ok(await page.locator("#rolls").evaluate((field) => field.scrollHeight <= field.clientHeight), `${width}`);
  }
  await page.emulateMedia({ colorScheme: "dark" });
  await page.says("밝게");
});

test("controls stay where they are", async () => {
  for (const options of [{}, PHONE_IN_KOREA]) {
    const page = await visit("#rolls=5452225314&play=1222221212", options);
    await page.key("undo").dblclick({ delay: 60 });
    await page.waitForURL(/play=12222212$/);
  }
  const page = await visit("#rolls=5452225314");
  await page.key("auto").click();
  // The button is held down while a step happens.
  await page.key("auto").click({ delay: 1200 });
  const paused = await page.textContent(".status");
  await page.waitForTimeout(1300);
  assert.equal(await page.textContent(".status"), paused);
});

test("the page is not blank while the engine loads", async () => {
  const page = await visit();
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await page.says("Loading…");
  await assertSound(page, "loading");
});

test("the page uses every one of its words, and has words for every id", () => {
  const files = fs.readdirSync("src", { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const source = files.map((name) => fs.readFileSync(`src/${name}`, "utf8")).join();
  const ids = (file) => fs.readFileSync(`../crates/engine/i18n/en/${file}.ftl`, "utf8").match(/^[a-z-]+(?= =)/gm);
  const prefixes = source.match(/(?<=`)[a-z-]+-(?=\$\{)/g);
  const isUsed = (id) => source.includes(`"${id}"`) || prefixes.some((prefix) => id.startsWith(prefix));
  assert.deepEqual(
    [...ids("page"), ...ids("page-check")].filter((id) => !isUsed(id)),
    [],
  );
  const known = new Set([...ids("page"), ...ids("page-check"), ...ids("play")]);
  assert.deepEqual(
    source.match(/(?<=\bt\("|Prose id="|\bid: ")[a-z-]+/g).filter((id) => !known.has(id)),
    [],
  );
});

test("every tab suits a dark phone, in Korean", async () => {
  const page = await visit("#rolls=5555511111", PHONE_IN_KOREA);
  await page.key("last").click();
  await page.fill("#got", "173");
  await page.keyboard.press("Enter");
  await page.says("규칙 위반");
  await assertSound(page, "phone-play");
  await page.key("choose-own").click();
  await page.key("piece-1").click();
  const [board, last] = [await page.locator(".board").first().boundingBox(), await page.key("piece-4").boundingBox()];
  assert.ok(last.y + last.height - board.y < 600, "the choices share a screen with the board");
  await page.fill("#rolls", "5 5 5 5 5 1 1 1 1 1 -> 167");
  assert.ok(await page.locator("#rolls").evaluate((field) => field.scrollHeight <= field.clientHeight));
  assert.doesNotMatch(await page.innerText("main"), /outer|inner|goal|start/);
  await assertSound(page, "phone-own");
  await page.key("tab-learn").click();
  await page.says("메모이제이션");
  await assertSound(page, "phone-learn");
  await page.key("tab-check").click();
  await page.locator(".cm-editor").waitFor();
  await assertSound(page, "phone-check");
});
