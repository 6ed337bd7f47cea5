import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, before, test } from "node:test";
import { DemoCopy, launchBrowser, middleOf, ODD_NAME, SHOP, withPage } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const demo = new DemoCopy();
/** @type {import("playwright-core").Browser} */
let browser;
let address = "";

before(async () => {
  address = await demo.serve();
  browser = await launchBrowser();
});

after(async () => {
  await browser?.close();
  await demo.remove();
});

/** @param {(page: Page) => Promise<void>} steps */
function withShop(steps) {
  return withPage(browser, `${address}#${encodeURIComponent(SHOP)}`, async (page) => {
    await page.locator(".suggestion").first().waitFor();
    await steps(page);
  });
}

/**
 * Does something on the page, and waits until all of the answer is shown.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
async function change(page, action) {
  await Promise.all([page.waitForResponse("**/api/details"), action()]);
  await page.locator("#details:not([inert])").waitFor();
}

/**
 * @param {Page} page
 * @param {string} label
 */
async function figure(page, label) {
  return Number(await page.locator(`[data-figure="${label}"] data`).getAttribute("value"));
}

/**
 * @param {Page} page
 * @param {string} objectPath
 */
function select(page, objectPath) {
  return page.locator(`.tree button[title="${objectPath}"]`).dispatchEvent("click");
}

/**
 * Downloads the experiment, and checks that `whatif` gives the page's figures for it.
 * @param {Page} page
 * @param {string[]} options
 */
async function agreesWithWhatif(page, ...options) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the edits").click()]);
  const file = path.join(demo.folder, "edits.yaml");
  await download.saveAs(file);
  const result = demo.json("whatif", SHOP, "--edits", file, ...options);
  assert.equal(await figure(page, "Draw calls"), result.after.draw_calls);
  assert.equal(await figure(page, "Texture memory"), result.after.texture_bytes);
  assert.equal(await figure(page, "GameObjects"), result.after.game_objects);
  return { ...result, text: fs.readFileSync(file, "utf8") };
}

test("a suggestion can be tried and undone", () =>
  withShop(async (page) => {
    await change(page, () => page.locator(".suggestion", { hasText: "use a RectMask2D" }).getByText("Try").click());
    const result = await agreesWithWhatif(page);
    assert.ok(result.after.draw_calls < result.before.draw_calls);
    assert.equal(await page.locator("[data-figure='Draw calls'] .difference").innerText(), `−${result.before.draw_calls - result.after.draw_calls}`);
    await change(page, () => page.getByText("Undo").click());
    assert.equal(await figure(page, "Draw calls"), result.before.draw_calls);
  }));

test("every control makes the edit that whatif understands", () =>
  withShop(async (page) => {
    await change(page, () => page.getByLabel("Show Background").click());
    await select(page, "Shop/Window/Close");
    const { x, y } = await middleOf(page, "Shop/Window/Close");
    await change(page, async () => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x - 100, y + 40);
      await page.mouse.up();
    });
    const moved = await middleOf(page, "Shop/Window/Close");
    assert.ok(Math.hypot(moved.x - (x - 100), moved.y - (y + 40)) < 2, "it lands where it was dropped");
    for (const button of ["Later", "Isolate"]) await change(page, () => page.getByRole("button", { name: button, exact: true }).click());
    await select(page, "Shop/Window/Items/Viewport");
    await change(page, () => page.getByText("Mask → RectMask2D").click());
    await select(page, "Shop/Window/Items/Viewport/Content");
    for (const count of ["30", "12"]) {
      await page.getByLabel("Row count").fill(count);
      await change(page, () => page.getByRole("button", { name: "Fill", exact: true }).click());
    }
    assert.equal(await page.locator(".tree li:has(> details > summary > .selected) > details > ul > li").count(), 12);
    for (const sprite of await page.locator("#sprites input").all()) await sprite.check();
    await change(page, () => page.getByText("Pack the ticked sprites").click());
    await page.getByLabel("Max size").selectOption("256");
    await change(page, () => page.getByText("Apply").click());
    await change(page, () => page.getByLabel("Device").selectOption("mali-400"));
    await page.getByLabel("Resolution").fill("1024x768");
    await change(page, () => page.keyboard.press("Enter"));
    const { text } = await agreesWithWhatif(page, "--device", "mali-400", "--resolution", "1024x768");
    assert.deepEqual(text.match(/(?<=^ {2}- )[a-z-]+/gm), ["hide", "move", "reorder", "isolate", "rect-mask", "remove", "fill", "atlas", "texture"]);
  }));

test("an edit that cannot be applied is explained and dropped", () =>
  withShop(async (page) => {
    await select(page, "Shop/Background");
    await page.getByText("Mask → RectMask2D").click();
    assert.match(await page.getByRole("alert").innerText(), /Mask/);
    assert.ok(await page.getByText("Undo").isDisabled());
  }));

test("saving a prefab refreshes the page, and an odd name stays text", () =>
  withShop(async (page) => {
    demo.rename("Background", ODD_NAME);
    await page.locator(".tree").getByText(ODD_NAME, { exact: true }).waitFor();
    await change(page, () => page.getByLabel(`Show ${ODD_NAME}`).click());
    const result = await agreesWithWhatif(page);
    assert.equal(result.after.vertices, result.before.vertices - 4);
  }));

/**
 * @param {string} target
 * @param {http.OutgoingHttpHeaders} headers
 * @param {string} [body]
 * @returns {Promise<number | undefined>}
 */
function statusOf(target, headers = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    const options = { path: target, method: body ? "POST" : "GET", headers: { "Content-Type": "application/json", ...headers } };
    http.request(address, options, (response) => resolve(response.resume().statusCode)).on("error", reject).end(body);
  });
}

test("the server answers only its own page, and serves no file of the project", async () => {
  const question = JSON.stringify({ screen: SHOP });
  assert.equal(await statusOf("/api/experiment", {}, question), 200);
  assert.equal(await statusOf("/", { Host: "other.test" }), 403);
  assert.equal(await statusOf("/api/experiment", { Origin: "http://other.test" }, question), 403);
  assert.equal(await statusOf("/api/experiment", { "Content-Type": "text/plain" }, question), 415);
  assert.equal(await statusOf("/api/experiment", {}, question.padEnd(300_000)), 413);
  for (const target of [`/${SHOP}`, `/art/../${SHOP}`]) assert.equal(await statusOf(target), 404);
});

test("a port that is in use gets a clear message", () => {
  assert.throws(() => demo.run("serve", "--port", new URL(address).port), /choose another with --port/);
});
