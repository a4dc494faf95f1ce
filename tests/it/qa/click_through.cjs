// Uses a report's page in headless Chromium as a person would: node click_through.cjs WALK PAGE
// Set SCREENSHOTS to a folder to see each step, and CHROMIUM if the browser is not on the PATH.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

/** @typedef {import("playwright-core").Page} Page */

const MARKUP = "</script><img src=x onerror=alert(1)>";
const [walk, path] = process.argv.slice(2);

/** @param {Page} page @param {string} selector */
const text = (page, selector) => page.locator(selector).first().innerText();

/** The kinds of picture on the stage, once they have all loaded. @param {Page} page @param {string} step */
async function pictures(page, step) {
  await page.waitForFunction(() => [...document.images].every((it) => it.naturalWidth === 320 && it.style.width));
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${walk}-${step}.png` });
  return page.evaluate(() => [...document.images].map((image) => image.alt));
}

/** @param {Page} page @param {string} selector @param {string} property */
const style = (page, selector, property) =>
  page
    .locator(selector)
    .last()
    .evaluate((it, name) => getComputedStyle(it).getPropertyValue(name), property);

/** @param {Page} page */
async function lookInEveryWay(page) {
  assert.deepEqual(await pictures(page, "side"), ["expected", "actual", "difference"]);

  await page.click("#slider");
  assert.deepEqual(await pictures(page, "slider"), ["expected", "actual"]);
  const box = await page.locator(".canvas").boundingBox();
  assert.ok(box);
  await page.mouse.click(box.x + box.width / 4, box.y + 20);
  await page.keyboard.press("ArrowRight");
  assert.match(await style(page, ".layer", "clip-path"), /30%/);

  await page.keyboard.press("3");
  const actual = page.locator("img[alt=actual]");
  for (const state of /** @type {const} */ (["hidden", "visible", "hidden"])) await actual.waitFor({ state });

  await page.click("#difference");
  assert.deepEqual(await pictures(page, "difference"), ["difference"]);
  await page.keyboard.press("1");
  for (const _ of [2, 3, 4, 6]) await page.click("#in");
  await pictures(page, "zoomed");
  assert.equal(await text(page, "#zoom"), "6×");
  assert.equal(await style(page, "img", "width"), `${6 * 320}px`);
  assert.equal(await style(page, "img", "image-rendering"), "pixelated");
}

/** @type {Record<string, (page: Page) => Promise<void>>} */
const walks = {
  async causes(page) {
    const groups = await page.locator(".row.group").allInnerTexts();
    assert.equal(groups.length, 2);
    assert.ok(groups.some((title) => title.includes(`${MARKUP} (ITEM003), level 0 cell 4,7 nw: sprite changed`)));
    assert.equal(await text(page, "#name"), MARKUP);
    assert.match(await text(page, "#details"), /SWORD \(ITEM011\), level 0 cell 4,7 se: removed/);
    assert.match(await text(page, "#commands"), /flagstone qa approve m --refs refs --cause [0-9a-f]{10}/);
    await lookInEveryWay(page);

    await page.keyboard.press("ArrowDown");
    assert.match(await text(page, "#position"), /^2 of/);
    const second = await text(page, "#name");
    await page.keyboard.press("n");
    assert.match(await text(page, "#position"), /^1 of/);
    await page.getByText(second).first().click();
    assert.equal(await text(page, "#name"), second);

    await page.keyboard.press("/");
    await page.keyboard.type("sword");
    assert.equal(await page.locator(".row.group").count(), 1);
    await page.keyboard.type("fish");
    assert.equal(await text(page, "#empty"), "No frame or cause has those words.");
  },

  async many(page) {
    assert.equal(await text(page, "#position"), "1 of 10000");
    assert.deepEqual(await pictures(page, "first"), ["actual"]);
    await page.keyboard.press("End");
    assert.equal(await text(page, "#position"), "10000 of 10000");
    assert.match(await text(page, "[aria-current=true]"), /0,49,49,west/);
    assert.match(await text(page, "#stage"), /no pictures of this frame/);
    assert.ok((await page.locator("*").count()) < 500, "only the rows in sight exist");
    await page.fill("#filter", "0,25,25,");
    assert.equal(await page.locator(".row:not(.group)").count(), 4);
  },
};

async function main() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath() });
  try {
    const page = await browser.newPage({ viewport: { width: 1500, height: 850 }, offline: true });
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("dialog", (dialog) => faults.push(`a name was run as a script: ${dialog.message()}`));
    page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
    await page.goto(pathToFileURL(path).href);
    await walks[walk](page);
    assert.deepEqual(faults, []);
    console.log("walked");
  } finally {
    await browser.close();
  }
}

main();
