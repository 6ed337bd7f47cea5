// Times the report and the what-if server on a project, each beside a plain baseline from the same run.
// Usage: node tests/bench/pages.js EXECUTABLE PROJECT
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser, startServer } from "../browser/support.js";

const ROUND_TRIPS = 21;

/** @param {() => unknown} work */
async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {() => unknown} work */
async function median(work) {
  const times = [];
  for (let round = 0; round < ROUND_TRIPS; ++round) times.push(await milliseconds(work));
  return times.sort((a, b) => a - b)[(ROUND_TRIPS - 1) / 2];
}

/**
 * @param {string} label
 * @param {number} time
 * @param {string} baselineLabel
 * @param {number} baseline
 */
function print(label, time, baselineLabel, baseline) {
  console.log(`${label}: ${time.toFixed(1)} ms, ${(time / baseline).toFixed(1)} times ${baselineLabel} (${baseline.toFixed(1)} ms)`);
}

/**
 * @param {(...words: string[]) => string} run
 * @param {string} site
 */
async function timeReport(run, site) {
  const analysis = await milliseconds(() => run("analyze"));
  print("report", await milliseconds(() => run("report", "-o", site)), "analyze", analysis);
  const browser = await launchBrowser();
  const page = await browser.newPage();
  const styles = await milliseconds(() => page.goto(pathToFileURL(path.join(site, "drydraw.css")).href));
  const first = await milliseconds(async () => {
    await page.goto(pathToFileURL(path.join(site, "index.html")).href);
    await page.locator("#screens input").waitFor();
  });
  print("first page, until its filter works", first, "opening its style sheet", styles);
  await browser.close();
}

/**
 * @param {string} address
 * @param {{file: string, game_objects: number}} screen
 */
async function timeExperiment(address, screen) {
  const body = JSON.stringify({ screen: screen.file, edits: [{ move: { path: "*", by: [1, 1] } }] });
  const experiment = async () => {
    const answer = await (await fetch(`${address}api/experiment`, { method: "POST", headers: { "Content-Type": "application/json" }, body })).json();
    if (answer.error) throw new Error(answer.error);
  };
  await experiment();
  const baseline = await median(async () => (await fetch(`${address}live.js`)).text());
  print(`experiment on ${path.basename(screen.file)}, ${screen.game_objects} objects`, await median(experiment), "fetching a script", baseline);
}

if (process.argv.length !== 4) throw new Error("usage: node tests/bench/pages.js EXECUTABLE PROJECT");
const [executable, project] = process.argv.slice(2).map((typed) => path.resolve(typed));
/** @param {string[]} words */
const run = (...words) => execFileSync(executable, [...words, "--no-cache"], { cwd: project, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 30 });
const site = fs.mkdtempSync(path.join(os.tmpdir(), "drydraw-"));
const { server, address } = await startServer(executable, project);
try {
  /** @type {{file: string, game_objects: number}[]} */
  const screens = JSON.parse(run("analyze", "--format", "json")).screens;
  screens.sort((a, b) => a.game_objects - b.game_objects);
  await timeReport(run, site);
  for (const share of [0.5, 0.9, 1]) await timeExperiment(address, screens[Math.floor(share * (screens.length - 1))]);
} finally {
  server.kill();
  fs.rmSync(site, { recursive: true });
}
