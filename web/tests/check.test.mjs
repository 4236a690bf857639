// Checking a source in the browser. A whole check of a real solution takes many seconds, and so does a C++ build.
// So a test uses a tiny program in C wherever the language and the diagnosis are not its point.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { YUT } from "./command.mjs";
import { host, listen, program } from "./host.mjs";
import { assertInView, assertSound, toBottomEdge, visit } from "./site.mjs";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "yut-page-"));
after(() => fs.rmSync(folder, { recursive: true }));

// One page for most tests, since a compiler takes seconds to start.
const page = await visit("#tab=check");
const editorText = (on) => on.evaluate(() => JSON.parse(localStorage["dice-yut.1.code"]).source);

async function start(extension, source, limit = "20") {
  const saved = JSON.stringify({ language: extension, source });
  const isSaved = (code) => localStorage["dice-yut.1.code"] === code;
  // Opening a file ends any check. If the file changed nothing, we could not tell when it had been opened.
  if (!(await page.evaluate(isSaved, saved))) {
    await page.setInputFiles("#file", {
      name: `mine.${extension}`,
      mimeType: "text/plain",
      buffer: Buffer.from(source),
    });
    await page.waitForFunction(isSaved, saved);
  }
  await page.fill("#time-limit", limit);
  await page.key("check").click();
  await page.locator("[data-verdict]").waitFor({ state: "detached" });
}

async function result() {
  const card = page.locator("[data-verdict], #result [role=alert]");
  return card.evaluate(({ dataset, innerText }) => ({
    verdict: dataset.verdict,
    cause: dataset.cause ?? null,
    notes: dataset.notes?.split(" "),
    text: innerText,
  }));
}

const check = (...args) => start(...args).then(() => result());

async function assertVerdict(verdict, ...args) {
  const shown = await check(...args);
  assert.equal(shown.verdict, verdict, shown.text);
  return shown;
}

const inC = (statements) => `#include <stdio.h>\nint main(void) {\n${statements}\n}\n`;
const ENDLESS_C = inC("for (volatile int spins = 0;;) spins = 1;");

test("a failed download says so, and can be tried again", async () => {
  host.broken = /core2/;
  await page.key("example").click();
  await page.says("could not be downloaded");
  host.broken = null;
  await page.key("check").click();
  await page.locator("progress").waitFor();
  await assertSound(page, "check-running");
  const { verdict, cause } = await result();
  assert.deepEqual([verdict, cause], ["wrong-answer", "finished-piece-wastes-roll"]);
  assert.equal(await page.locator(".flaw").count(), 1);
  assert.deepEqual([await page.textContent(".to-edit"), await page.getAttribute(".to-edit", "data-to")], ["10", "8"]);
  await page.key("copy-report").click();
  assert.match(await page.clipboard(), /finished-piece-wastes-roll\*\*[^]*\| turn \| roll/);
  await assertSound(page, "check-wrong");
});

test("the short game runs on a copy", async () => {
  const source = await editorText(page);
  await page.key("run-short").click();
  await assertInView(page, page.getByText("the copy printed 125. The right answer is 103"));
  assert.equal(await editorText(page), source);
});

