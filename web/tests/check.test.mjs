import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { assertSound, host, listen, PHONE_IN_KOREA, visit } from "./site.mjs";

// Built as for the crate's own tests, so that the two share one binary.
execFileSync("cargo", ["test", "-q", "--locked", "--no-run", "--test", "cli"], { cwd: "..", stdio: "inherit" });
const YUT = path.resolve(process.env.CARGO_TARGET_DIR ?? "../target", "debug/yut");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "yut-page-"));
after(() => fs.rmSync(folder, { recursive: true }));

function program(extension, ...edits) {
  return edits.reduce(
    (text, [old, replacement]) => {
      assert.ok(text.includes(old), old);
      return text.replace(old, replacement);
    },
    fs.readFileSync(`../tests/programs/solution.${extension}`, "utf8"),
  );
}

// One page for most tests, since a compiler takes seconds to start.
const page = await visit("#tab=check");
const editorText = (on) => on.evaluate(() => JSON.parse(localStorage["dice-yut.1.code"]).source);

async function start(extension, source, limit = "20") {
  await page.setInputFiles("#file", { name: `mine.${extension}`, mimeType: "text/plain", buffer: Buffer.from(source) });
  await page.locator("[data-verdict]").waitFor({ state: "detached" });
  await page.waitForFunction(
    (text) => localStorage["dice-yut.1.code"]?.includes(text),
    JSON.stringify(source).slice(-60),
  );
  await page.fill("#time-limit", limit);
  await page.key("check").click();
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
  await page.key("copy-report").click();
  assert.match(await page.clipboard(), /\*\*Diagnosis: finished-piece-wastes-roll\*\*[^]*\| turn \| roll/);
  await assertSound(page, "check-wrong");
});

test("the page and yut check give the same verdict, cause and failing game", async () => {
  for (const [extension, source, expected] of [
    ["c", program("c", ["scanf(", "scanf_s("], ["#include", '#include "stdafx.h"\n#include']), "pass"],
    ["c", program("c", ["taken[there]) continue", "taken[there]) return"]), "wrong-answer"],
    ["c", program("c", ["28, 27, 26}", "28, 72, 26}"]), "wrong-answer"],
    [
      "cpp",
      program("cpp", ["<algorithm>", "<bits/stdc++.h>"], ["if (a.value() == 40 && b.value() == 40) return true;", ""]),
      "wrong-answer",
    ],
    ["c", program("c", ['"%d", answer', '"%d.0", answer']), "no-answer"],
    ["py", program("py", ["input()", "open(0).read()"]), "pass"],
    ["py", fs.readFileSync("src/check/wrong.py", "utf8"), "wrong-answer"],
  ]) {
    const file = path.join(folder, `mine.${extension}`);
    fs.writeFileSync(file, source);
    const [shown, report] = [
      await check(extension, source),
      JSON.parse(spawnSync(YUT, ["check", "--json", file]).stdout),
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
    if (report.diagnosis.length && report.skipped === 0 && !shown.text.includes("rests on"))
      assert.ok(shown.text.includes(report.counterexample.rolls.join(" ")));
  }
});

test("compile errors and crashes point at their line", async () => {
  for (const [extension, old, replacement, verdict] of [
    ["c", "play(0, 0);", "play(0, 0)", "compile-error"],
    ["c", "sum + worth[there]", "sum + worth[there] + (worth[there + depth] & 1)", "wrong-answer"],
    ["cpp", "return done() ? 0 : route[way][index];", "return route[way].at(index);", "crash"],
    ["py", "INSIDE[number]", "INSIDE[number + 1]", "crash"],
    ["py", "scores = [0]", "scores = = [0]", "compile-error"],
  ]) {
    const shown = await check(extension, program(extension, [old, replacement]));
    assert.equal(shown.verdict, verdict, shown.text);
    await page.key("to-line").click();
    assert.ok((await page.textContent(".at-fault")).includes(replacement), shown.text);
    await assertSound(page, `check-${extension}-${verdict}`);
  }
});

test("the browser's own limits are no verdict", async () => {
  const deep =
    "int deep(int n) { volatile int x = n; return n ? (deep(n - 1), x) : 0; }\nint main(void) { return deep(2000000) < 0; }";
  for (const [extension, source, said] of [
    ["cpp", "int main() { try { throw 1; } catch (int) {} }", "no C++ exceptions"],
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
  assert.equal((await check("c", "int main(void) { for (volatile int i = 0;;) i++; }", "1")).verdict, "time-limit");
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
  await page.says("Stopped");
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

test("typed answers reach the same diagnosis, after a typo is corrected", async () => {
  const binary = path.join(folder, "wrong");
  execFileSync("g++", ["-O2", "../docs/wrong.cpp", "-o", binary]);
  const phone = await visit("#tab=check", PHONE_IN_KOREA);
  await phone.key("choose-hand").click();
  let asked = 0;
  for (let last = ""; ; asked++) {
    await phone.waitForFunction(
      (before) =>
        ![before, "…"].includes(
          document.querySelector("#game")?.textContent ?? (document.querySelector("[data-verdict]") ? "done" : "…"),
        ),
      last,
    );
    if (await phone.locator("[data-verdict]").count()) break;
    last = await phone.textContent("#game");
    await phone.fill("#answer", asked === 0 ? "109" : execFileSync(binary, { input: last, encoding: "utf8" }).trim());
    await phone.keyboard.press("Enter");
    if (asked === 2) {
      await phone.says("✗ 틀림");
      await assertSound(phone, "phone-hand");
      await phone.key("told-1234123412").fill("190");
      await phone.keyboard.press("Tab");
      await phone.getByText("✗ 틀림").waitFor({ state: "detached" });
    }
  }
  assert.deepEqual([(await result(phone)).cause, asked <= 30], ["finished-piece-wastes-roll", true]);
  await assertSound(phone, "phone-hand-result");
});
