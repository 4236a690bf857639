// The visitor's text, game and moves are saved, and whatever replaces them puts them on the shelf.
import assert from "node:assert/strict";
import { test } from "node:test";
import { site } from "./host.mjs";
import { assertInView, assertSound, PHONE_IN_KOREA, visit } from "./site.mjs";

/** The most texts, and the most plays, as the shelf itself states. */
const SHELF_SIZE = 20;
const LIST = "1234123412\n5452225314\n1111111111";

const press = async (page, ...keys) => {
  for (const key of keys) await page.key(key).click();
};
const playMoves = async (page, count) => {
  await page.key("choose-own").click();
  for (let move = 0; move < count; move++) await page.locator(".options .legal").first().click();
};
/** Opens the site anew with no game in the address, as on another day. */
const comeBack = async (page) => {
  await page.goto("about:blank");
  await page.goto(site);
  await page.locator("#rolls").waitFor();
};
async function shelved(page) {
  await page.key("shelf").click();
  await page.locator(".shelf").waitFor();
  const texts = await page.locator(".shelf pre").allTextContents();
  await page.key("shelf").click();
  return texts;
}

/** A function that gives a whole number below its argument. The same seed gives the same numbers. */
function seeded(seed) {
  let value = seed;
  return (limit) => {
    value = (value * 48271) % 2147483647;
    return value % limit;
  };
}

/** Each action begins and ends in the Play tab, on the visitor's own play. */
function randomActions(page, below) {
  const game = () => Array.from({ length: 10 }, () => 1 + below(5)).join("");
  // A real click waits for the page to settle, which would make this test several times as slow.
  const clickAny = async (selector) => {
    const count = await page.locator(selector).count();
    if (count > 0) await page.locator(selector).nth(below(count)).dispatchEvent("click");
  };
  const click = (key) => page.key(key).dispatchEvent("click");
  const move = () => clickAny(".options .legal");
  return {
    move,
    "two moves": () => move().then(move),
    "three moves": () => move().then(move).then(move),
    undo: () => click("undo"),
    restart: () => click("restart"),
    sample: () => click(`sample-${1 + below(4)}`),
    paste: () => page.fill("#rolls", [game(), game(), game()].join("\n")),
    "choose from the list": async () => {
      const count = await page.locator(".game-bar option:enabled").count();
      if (count > 0)
        await page.chooseGame(await page.locator("option:enabled").nth(below(count)).getAttribute("value"));
    },
    keystroke: async () => {
      await page.press("#rolls", "Control+End");
      await page.press("#rolls", ["Backspace", "3", "Enter"][below(3)]);
    },
    "type over": async () => {
      await page.press("#rolls", "Control+a");
      await page.press("#rolls", "2");
    },
    "bring back": async () => {
      await click("shelf");
      await clickAny(".shelf li button");
      if (await page.locator(".shelf").count()) await click("shelf");
    },
    "visit Check": () => click("tab-check").then(() => click("tab-play")),
    link: () => page.goto(`${site}#rolls=${game()}&play=1`),
    back: async () => {
      if (await page.evaluate(() => navigation.canGoBack)) await page.goBack();
    },
    reload: () => page.reload(),
  };
}

const isList = (text) => text.trim().includes("\n");

/** Whether `holder`, which is the screen or an entry of the shelf, has a text or a play. */
function holds(holder, work) {
  if (work.text) return holder.text?.trim() === work.text.trim();
  return holder.rolls === work.rolls && holder.pieces === work.pieces;
}

const screenAndShelf = (page) =>
  page.evaluate(() => {
    const address = new URLSearchParams(location.hash.slice(1));
    const shelf = JSON.parse(localStorage["dice-yut.1.shelf"] ?? "[]");
    return {
      screen: {
        text: document.querySelector("#rolls").value,
        rolls: address.get("rolls"),
        pieces: address.get("play"),
      },
      shelf: shelf.map((entry) => ({
        text: entry.typedRolls,
        rolls: entry.rolls.join(""),
        pieces: entry.pieces.join(""),
      })),
    };
  });

