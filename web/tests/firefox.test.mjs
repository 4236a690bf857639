import { after } from "node:test";
import { launch } from "puppeteer-core";
import { onPath } from "./host.mjs";
import { testMainJobs } from "./main-jobs.mjs";

const firefox = await launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
after(() => firefox.close());
const page = await firefox.newPage();

testMainJobs("Firefox", { open: (address) => page.goto(address), evaluate: (expression) => page.evaluate(expression) });
