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
  await page.setInputFiles("#file", { name: `mine.${extension}`, mimeType: "text/plain", buffer: Buffer.from(source) });
  await page.waitForFunction(
    (text) => localStorage["dice-yut.1.code"]?.includes(text),
    JSON.stringify(source).slice(-60),
  );
  await page.fill("#time-limit", limit);
  await page.key("check").click();
  await page.locator("[data-verdict]").waitFor({ state: "detached" });
}

async function result(on = page) {
  const card = on.locator("[data-verdict], #result [role=alert]");
  const [verdict, cause] = [await card.getAttribute("data-verdict"), await card.getAttribute("data-cause")];
  return { verdict, cause, text: await card.innerText() };
}

const check = (...args) => start(...args).then(() => result());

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
  assert.match(await page.clipboard(), /\*\*Diagnosis: finished-piece-wastes-roll\*\*[^]*\| turn \| roll/);
  await assertSound(page, "check-wrong");
});

test("the short game runs on a copy, and a test edit that is left in is pointed out", async () => {
  const source = await editorText(page);
  assert.match(await page.getAttribute(".to-edit", "data-note"), /not the fix/);
  await page.key("run-short").click();
  await assertInView(page, page.getByText("the copy printed 125. The right answer is 103"));
  assert.equal(await editorText(page), source);
  // A missing semicolon ends each check early. A whole check of this source takes over a minute.
  await page.fill(".cm-content", source.replace("== 10", "== 8").replace("pos[4];", "pos[4]"));
  await page.key("check").click();
  await page.says("still has the test edit");
  await page.key("check").click();
  await page.locator("[data-verdict]").waitFor({ state: "detached" });
  assert.match((await result()).text, /still has the test edit/, "a second check no longer points out the edit");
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
  const unimported = await check("py", `def f(d: List[int]): pass\n${program("py")}`);
  assert.ok(unimported.verdict === "crash" && /NameError[^]*3\.14 and 32-bit/.test(unimported.text), unimported.text);
  assert.equal(await page.evaluate(async (url) => Boolean(await caches.match(url)), old), false);
  for (const harmless of [
    "from __future__ import annotations\ndef f(d: List[int]): pass",
    "def f():\n    d: List[int] = []\nf()",
  ])
    assert.equal((await check("py", `${harmless}\nprint(190)`)).verdict, "wrong-answer");
  assert.equal((await check("py", "try: pass\nexcept KeyError, ValueError: pass")).verdict, "compile-error");
});

test("a Python game starts with none of the last game's state in a module", async () => {
  const source = program(
    "py",
    ["from functools", "import fileinput\nfrom functools"],
    ['input().split(" ")', "next(fileinput.input()).split()"],
  );
  const shown = await check("py", source);
  assert.equal(shown.verdict, "pass", shown.text);
});

test("an endless loop is pointed out after its first game", async () => {
  await start("py", "while True: pass", "1");
  await assertInView(page, page.getByText("On 1 2 3 4 1 2 3 4 1 2, your program was still running after 1 s"));
  assert.equal((await result()).verdict, "time-limit");
});

test("the time limit holds when timers are slow, as in a hidden tab", async () => {
  await page.evaluate(() => {
    const usual = (globalThis.usualTimer = setTimeout);
    globalThis.setTimeout = (work, ms) => usual(work, ms === 300 ? 60_000 : ms);
  });
  const shown = await check(
    "py",
    "import time\nend = time.time() + 0.6\nwhile time.time() < end: pass\nprint(1)",
    "0.3",
  );
  await page.evaluate(() => void (globalThis.setTimeout = globalThis.usualTimer));
  assert.equal(shown.verdict, "time-limit");
});

async function assertSameAsCommand(extension, source, expected) {
  const file = path.join(folder, `mine.${extension}`);
  fs.writeFileSync(file, source);
  const [shown, report] = [
    await check(extension, source),
    JSON.parse(spawnSync(YUT, ["check", "--json", "--random", "40", file]).stdout),
  ];
  assert.deepEqual(
    [shown.verdict, shown.cause],
    [report.verdict, report.diagnosis[0]?.mistakes.join(" + ") ?? null],
    shown.text,
  );
  assert.equal(shown.verdict, expected);
  for (const note of [...report.clues, ...report.warnings])
    assert.ok(shown.text.includes(note.text.replaceAll("`", "")), note.text);
  // A check that stops early has seen other games.
  if (report.diagnosis.length && report.skipped === 0 && !shown.text.includes("stopped early"))
    assert.ok(shown.text.includes(report.counterexample.rolls.join(" ")), shown.text);
}

test("the page and yut check give the same verdict, cause and failing game", async () => {
  await assertSameAsCommand(
    "c",
    program("c", ["scanf(", "scanf_s("], ["#include", '#include "stdafx.h"\n#include']),
    "pass",
  );
  await assertSameAsCommand("py", fs.readFileSync("src/check/wrong.py", "utf8"), "wrong-answer");
});

