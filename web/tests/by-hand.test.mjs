// Checking a program that the visitor runs: with the Java file on a real JDK, by pasting, and by typing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, afterEach, test } from "node:test";
import { host, program } from "./host.mjs";
import { assertInView, assertSound, PHONE_IN_KOREA, visit } from "./site.mjs";

const root = fs.mkdtempSync(path.join(os.tmpdir(), "yut-java-"));
after(() => fs.rmSync(root, { recursive: true }));

/** Every JVM reads these options, which make it start sooner. */
const QUICK_JVM = { ...process.env, JAVA_TOOL_OPTIONS: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData" };

/** CP949 extends this encoding. A JVM on Linux cannot start with CP949 itself. */
const KOREAN_WINDOWS = "EUC-KR";

const openPages = [];
afterEach(() => Promise.all(openPages.splice(0).map((page) => page.context().close())));

async function openCheck(options) {
  const page = await visit("#tab=check", options);
  openPages.push(page);
  return page;
}

async function openByHand(options) {
  const page = await openCheck(options);
  await page.key("choose-hand").click();
  return page;
}

const saved = (page, key) => page.evaluate((name) => JSON.parse(localStorage[`dice-yut.1.${name}`]), key);

async function downloadJava(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.key("download-java").click()]);
  assert.equal(download.suggestedFilename(), "YutCheck.java");
  return fs.readFileSync(await download.path(), "utf8");
}

/** Compiles `files` as Java 8 on a platform with `encoding`, runs `main`, and returns what it prints. */
function runJava(files, { encoding = "UTF-8", main = "YutCheck" } = {}) {
  const cwd = fs.mkdtempSync(path.join(root, "project "));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), text);
  const run = (tool, args) => execFileSync(tool, args, { cwd, env: QUICK_JVM, stdio: "pipe" });
  run("javac", ["--release", "8", "-encoding", encoding, "-d", ".", ...Object.keys(files)]);
  // Which of these decides the encoding of the output depends on the JDK's version.
  const properties = ["file.encoding", "sun.stdout.encoding", "stdout.encoding"].map((name) => `-D${name}=${encoding}`);
  const printed = run("java", [...properties, main]);
  return new TextDecoder(encoding).decode(printed);
}

/** The right Java solution as the class `name`, in no package, with `edits` made. */
const solution = (name, ...edits) => ({
  [`${name}.java`]: program("java", ["package boj.gold;", ""], ["Yut17825", name], ...edits),
});
const emptyMain = (name) => ({ [`${name}.java`]: `class ${name} { public static void main(String[] args) {} }` });

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.focus("#paste");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+v");
}

/** Pastes text that the page will take, and waits until it has. */
async function pasteAnswers(page, text) {
  await paste(page, text);
  await page.waitForFunction(() => document.querySelector("#paste").value === "");
}

/** Builds the right C solution with `edits` made, and returns a function that gives its answer to a game. */
function quickProgram(...edits) {
  const binary = path.join(fs.mkdtempSync(path.join(root, "c")), "solution");
  execFileSync("gcc", ["-O2", "-w", "-x", "c", "-", "-o", binary], { input: program("c", ...edits) });
  return (game) => execFileSync(binary, { input: game, encoding: "utf8" });
}

/** The lines that the Java file on offer would print for `answerTo`. It spares a test a JVM for each game. */
async function linesFor(page, answerTo) {
  const games = (await downloadJava(page)).match(/(?<=")[1-5]{10}(?=",)/g).map((digits) => [...digits].join(" "));
  return games.map((game, index) => `[${index + 1}/${games.length}] ${game} -> ${answerTo(game)};`);
}

const WASTES_ROLL = ["if (here == END) continue;", ""];

async function result(page) {
  const card = page.locator("[data-verdict]");
  const text = await card.innerText();
  return { verdict: await card.getAttribute("data-verdict"), cause: await card.getAttribute("data-cause"), text };
}

