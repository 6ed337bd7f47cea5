import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, before, test } from "node:test";
import { DemoCopy, launchBrowser, middleOf, ODD_NAME, SHOP, withPage } from "./support.js";

/** What Jenkins sends with archived files, unless an administrator has changed it. */
const JENKINS_POLICY = "sandbox allow-same-origin; default-src 'none'; img-src 'self'; style-src 'self';";

const demo = new DemoCopy();
/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  demo.run("history", "record", "--label", "before");
  demo.rename("Close", ODD_NAME);
  demo.run("report", "-o", "site");
  demo.run("report", "--format", "html", "-o", "single.html");
  demo.run("explain", SHOP, "--format", "html", "-o", "shop.html");
  browser = await launchBrowser();
});

after(async () => {
  await browser?.close();
  await demo.remove();
});

/** @param {import("playwright-core").Page} page */
const drawnCalls = (page) => page.locator(".art > [data-call]:not(.undrawn)").count();
/** @param {import("playwright-core").Page} page */
const openShop = (page) => page.locator(".screen-link", { hasText: SHOP }).click();

test("the arrow keys and the slider step through the draw calls", () =>
  withPage(browser, demo.address("shop.html"), async (page) => {
    const { calls } = demo.json("explain", SHOP);
    assert.equal(await drawnCalls(page), calls.length);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await drawnCalls(page), calls.length - 1);
    await page.getByRole("slider").fill("3");
    assert.equal(await drawnCalls(page), 3);
    assert.ok((await page.locator(".calls details[open]").innerText()).includes(calls[2].reason));
  }));

test("a click on an element shows its draw call, what is in the way, and its place in the tree", () =>
  withPage(browser, demo.address("shop.html"), async (page) => {
    const coin = "Shop/Window/Items/Viewport/Content/Row2/Coin";
    const { x, y } = await middleOf(page, coin);
    await page.mouse.click(x, y);
    assert.equal(await page.locator(".tree .selected:visible").getAttribute("title"), coin);
    assert.match(await page.locator(".calls details[open]").innerText(), /Event\.spriteatlasv2[^]*In the way: Row1/);
    assert.equal(await page.locator(".outlines .in-the-way").count(), 1);
    await page.mouse.click(x, y);
    assert.equal(await page.locator(".tree .selected").innerText(), "Row2");
  }));

test("the keyboard alone reaches a screen, a view and a draw call", () =>
  withPage(browser, demo.address("site/index.html"), async (page) => {
    /** @param {string} selector */
    const tabTo = async (selector) => {
      for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; ++presses) {
        assert.ok(presses < 60, `Tab never reaches ${selector}`);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo(".screen-link");
    await page.keyboard.press("Enter");
    await page.waitForURL(/screen-/);
    await tabTo(".views input");
    for (let presses = 0; presses < 3; ++presses) await page.keyboard.press("ArrowRight");
    assert.ok(await page.locator(".heat").isVisible());
    await tabTo(".calls summary");
    await page.keyboard.press("Enter");
    await tabTo(".calls .chip");
    await page.keyboard.press("Enter");
    assert.equal(await page.locator(".tree .selected").count(), 1);
  }));

test("the list of screens sorts and filters", () =>
  withPage(browser, demo.address("site/index.html"), async (page) => {
    const names = () => page.locator("#screens tbody tr:visible b").allInnerTexts();
    await page.locator("#screens").getByRole("button", { name: "Draw calls" }).click();
    assert.equal((await names())[0], "CommonButton");
    await page.getByRole("searchbox").fill("dialog");
    assert.deepEqual(await names(), ["Dialog", "RewardDialog"]);
  }));

test("a phone's window leaves room for names and suggestions", () =>
  withPage(browser, demo.address("site/index.html"), async (page) => {
    /** @param {string} selector */
    const widthOf = (selector) => page.locator(selector).first().evaluate((node) => node.getBoundingClientRect().width);
    await page.setViewportSize({ width: 400, height: 800 });
    assert.ok((await widthOf(".screen-link span")) > 100);
    await openShop(page);
    assert.ok((await widthOf(".suggestion > div")) > 300);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
  }));

test("an odd name stays text", () =>
  withPage(browser, demo.address("site/index.html"), async (page) => {
    await openShop(page);
    assert.equal(await page.locator(".tree").getByText(ODD_NAME, { exact: true }).count(), 1);
    assert.equal(await page.locator("img").count(), 0);
  }));

/** @param {import("playwright-core").Page} page */
async function readWithoutScripts(page) {
  assert.equal(await page.locator(".tiles").first().evaluate((tiles) => getComputedStyle(tiles).display), "grid");
  assert.ok(await page.locator(".treemap").isVisible());
  assert.ok(await page.locator(".chart").first().isVisible());
  await openShop(page);
  await page.locator(".picture:visible use").first().waitFor();
  await page.waitForLoadState();
  assert.ok(await page.locator(".stepper").first().isHidden());
  await page.locator(".views:visible").getByText("Overdraw").click();
  assert.equal(await page.locator(".heat:visible").count(), 1);
  await page.locator(".calls summary:visible").first().click();
  assert.match(await page.locator(".calls details[open]").innerText(), /Background/);
}

for (const file of ["site/index.html", "single.html"]) {
  test(`${file} reads with JavaScript off`, () => withPage(browser, demo.address(file), readWithoutScripts, { javaScriptEnabled: false }));
}

test("the site reads under Jenkins's default policy", async () => {
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".css": "text/css", ".png": "image/png" };
  const jenkins = http.createServer((request, response) => {
    const file = path.join(demo.root, "site", new URL(request.url ?? "", "http://localhost").pathname);
    response.writeHead(200, { "Content-Security-Policy": JENKINS_POLICY, "Content-Type": types[path.extname(file)] ?? "text/plain" });
    response.end(fs.existsSync(file) ? fs.readFileSync(file) : "");
  });
  await once(jenkins.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (jenkins.address());
  try {
    await withPage(browser, `http://127.0.0.1:${port}/index.html`, readWithoutScripts, { expected: /Blocked script execution|(load|loading) the script/i });
  } finally {
    jenkins.close();
  }
});
