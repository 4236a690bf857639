// Needs a display: `xvfb-run -a node --test tests/webkit.mjs`. `.ci/platforms` runs it.
import { spawn } from "node:child_process";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { listen } from "./host.mjs";
import { testMainJobs } from "./main-jobs.mjs";

// A port that was free a moment ago.
const { server, origin } = await listen(() => {});
await new Promise((resolve) => server.close(resolve));
const driver = spawn("WebKitWebDriver", [`--port=${new URL(origin).port}`], { stdio: "ignore" });

async function send(path, body, method = "POST") {
  const { value } = await (await fetch(origin + path, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

for (let tries = 0; tries < 50 && !(await send("/status", undefined, "GET").catch(() => null)); tries++)
  await setTimeout(200);
const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
after(() => send(session, undefined, "DELETE").finally(() => driver.kill()));

testMainJobs("WebKit", {
  open: (url) => send(`${session}/url`, { url }),
  evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
});