test("after any actions, every pasted list and every play is on the screen or on the shelf", async () => {
  const page = await visit("#rolls=5123455324&play=");
  const below = seeded(17825);
  const actions = randomActions(page, below);
  const names = Object.keys(actions);
  const done = [];
  const triedOnAList = new Set();
  let made = [];
  let dropped = 0;
  let before = await screenAndShelf(page);
  for (let step = 0; step < 120; step++) {
    // Many actions remove the list, and an action can lose a list only if there is one. So lists are pasted often.
    const hasList = isList(before.screen.text);
    const name = !hasList && below(3) > 0 ? "paste" : names[below(names.length)];
    if (hasList) triedOnAList.add(name);
    done.push(name);
    await actions[name]();
    await page.key("tab-play").and(page.locator("[href]")).dispatchEvent("click");
    await page.key("choose-own").dispatchEvent("click");
    const { screen, shelf } = await screenAndShelf(page);

    // A keystroke edits a list, and then the edited list is the one to keep.
    if (name === "keystroke") made = made.filter((work) => !work.text || !holds(before.screen, work));
    // Likewise, a move or an Undo edits a play.
    if (name === "undo" || name.includes("move"))
      made = made.filter((work) => work.text || !holds(before.screen, work));
    if (isList(screen.text)) made.push({ text: screen.text });
    if (screen.pieces) made.push({ rolls: screen.rolls, pieces: screen.pieces });

    const missing = made.filter((work) => ![screen, ...shelf].some((holder) => holds(holder, work)));
    // A full shelf may drop its oldest text, and only to make room for another text. The same goes for plays.
    const texts = before.shelf.filter((entry) => entry.text);
    const plays = before.shelf.filter((entry) => !entry.text);
    const oldest = [];
    if (texts.length === SHELF_SIZE && screen.text !== before.screen.text) oldest.push(texts.at(-1));
    if (plays.length === SHELF_SIZE) oldest.push(plays.at(-1));
    const lost = missing.filter((work) => !oldest.some((entry) => holds(entry, work)));
    assert.deepEqual(lost, [], `the last of these actions lost the visitor's work: ${done.join(", ")}`);
    made = made.filter((work) => !missing.includes(work));
    dropped += missing.length;
    before = { screen, shelf };
  }
  assert.deepEqual(triedOnAList, new Set(names), "choose a seed that tries every action on a list");
  assert.ok(dropped > 0, "choose a seed that fills the shelf");
  assert.equal((await shelved(page)).length, before.shelf.length, "the shelf shows fewer entries than are saved");
  assert.deepEqual(page.errors, []);
});

test("a pasted list and unfinished moves are there after a reload, and on the next visit", async () => {
  const page = await visit();
  await page.fill("#rolls", LIST);
  await page.chooseGame("5452225314");
  await playMoves(page, 3);
  for (const leave of [() => page.reload(), () => comeBack(page)]) {
    await leave();
    await page.says("Turn 4: which piece");
    assert.equal(await page.inputValue("#rolls"), LIST);
    assert.match(page.url(), /rolls=5452225314&play=111$/);
  }
  assert.deepEqual(await shelved(page), [], "nothing was replaced");
});

test("a list is shelved under another paste, and under Bring back", async () => {
  const page = await visit();
  const other = LIST.replace("5452225314", "5452225315");
  await page.fill("#rolls", LIST);
  await page.evaluate((text) => navigator.clipboard.writeText(text), other);
  await page.press("#rolls", "Control+a");
  await page.press("#rolls", "Control+v");
  assert.deepEqual(await shelved(page), [LIST]);
  await press(page, "shelf", "shelf-0");
  assert.equal(await page.inputValue("#rolls"), LIST);
  assert.deepEqual(await shelved(page), [other]);
});

test("Back changes the tab and takes back no move, but leaves a link that was opened", async () => {
  const page = await visit("#rolls=5123455324&play=11");
  await press(page, "tab-learn", "tab-play", "piece-1");
  await page.goBack();
  await page.locator("#chapter-question").waitFor();
  await page.reload();
  await page.locator("#chapter-question").waitFor();
  await page.goBack();
  await page.says("Turn 4: which piece");
  await page.goto(`${site}#rolls=1111111111`);
  await page.goBack();
  await page.says("Turn 4: which piece");
  assert.match(page.url(), /rolls=5123455324&play=111$/);
});

test("Undo stops at turn 1, and shelves nothing", async () => {
  const page = await visit("#rolls=5452225314&play=122");
  for (let undo = 0; undo < 4; undo++) await page.key("undo").click({ force: true });
  assert.match(page.url(), /rolls=5452225314&play=$/);
  assert.deepEqual(await shelved(page), []);
});