test("a test edit that is left in is pointed out, but not a like line in other code", async () => {
  // Without its headers the example does not compile, which ends each check at once.
  const edited = (await editorText(page))
    .replaceAll(/#include.*/g, "")
    .replace("== 10) return 0;", "==8) return 0; // 10");
  assert.ok((await check("cpp", edited)).notes.includes("leftover-edit"));
  assert.ok(
    (await check("cpp", `${edited}// again`)).notes.includes("leftover-edit"),
    "a second check lost the warning",
  );
  await assertSound(page, "check-leftover");
  const other = "int play(int turn) {\nif (turn == 8) return 0;\nreturn unknown;\n}";
  assert.ok(!(await check("cpp", other)).notes.includes("leftover-edit"));
});

test("a notice, progress and a failed download come into view", async () => {
  for (const viewport of [
    { width: 1366, height: 650 },
    { width: 360, height: 640 },
  ]) {
    const small = await visit("#tab=check", { viewport });
    const press = async () => {
      await toBottomEdge(small.key("check"));
      await small.key("check").click();
    };
    await small.fill(".cm-content", program("py"));
    await press();
    await assertInView(small, small.getByText("This looks like Python"));
    await small.key("choose-py").click();
    host.broken = /stdlib/;
    await press();
    await assertInView(small, small.getByText("could not be downloaded"));
    host.broken = null;
    await press();
    await assertInView(small, small.locator("progress"));
    await small.context().close();
  }
});

test("Python is held to a judge's older rules, and old downloads are deleted", async () => {
  const old = new URL("tools/python-1.0/old.bin", page.url()).href;
  await page.evaluate(async (url) => (await caches.open("dice-yut-tools")).put(url, new Response("")), old);
  const unimported = await assertVerdict("wrong-answer", "py", "def f(d: List[int]): pass\nprint(190)");
  assert.ok(unimported.text.includes("NameError") && unimported.notes.includes("python"), unimported.text);
  assert.equal(await page.evaluate(async (url) => Boolean(await caches.match(url)), old), false);
  await assertPointsAtLine("no-answer", "py", "try: pass\nexcept KeyError, ValueError: pass", "except");
});

/** The program would crash, print nothing or get a warning at a line, if any of its lines went wrong. */
async function assertPythonRuns(source) {
  const shown = await assertVerdict("wrong-answer", "py", source);
  assert.equal(await page.key("to-line").count(), 0, shown.text);
}

test("Python may annotate, read and write in other ways, and no game sees the last game's modules", async () => {
  await assertPythonRuns(
    `from __future__ import annotations
import fileinput, io, sys
def f(d: List[int]): pass
assert len(next(fileinput.input()).split()) == 10
sys.stdout = io.TextIOWrapper(sys.stdout.detach())
print(190)`,
  );
  await assertPythonRuns(
    `def f():
    d: List[int] = []
f()
assert len(open(0).read().split()) == 10
out = open(1, "w")
out.write("190")`,
  );
});

test("an endless loop is pointed out after its first game", async () => {
  await start("c", ENDLESS_C, "0.5");
  await assertInView(page, page.getByText("On 1 2 3 4 1 2 3 4 1 2, your program was still running after 0.5 s"));
  assert.equal((await result()).verdict, "time-limit");
});

test("Stop keeps the notice of an endless loop, and does not say that no game had failed", async () => {
  await start("c", ENDLESS_C, "1");
  // The page itself presses Stop, which is sure to be before the check has run the game again.
  await page.waitForFunction(() => {
    const hasNotice = document.querySelector("main").textContent.includes("endless loop");
    if (hasNotice) document.querySelector("[data-key=stop]").click();
    return hasNotice;
  });
  const shown = await result();
  assert.ok(shown.verdict === "unfinished" && shown.notes.includes("timed-out"), shown.text);
  assert.equal(await page.locator("[data-verdict] .report").count(), 0, shown.text);
  await assertSound(page, "check-stopped");
});

test("the time limit holds when timers are slow, as in a hidden tab", async () => {
  await page.evaluate(() => {
    const usual = (globalThis.usualTimer = setTimeout);
    globalThis.setTimeout = (work, ms) => usual(work, ms === 300 ? 60_000 : ms);
  });
  // Python's worker is ended with the run, so this also shows that the next run gets a new one.
  const shown = await check("py", "import time\nend = time.time() + 0.4\nwhile time.time() < end: pass", "0.3");
  await page.evaluate(() => void (globalThis.setTimeout = globalThis.usualTimer));
  assert.equal(shown.verdict, "time-limit");
});

async function assertSameAsCommand(verdict, extension, source) {
  const file = path.join(folder, `mine.${extension}`);
  fs.writeFileSync(file, source);
  const shown = await assertVerdict(verdict, extension, source);
  const report = JSON.parse(spawnSync(YUT, ["check", "--json", "--random", "40", file]).stdout);
  assert.deepEqual([verdict, shown.cause], [report.verdict, report.diagnosis[0]?.mistakes.join(" + ") ?? null]);
  for (const note of [...report.clues, ...report.warnings])
    assert.ok(shown.text.includes(note.text.replaceAll("`", "")), note.text);
  if (shown.cause) assert.ok(shown.text.includes(report.counterexample.rolls.join(" ")), shown.text);
}

test("the page and yut check agree on a right program, written for Visual Studio", async () => {
  const source = program("c", ["scanf(", "scanf_s("], ["#include", '#include "stdafx.h"\n#include']);
  await assertSameAsCommand("pass", "c", source);
});

test("they agree on a typo in the board, and on its failing game", async () => {
  await assertSameAsCommand("wrong-answer", "c", program("c", ["28, 27, 26}", "28, 72, 26}"]));
});

test("they agree on right numbers in a wrong form, from a program that uses GCC's own header", async () => {
  const source = program(
    "queue.cpp",
    ["<queue>", "<bits/stdc++.h>"],
    ["int answer = 0", "int answer = std::__gcd(4, 6) - 2 + (clock() < 0)"],
    ['"%d\\n", answer', '"%d.0", answer'],
  );
  await assertSameAsCommand("wrong-output", "cpp", source);
  assert.equal(await page.textContent("[data-verdict] pre"), "190.0");
  await assertSound(page, "check-wrong-output");
});

/** `fault` is a piece of the line that is at fault. */
async function assertPointsAtLine(verdict, extension, source, fault) {
  const shown = await assertVerdict(verdict, extension, source);
  assert.equal(await page.key("to-line").count(), 1, shown.text);
  await page.key("to-line").click();
  assert.ok((await page.textContent(".at-fault")).includes(fault), shown.text);
}

test("compile errors and crashes point at their line", async () => {
  await assertPointsAtLine("compile-error", "c", inC("int first;\nfirst = 1\n"), "first = 1");
  await assertSound(page, "check-compile-error");
  await assertPointsAtLine("compile-error", "py", "best = 0\nscores = = [0]", "scores");
  await assertPointsAtLine("crash", "py", "def last(row):\n    return row[4]\nlast([])", "row[4]");
  await assertSound(page, "check-crash");
});

test("a compiler that crashes is started again", { timeout: 240_000 }, async () => {
  assert.equal((await check("c", "int main(void) { return first; }")).verdict, "compile-error");
  // The engine's worker ends with its check, and the compiler's stays.
  while (page.workers().length > 1) await page.waitForTimeout(50);
  const [compiler] = page.workers();
  await compiler.evaluate(() => {
    WebAssembly.instantiate = () => Promise.reject(new WebAssembly.RuntimeError("Out of bounds memory access"));
  });
  const shown = await check("c", "int main(void) { return second; }");
  assert.ok(shown.verdict === "compile-error" && shown.text.includes("second"), shown.text);
  assert.ok(!page.workers().includes(compiler));
});

test("a bad index in C or C++ is traced to its line", async () => {
  const readsPastTheEnd = inC('static int worth[4];\nprintf("%d", worth[getchar()] & 1);');
  await assertPointsAtLine("wrong-answer", "c", readsPastTheEnd, "worth[getchar()]");
  const throws = "#include <array>\nint main() {\n    std::array<int, 4> route{};\n    return route.at(4);\n}";
  await assertPointsAtLine("crash", "cpp", throws, "route.at(4)");
});

test("the browser's own limits are no verdict", async () => {
  const deep =
    "int deep(int n) { volatile int x = n; return n ? (deep(n - 1), x) : 0; }\nint main(void) { return deep(2000000) < 0; }";
  for (const [extension, source, limit] of [
    ["cpp", "int main() { try { throw 1; } catch (int) {} }", "exceptions"],
    ["py", "import __pypy__", "library"],
    ["c", deep, "depth"],
  ])
    assert.deepEqual((await assertVerdict("none", extension, source)).notes, [limit]);
  await assertSound(page, "check-limit");
  const needs64Bits = await assertVerdict("crash", "c", inC("return sizeof(long) - 8;"));
  assert.deepEqual(needs64Bits.notes, ["long"]);
});

test("a flood ends with a message, and Stop stops", async () => {
  await assertVerdict("output-limit", "py", 'while True: print("1" * 9999)');
  await assertVerdict("output-limit", "c", inC('for (;;) printf("%999d", 1);'));
  await start("c", ENDLESS_C, "600");
  await page.says("Running games");
  await page.key("lang").click();
  await page.key("stop").click();
  const shown = await result();
  await page.key("lang").click();
  assert.equal(shown.verdict, "unfinished");
  assert.match(shown.text, /중지/, "the report is not in the language that was chosen during the check");
});

test("a source in another language is told so", async () => {
  for (const [extension, said] of [
    ["py", "looks like Python"],
    ["java", "looks like Java"],
  ])
    assert.match((await check("cpp", program(extension))).text, new RegExp(said));
});

test("a result belongs to its code, and another tab's code is kept", async () => {
  await assertVerdict("compile-error", "c", "unfinished");
  await page.click(".cm-content");
  await page.keyboard.press("Tab");
  await page.says("The code has changed");
  assert.deepEqual([await editorText(page), await page.locator("[data-verdict]").count()], ["    unfinished", 0]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".cm-content:focus").count(), 0);
  await assertSound(page, "check-stale");

  await start("c", ENDLESS_C, "600");
  await page.says("Running games");
  await page.setInputFiles("#file", { name: "b.py", mimeType: "text/plain", buffer: Buffer.from("# other") });
  await page.locator("progress").waitFor({ state: "detached" });
  assert.equal(await page.locator("[data-verdict]").count(), 0);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.fill(".cm-content", "# newer");
  await page.says("# newer");
  await page.key("choose-c").click();
  assert.equal(await editorText(second), "# newer");
  await second.close();
});