test("they agree on other mistakes, and other ways to read and write", async () => {
  for (const row of [
    ["c", program("c", ["taken[there]) continue", "taken[there]) return"]), "wrong-answer"],
    ["c", program("c", ["28, 27, 26}", "28, 72, 26}"]), "wrong-answer"],
    ["cpp", program("cpp", ["if (a.value() == 40 && b.value() == 40) return true;", ""]), "wrong-answer"],
    ["c", program("c", ['"%d", answer', '"%d.0", answer']), "no-answer"],
    [
      "py",
      program(
        "py",
        ["input()", "open(0).read()"],
        ['print(best(0, (("ring", 0),) * 4))', "out = open(1, 'w')\nout.write(str(best(0, (('ring', 0),) * 4)))"],
      ),
      "pass",
    ],
    // An answer that was lost on its way out would be "no-answer".
    ["py", "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(190)", "wrong-answer"],
    [
      "cpp",
      program(
        "queue.cpp",
        ["<queue>", "<bits/stdc++.h>"],
        ["int answer = 0", "int answer = std::__gcd(4, 6) - 2 + (clock() < 0)"],
      ),
      "pass",
    ],
  ])
    await assertSameAsCommand(...row);
});

async function assertPointsAtLine(extension, old, replacement, verdict) {
  const shown = await check(extension, program(extension, [old, replacement]));
  assert.equal(shown.verdict, verdict, shown.text);
  await page.key("to-line").click();
  assert.ok((await page.textContent(".at-fault")).includes(replacement), shown.text);
  await assertSound(page, `check-${extension}-${verdict}`);
}

test("compile errors and crashes point at their line", async () => {
  await assertPointsAtLine("c", "play(0, 0);", "play(0, 0)", "compile-error");
  await assertPointsAtLine("py", "INSIDE[number]", "INSIDE[number + 1]", "crash");
  await assertPointsAtLine("py", "scores = [0]", "scores = = [0]", "compile-error");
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
  await assertPointsAtLine(
    "c",
    "sum + worth[there]",
    "sum + worth[there] + (worth[there + depth] & 1)",
    "wrong-answer",
  );
  await assertPointsAtLine("cpp", "return done() ? 0 : route[way][index];", "return route[way].at(index);", "crash");
});

test("the browser's own limits are no verdict", async () => {
  const deep =
    "int deep(int n) { volatile int x = n; return n ? (deep(n - 1), x) : 0; }\nint main(void) { return deep(2000000) < 0; }";
  for (const [extension, source, said] of [
    ["cpp", "int main() { try { throw 1; } catch (int) {} }", "no C++ exceptions"],
    ["py", "import __pypy__", "cannot run here"],
    ["c", deep, "deeper than the browser allows"],
  ]) {
    const shown = await check(extension, source);
    assert.ok(shown.verdict === "none" && shown.text.includes(said), shown.text);
  }
  await assertSound(page, "check-limit");
  const needs64Bits = await check("c", program("c", ["play(0, 0);", "play(0, 0); answer += sizeof(long) - 8;"]));
  assert.match(needs64Bits.text, /long has 32 bits here/);
});

test("an endless loop and a flood each end with a message, and Stop stops", async () => {
  const endless = ["to = step_to[to];", "{ int s = 1; while (s < rolls[turn]) to = step_to[to]; }"];
  const source = fs.readFileSync("../docs/wrong.cpp", "utf8").replace(...endless);
  assert.equal((await check("cpp", source, "0.3")).verdict, "time-limit");
  assert.equal((await check("py", "while True: print(1)")).verdict, "output-limit");
  assert.equal(
    (await check("c", '#include <stdio.h>\nint main(void) { for (;;) printf("%999d", 1); }')).verdict,
    "output-limit",
  );
  await start("py", "while True: pass", "600");
  await page.says("Running games");
  await page.key("lang").click();
  await page.key("stop").click();
  await page.says("중지했습니다");
  await page.key("lang").click();
});

test("a source in another language is told so", async () => {
  for (const [extension, said] of [
    ["py", "looks like Python"],
    ["java", "looks like Java"],
  ])
    assert.match((await check("cpp", program(extension))).text, new RegExp(said));
});

test("a result belongs to its code, and another tab's code is kept", async () => {
  assert.equal((await check("py", "print(0)")).verdict, "wrong-answer");
  await page.click(".cm-content");
  await page.keyboard.press("Tab");
  await page.says("The code has changed");
  assert.deepEqual([await editorText(page), await page.locator("[data-verdict]").count()], ["    print(0)", 0]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".cm-content:focus").count(), 0);
  await assertSound(page, "check-stale");

  await start("py", program("py"));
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

test("code survives a reload, an example and a huge paste; compilers come from the cache", async () => {
  await page.click(".cm-content");
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText("# 내 코드");
  await page.evaluate(() => navigator.clipboard.writeText("x".repeat(300_000)));
  await page.keyboard.press("Control+v");
  await page.says("over 200,000 characters");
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
  await page.says("was stopped");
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