test("Java: a right program passes after one paste, in a package and among other classes", async () => {
  const page = await openByHand();
  await page.key("copy-java").click();
  await assertSound(page, "java-start");
  const files = {
    "YutCheck (1).java": `package boj.gold;\n${await page.clipboard()}`,
    "Yut17825.java": program("java"),
    ...emptyMain("Main"),
  };
  const printed = runJava(files, { main: "boj.gold.YutCheck" });
  assert.match(printed, /^# Running boj\.gold\.Yut17825\./);
  await paste(page, `"C:\\jdk-17\\bin\\java.exe" boj.gold.YutCheck\r\n${printed}\r\nProcess finished with exit code 0`);
  const shown = await result(page);
  assert.equal(shown.verdict, "pass", shown.text);
  assert.equal(await page.getAttribute("#receipt", "data-games"), String(printed.match(/ -> /g).length));
  assert.equal(await page.textContent("#receipt code"), "boj.gold.Yut17825");
  assert.match(await page.textContent("#receipt pre"), /^1: "C:.*\n\d+: Process finished with exit code 0$/);
  await assertSound(page, "java-pass");

  // The same numbers, from a program that also prints a label.
  await page.key("clear").click();
  await pasteAnswers(page, printed.replaceAll(" -> ", " -> printed Answer: "));
  assert.equal((await result(page)).verdict, "wrong-output");
  assert.equal(await page.locator("[data-grade]:not([data-grade=wrong-output])").count(), 0);
  await assertSound(page, "java-wrong-output");
});

test("Java: a named mistake is diagnosed after one more paste, and the diagnosis survives a reload", async () => {
  const page = await openByHand();
  const firstOutput = (await linesFor(page, quickProgram(WASTES_ROLL))).join("\n");
  await pasteAnswers(page, firstOutput);
  await assertInView(page, page.locator("[data-batch=follow-up] h2"));
  assert.doesNotMatch(await page.innerText("#so-far"), /stopped/);
  assert.equal(await page.getAttribute("#receipt", "data-remark"), null);

  await pasteAnswers(page, firstOutput);
  await assertInView(page, page.locator("[data-remark=paste-earlier-file] .notice"));
  const followUp = await downloadJava(page);
  await assertSound(page, "java-follow-up");

  const wastesRoll = [
    "if (from == goal) continue;",
    "if (from == goal) { best = Math.max(best, search(depth + 1)); continue; }",
  ];
  const printed = runJava({ ...solution("Main", wastesRoll), ...emptyMain("Other"), "YutCheck.java": followUp });
  await pasteAnswers(page, printed.replace(/^\[4\/.*$/m, ""));
  await page.locator("[data-remark=paste-gaps]").getByText("lacks game 4.").waitFor();
  await pasteAnswers(page, printed);
  const shown = await result(page);
  assert.equal(shown.cause, "finished-piece-wastes-roll", shown.text);
  await assertSound(page, "java-result");
  await page.reload();
  assert.equal((await result(page)).text, shown.text);
});

test("Java: a paste that lacks games names them, counts only real answers, and costs no extra run", async () => {
  const page = await openByHand(PHONE_IN_KOREA);
  const lines = await linesFor(page, quickProgram(["28, 27, 26}", "28, 72, 26}"]));
  await pasteAnswers(page, lines.slice(2, -1).join("\n"));
  await assertInView(page, page.locator("[data-batch=follow-up] h2"));
  assert.equal(await page.getAttribute("#missing", "data-numbers"), `1–2, ${lines.length}`);
  assert.equal(await page.getAttribute("#outlook", "data-has-suspect"), "true");
  assert.match(await page.innerText("#so-far .lead"), new RegExp(`${lines.length - 3}개`));
  await assertSound(page, "java-phone-missing");

  const files = { ...solution("Solution", ["28, 27, 26", "28, 72, 26"]), "YutCheck.java": await downloadJava(page) };
  await pasteAnswers(page, runJava(files, { encoding: KOREAN_WINDOWS }));
  const shown = await result(page);
  assert.equal(shown.cause, "wrong-points", shown.text);
  assert.match(shown.text, /진단:[^]*72/);
  await assertSound(page, "java-phone-result");
});

test("Java: the file says which class to name, in a language that the console can show", async () => {
  const page = await openByHand({ locale: "ko-KR" });
  const source = await downloadJava(page);
  assert.match(source, /^[\n -~]+$/, "the file is not ASCII, so javac's reading of it depends on the platform");
  const files = { "YutCheck.java": source, ...emptyMain("One"), ...emptyMain("Two") };
  assert.match(runJava(files, { encoding: KOREAN_WINDOWS }), /여러 개입니다: One, Two\n.*SOLUTION = "One"/);
  const misnamed = { ...files, "YutCheck.java": source.replace('SOLUTION = ""', 'SOLUTION = "Three"') };
  assert.match(runJava(misnamed, { encoding: "windows-1252" }), /^# There is no compiled class Three/);
});

test("Java: a crash, other output, a flood and an endless loop are each that game's result", async () => {
  const page = await openByHand();
  const unruly = `public class Main {
    public static void main(String[] args) throws Exception {
      // Each run leaves a file, and so knows how many came before it.
      int run = 0;
      while (!new java.io.File("run" + run).createNewFile()) run++;
      if (run <= 1) System.err.print(new char[3 << 20]);
      if (run == 0) System.out.println(190);
      if (run == 1) Integer.parseInt("x");
      if (run == 2) System.out.println("Answer:\\n214");
      if (run == 3) throw new IllegalStateException("no move\\nError: in turn 3\\n\\tfor piece 2");
      if (run == 4) { new RuntimeException(new Error("inner\\nmore")).printStackTrace(); System.exit(1); }
      if (run == 5) System.out.println("0190");
      if (run == 6) { System.out.println(277); Thread.sleep(Long.MAX_VALUE); }
      while (run > 6) System.out.print(new char[9999]);
    }
  }`;
  const source = (await downloadJava(page)).replace("SECONDS = 10", "SECONDS = 6");
  const printed = runJava({ "Main.java": unruly, "YutCheck.java": source });
  await pasteAnswers(page, printed);
  await page.locator("[data-advice=games-skipped-intro]").waitFor();
  const crash = 'java.lang.NumberFormatException: For input string: "x" at Main.main(Main.java:8)';
  const answers = await saved(page, "answers");
  assert.deepEqual(
    source.match(/(?<=")[1-5]{10}(?=",)/g).flatMap((game) => answers[game] ?? []),
    [
      "190",
      `crash ${crash}`,
      "printed Answer: 214",
      "crash java.lang.IllegalStateException: no move at Main.main(Main.java:10)",
      "crash java.lang.RuntimeException: java.lang.Error: inner at Main.main(Main.java:11)",
      "printed 0190",
      "277 then timeout 6",
      "too much output",
      "too much output",
    ],
    printed,
  );
  assert.ok((await page.innerText("#so-far")).includes(crash));
  // 0190 is wrong for its game, and so is the 277 that came before a time-out.
  assert.match(await page.innerText("#outlook"), /2 of 9/);
  await assertSound(page, "java-unruly");
});

test("a paste is read in any usual form, and names the lines that were left out", async () => {
  const page = await openByHand();
  const readable = [
    ["1 2 3 4 1 2 3 4 1 2 -> 190", "1234123412", "190"],
    ["1111111111 133", "1111111111", "133"],
    ["12:05:33 [main] [5, 1, 2, 3, 4, 5, 5, 3, 2, 4]: 214", "5123455324", "214"],
    ["#3 5,5,5,5,5,5,5,5,5,5,130", "5555555555", "130"],
    ["1 1 1 1 1 1 1 1 1 2 = 4", "1111111112", "4"],
    ["1 1 1 1 1 1 1 1 1 5\n240", "1111111115", "240"],
    ["1 1 1 1 1 1 1 1 2 1은 99가 나옵니다", "1111111121", "99"],
    ["1 1 1 1 1 1 1 1 1 3 -1", "1111111113", "-1"],
    ["１ １ １ １ １ １ １ １ １ ４ → ９９", "1111111114", "99"],
    ["2222222222 => crash", "2222222222", "crash"],
  ];
  const unreadable = [
    "<b>noise</b>",
    "3 3 3 3 3 3 3 3 3 -> 100",
    "3 3 3 3 3 3 3 3 3 3 3 -> 100",
    "3 3 3 3 3 3 3 3 3 3 -> 13x",
    "3 3 3 3 3 3 3 3 3 3 -> Answer: 100",
    "3 3 3 3 3 3 3 3 3 3: expected 100, got 101",
    "3 3 3 3 3 3 3 3 3 3",
    "[9/160] 4 4 4 4 4 4 4 4 4 4 -> 19",
  ];
  await pasteAnswers(page, [...unreadable, "", ...readable.map(([line]) => line)].join("\n"));
  await page.reload();
  assert.deepEqual(await saved(page, "answers"), Object.fromEntries(readable.map(([, ...entry]) => entry)));
  assert.equal(
    await page.textContent("#receipt pre"),
    unreadable.map((line, index) => `${index + 1}: ${line}`).join("\n"),
  );
});

test("nothing pasted is lost, and two programs' answers are never mixed", async () => {
  const page = await openByHand();
  const twoRuns = "1234123412 -> printed Answer: 901\n1234123412 -> printed Answer: 190";
  await paste(page, twoRuns);
  await assertInView(page, page.getByText("Lines 1 and 2 give different answers"));
  await page.reload();
  assert.equal(await page.inputValue("#paste"), twoRuns);

  await paste(page, "1234123412 -> 901\n1111111111 -> 902");
  await page.says("Wrong answers so far: 2 of 2");
  await paste(page, "1234123412 -> 190");
  await page.locator("[data-remark=paste-changed]").waitFor();
  await page.says("No wrong answer so far");
  await page.key("clear").click();
  await page.reload();
  for (const answers of [{ 1234123412: "190" }, { 1234123412: "901", 1111111111: "902" }, { 1234123412: "190" }]) {
    await page.key("earlier-answers").click();
    assert.deepEqual(await saved(page, "answers"), answers);
  }
});

test("a failure of the engine is not blamed on the connection, but a failed download is", async () => {
  const page = await openCheck();
  host.broken = /\.wasm$/;
  await page.key("choose-hand").click();
  await page.says("Check your connection");
  host.broken = null;
  await page.key("retry").click();
  await page.key("download-java").waitFor();

  await page
    .workers()
    .at(-1)
    .evaluate(() => {
      JSON.parse = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
  await paste(page, "1234123412 -> 190");
  await page.says("The page's checker failed");
  assert.doesNotMatch(await page.innerText("main"), /connection/);
  await page.key("retry").click();
  await page.says("No wrong answer so far");
});

/** The game that is being asked, once it is not `last`; or null for a result. */
async function nextGame(page, last) {
  const shown = (before) => {
    const game = document.querySelector("[data-verdict]") ? "done" : document.querySelector("#game")?.textContent;
    return ![before, "…", undefined].includes(game) && game;
  };
  const game = await (await page.waitForFunction(shown, last)).jsonValue();
  return game === "done" ? null : game;
}

test("typed answers show a suspect early, survive a late correction, and reach the same diagnosis", async () => {
  const answerTo = quickProgram(WASTES_ROLL);
  const phone = await openByHand(PHONE_IN_KOREA);
  await phone.key("choose-type").click();
  let game = await nextGame(phone, "");
  const first = game;
  let asked = 0;
  for (; game; asked++) {
    await phone.fill("#answer", asked === 0 ? "901" : answerTo(game));
    await phone.keyboard.press("Enter");
    game = await nextGame(phone, game);
    if (asked === 8) {
      await phone.key(`told-${first.replaceAll(" ", "")}`).fill(answerTo(first));
      await phone.keyboard.press("Tab");
      await phone.locator("[data-has-suspect=true]").getByText("finished-piece-wastes-roll").waitFor();
      await assertSound(phone, "phone-hand");
      game = await nextGame(phone, "");
    }
  }
  assert.equal((await result(phone)).cause, "finished-piece-wastes-roll");
  assert.ok(asked <= 30, `${asked} answers had to be typed`);
  await assertSound(phone, "phone-hand-result");
});

test("a double click is one crash, and an invalid correction is not called right", async () => {
  const page = await openByHand();
  await page.key("choose-type").click();
  const first = await nextGame(page, "");
  await page.key("crashed").dblclick({ delay: 100 });
  await nextGame(page, first);
  assert.equal(await page.getByText("✗ crash").count(), 1);
  assert.doesNotMatch(await page.innerText("main"), /No wrong answer so far/);

  const correct = async (text) => {
    await page.key("told-1234123412").fill(text);
    await page.keyboard.press("Tab");
  };
  await correct("190");
  await page.says("✓ right");
  await correct("13x");
  await page.says("your earlier answer, 190, is kept");
  assert.equal(await page.getByText("✓ right").count(), 0);
  await assertSound(page, "hand-invalid");
  await correct("190");
  await page.says("✓ right");
});

test("all that version 1 saved still opens, and answers to other games are used", async () => {
  const page = await openCheck();
  // The last is a game of release 0.1.0's suite, answered by a program whose finished piece takes a roll.
  const answers = { 1234123412: "190", 1111111111: "133", 5123455324: "crash", 5555555555: "130", 5555555145: "163" };
  const receipt = { games: 5, unread: [], hasChanged: false };
  for (const brought of [[], ["5555555145"]]) {
    await page.evaluate(
      (all) => {
        for (const [key, value] of Object.entries(all)) localStorage[`dice-yut.1.${key}`] = JSON.stringify(value);
      },
      { way: "hand", answers, confirmed: { 5555555145: "163" }, brought, receipt },
    );
    await page.reload();
    await page.locator("[data-has-suspect=true]").waitFor();
    assert.match(await page.innerText("#receipt"), /5 games/);
    for (const [game, answer] of Object.entries(answers))
      assert.equal(await page.key(`told-${game}`).inputValue(), answer, `the saved answer to ${game} is not listed`);
  }
});