test("no number of plays pushes a text off the shelf, whether they are undone or started again", async () => {
  const page = await visit("#rolls=1234512345&play=");
  await page.fill("#rolls", LIST);
  await press(page, "sample-3");
  /** Tries 24 different plays of three moves, and ends each by pressing the keys of `ending`. */
  const tryPlays = (ending) =>
    page.evaluate(async (keys) => {
      for (let play = 0; play < 24; play++) {
        const choices = [play % 4, Math.floor(play / 4) % 2, Math.floor(play / 8)];
        const clicks = [
          ...choices.map((index) => () => document.querySelectorAll(".options .legal")[index]),
          ...keys.map((key) => () => document.querySelector(`[data-key=${key}]`)),
        ];
        for (const find of clicks) {
          find().click();
          // Preact draws the page in a microtask.
          await new Promise(queueMicrotask);
        }
      }
    }, ending);
  await tryPlays(["undo", "undo", "undo"]);
  assert.deepEqual(await shelved(page), [LIST]);
  await tryPlays(["restart"]);
  const entries = await shelved(page);
  assert.equal(entries.length, SHELF_SIZE + 1);
  assert.equal(entries.at(-1), LIST);
});

test("a game of a list comes back with the moves that it was left with", async () => {
  const page = await visit();
  await page.fill("#rolls", LIST);
  await playMoves(page, 4);
  await press(page, "restart");
  await playMoves(page, 2);
  await page.chooseGame("5452225314");
  await playMoves(page, 1);
  await page.reload();
  await page.chooseGame("1234123412");
  assert.match(page.url(), /rolls=1234123412&play=11$/);
  await press(page, "restart");
  await page.chooseGame("5452225314");
  assert.match(page.url(), /rolls=5452225314&play=1$/);
  await page.chooseGame("1234123412");
  assert.match(page.url(), /rolls=1234123412&play=$/, "Start again was taken back");
});

test("moves come back with their own rolls, and not with the half-typed rolls of another game", async () => {
  const page = await visit("#rolls=5452225314&play=122");
  await page.fill("#rolls", "1");
  await page.locator("#rolls").pressSequentially("234123412");
  assert.equal((await shelved(page)).length, 1, "a keystroke shelved the text");
  await press(page, "shelf", "shelf-0");
  assert.equal(await page.inputValue("#rolls"), "5 4 5 2 2 2 5 3 1 4");
  assert.match(page.url(), /rolls=5452225314&play=122$/);
});

test("two tabs of the browser do not lose each other's work", async () => {
  const first = await visit();
  const second = await first.context().newPage();
  await second.goto(site);
  await second.fill("#rolls", LIST);
  await second.close();
  await playMoves(first, 2);
  await comeBack(first);
  await first.says("Turn 3: which piece");
  assert.deepEqual(await shelved(first), [LIST]);
});

test("a full shelf from an older page opens whole, stays folded on a phone, and can be cleared", async () => {
  const page = await visit("", PHONE_IN_KOREA);
  const boardTop = async () => (await page.locator(".board").boundingBox()).y;
  const topWhenEmpty = await boardTop();
  const older = Array.from({ length: 8 }, (_, index) => ({
    rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1 + (index % 4), 1 + Math.floor(index / 4)],
    typedRolls: `${LIST}\n11111111${1 + (index % 4)}${1 + Math.floor(index / 4)}`,
    pieces: [1, 1, 2],
  }));
  await page.evaluate((shelf) => localStorage.setItem("dice-yut.1.shelf", shelf), JSON.stringify(older));
  await page.reload();
  assert.equal(await boardTop(), topWhenEmpty);
  assert.equal(new Set(await shelved(page)).size, 16, "each older entry has a text and a play, and all differ");

  await press(page, "shelf");
  await page.says(`${SHELF_SIZE}개까지`);
  await assertSound(page, "phone-shelf");
  await press(page, "shelf-0", "shelf", "shelf-0");
  await assertInView(page, page.locator(".board"));
  assert.equal(await page.inputValue("#rolls"), older[0].typedRolls);
  assert.match(page.url(), /rolls=1111111111&play=112$/);

  await press(page, "shelf");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "shelf-clear");
  await page.reload();
  assert.deepEqual(await shelved(page), []);
  assert.equal(await page.inputValue("#rolls"), older[0].typedRolls);
});

test("the page says so when the browser refuses to save", async () => {
  const page = await visit();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await playMoves(page, 1);
  await page.says("refuses to save your rolls and moves");
});