test("a program reaches no other site, and its output stays text", async () => {
  const reached = [];
  const other = await listen((request, response) => response.end(String(reached.push(request.url))));
  other.server.on("upgrade", (request, socket) => reached.push(request.url) && socket.destroy());
  const source = `
import sys
from pyodide.code import run_js
from pyodide.ffi import to_js
def attempt(code):
    try: exec(code)
    except BaseException: pass
attempt("import js; js.fetch('${other.origin}/js')")
attempt("run_js(\\"import('${other.origin}/import')\\")")
attempt("to_js([]).constructor.constructor(\\"import('${other.origin}/function')\\")()")
attempt("import pyodide_js; pyodide_js.loadPackage('${other.origin}/a-1-py3-none-any.whl')")
attempt("import pyodide.http; pyodide.http.open_url('${other.origin}/xhr')")
attempt("import socket; s = socket.socket(); s.setblocking(False); s.connect(('127.0.0.1', ${other.server.address().port}))")
print("<img src=${other.origin}/img>", file=sys.stderr)
print("<b>bold</b>")`;
  const shown = await check("py", source);
  assert.ok(
    shown.verdict === "no-answer" && shown.text.includes("<img src=") && shown.text.includes("<b>bold</b>"),
    shown.text,
  );
  assert.equal(await page.locator("#result :is(img, b)").count(), 0);

  // The policy itself, for a program that got hold of everything that a worker has.
  const refused = await page.evaluate((origin) => {
    const script = `Promise.allSettled([fetch("${origin}/fetch", { mode: "no-cors" }), import("${origin}/module")]).then((all) => postMessage(all.map((it) => it.status)))`;
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
    return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)));
  }, other.origin);
  assert.deepEqual(refused, ["rejected", "rejected"]);
  await fetch(`${other.origin}/control`);
  assert.deepEqual(reached, ["/control"]);
});

