// Runs drydraw on a copy of the demo game, and opens its pages in the machine's Chromium.
// DRYDRAW and CHROMIUM name the two executables when they are not in their usual places.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
const DRYDRAW = path.resolve(REPOSITORY, process.env.DRYDRAW ?? "build/drydraw");

export const SHOP = "Assets/UI/Shop.prefab";
export const ODD_NAME = `</script><img src=x onerror=alert(1)> "\\ 商店`;

/**
 * @param {string} executable
 * @param {string} project
 */
export async function startServer(executable, project) {
  const server = spawn(executable, ["serve"], { cwd: project, stdio: ["ignore", "pipe", "ignore"] });
  for await (const address of readline.createInterface(server.stdout)) return { server, address };
  throw new Error("drydraw serve printed no address");
}

export class DemoCopy {
  constructor() {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "drydraw-"));
    this.root = path.join(this.folder, "demo");
    fs.cpSync(path.join(REPOSITORY, "fixtures/demo"), this.root, { recursive: true });
  }

  /** @param {string[]} words */
  run(...words) {
    return execFileSync(DRYDRAW, words, { cwd: this.root, encoding: "utf8", stdio: "pipe" });
  }

  /** @param {string[]} words */
  json(...words) {
    return JSON.parse(this.run(...words, "--format", "json"));
  }

  /** @param {string} file */
  address(file) {
    return pathToFileURL(path.join(this.root, file)).href;
  }

  /**
   * Renames an object of the shop.
   * @param {string} name
   * @param {string} newName
   */
  rename(name, newName) {
    const file = path.join(this.root, SHOP);
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(`m_Name: ${name}\n`, `m_Name: '${newName}'\n`));
  }

  /** Starts `drydraw serve`, and returns the address it prints. */
  async serve() {
    const { server, address } = await startServer(DRYDRAW, this.root);
    this.server = server;
    return address;
  }

  async remove() {
    if (this.server?.kill()) await once(this.server, "exit");
    fs.rmSync(this.folder, { recursive: true });
  }
}

export function launchBrowser() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const executablePath = process.env.CHROMIUM ?? folders.map((folder) => path.join(folder, "chromium")).find(fs.existsSync);
  assert.ok(executablePath, "chromium is not on the PATH; install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Runs `steps` on a page, and fails on any console error, dialog or request for something outside.
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @param {(page: import("playwright-core").Page) => Promise<void>} steps
 * @param {{javaScriptEnabled?: boolean, expected?: RegExp}} options `expected` matches console errors that are meant.
 */
export async function withPage(browser, address, steps, { javaScriptEnabled = true, expected } = {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 1000 }, javaScriptEnabled });
  const home = address.startsWith("file:") ? "file:" : `${new URL(address).origin}/`;
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => message.type() === "error" && !expected?.test(message.text()) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  await page.route((url) => !url.href.startsWith(home), (route) => {
    faults.push(`outside request: ${route.request().url()}`);
    return route.abort();
  });
  try {
    await page.goto(address);
    await steps(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

/**
 * The middle of an element's outline in the picture.
 * @param {import("playwright-core").Page} page
 * @param {string} objectPath
 */
export async function middleOf(page, objectPath) {
  const element = await page.locator(`.tree button[title="${objectPath}"]`).getAttribute("data-element");
  const box = await page.locator(`.outlines [data-element="${element}"]`).first().boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