// A reload ends the C compiler's worker, so the tests from here on use Python.
test("the Python example is diagnosed, and its test edit is still pointed out after a reload", async () => {
  const source = fs.readFileSync("src/check/wrong.py", "utf8");
  assert.equal((await assertVerdict("wrong-answer", "py", source)).cause, "two-30s");
  const turns = await page.getAttribute(".to-edit", "data-to");
  await page.reload();
  // The syntax error at the end makes the check quick.
  const edited = `${source.replace("< 10 else ()):", `< ${turns} else ()):  # was 10`)}= =`;
  assert.ok((await check("py", edited)).notes.includes("leftover-edit"));
});

test("code survives a reload, an example and a huge paste; compilers come from the cache", async () => {
  await page.click(".cm-content");
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText("# 내 코드");
  await page.evaluate(() => navigator.clipboard.writeText("x".repeat(300_000)));
  await page.keyboard.press("Control+v");
  await page.says("200,000 characters");
  await page.reload();
  assert.equal(await page.textContent(".cm-content"), "# 내 코드");
  assert.doesNotMatch(page.url(), /%|코드/);

  host.served.length = 0;
  await page.key("example").click();
  await page.says("Running games");
  assert.deepEqual(
    host.served.filter((file) => file.endsWith(".bin")),
    [],
  );
  await page.key("stop").click();
  await page.locator("[data-verdict]").waitFor();
  await page.key("go-back").click();
  assert.equal(await editorText(page), "# 내 코드");
});

test("a file keeps its Korean comments, however it was saved", async () => {
  const code = program("c");
  for (const [name, saved] of Object.entries({
    cp949: (text) => Buffer.from(text.replace("정답", "\xC1\xA4\xB4\xE4"), "latin1"),
    utf8: (text) => Buffer.from(text),
    marked: (text) => Buffer.from(`\uFEFF${text}`),
    utf16: (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  })) {
    const source = `// 정답\n${code}// ${name}`;
    await page.setInputFiles("#file", { name: "mine.c", mimeType: "text/plain", buffer: saved(source) });
    await page.waitForFunction((end) => localStorage["dice-yut.1.code"].includes(end), `// ${name}`);
    assert.equal(await editorText(page), source);
  }
});
