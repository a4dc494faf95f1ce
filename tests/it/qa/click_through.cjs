// Uses a report's page in headless Chromium as a person would, at each of WIDTHS: node click_through.cjs WALK PAGE
// Set SCREENSHOTS to a folder to see each step, and CHROMIUM if the browser is not on the PATH.

const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { launchChromium } = require("../../web/browser.cjs");

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {(page: Page) => Promise<void>} Walk */

const MARKUP = "</script><img src=x onerror=alert(1)>";
const WIDTHS = [1280, 390];
const [walk, path] = process.argv.slice(2);

/** @param {Page} page @param {string} selector */
const text = (page, selector) => page.locator(selector).first().innerText();

/** @param {Page} page @param {string} selector */
const texts = (page, selector) => page.locator(selector).allInnerTexts();

/** Waits, since an address is followed a moment after it changes.
 * @param {Page} page @param {string} selector @param {string | RegExp} hasText */
const sees = (page, selector, hasText) => page.locator(`${selector}:visible`, { hasText }).first().waitFor();

/** @param {Page} page @param {string[]} keys */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @param {Page} page @param {string} selector */
async function box(page, selector) {
  const found = await page.locator(selector).first().boundingBox();
  assert.ok(found, selector);
  return found;
}

/** Whether the first `inner` lies wholly in the first `outer`. @param {Page} page @param {string} inner @param {string} outer */
async function isWithin(page, inner, outer) {
  const [a, b] = [await box(page, inner), await box(page, outer)];
  return Math.min(a.x - b.x, a.y - b.y, b.x + b.width - a.x - a.width, b.y + b.height - a.y - a.height) > -1;
}

/** The point of the picture that is in the middle of the first pane. @param {Page} page */
async function middle(page) {
  const [pane, canvas] = [await box(page, "#stage .pane"), await box(page, "#stage .canvas")];
  const offsets = [pane.x + pane.width / 2 - canvas.x, pane.y + pane.height / 2 - canvas.y];
  return offsets.map((offset) => Math.round((offset * 3200) / canvas.width) / 10);
}

/** @param {number[]} found @param {number[]} wanted */
const isNear = (found, wanted) => found.every((value, axis) => Math.abs(value - wanted[axis]) < 0.5);

/** The kinds of picture on the stage, once loaded. Asserts that the page is no wider than the window.
 * @param {Page} page @param {string} step */
async function pictures(page, step) {
  await page.waitForFunction(() => !document.querySelector("#stage img:not(.loaded)"));
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${walk}-${page.viewportSize()?.width}-${step}.png` });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${step} is too wide`);
  return page.locator("#stage img").evaluateAll((images) => images.map((image) => image.getAttribute("alt")));
}

/** @param {Page} page @param {string} name */
async function open(page, name) {
  await page.goto(`${pathToFileURL(path)}#${new URLSearchParams({ frame: name })}`);
  await sees(page, "#name", name);
}

/** The results as Flagstone wrote them. @param {Page} page
 * @returns {Promise<import("../../../src/qa/report/results.js").Results>} */
const written = async (page) => JSON.parse((await page.textContent("#data")) ?? "");

/** Presses each Copy button, and gives what each put on the clipboard. @param {Page} page @param {string} parent */
async function copyAll(page, parent) {
  const copied = [];
  for (const command of await page.locator(`${parent} .command`).all()) {
    await command.getByRole("button").click();
    await command.getByText("Copied").waitFor();
    copied.push(await page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(copied.at(-1), await command.locator("code").innerText());
    assert.ok(((await command.locator("code").boundingBox())?.width ?? 0) > 200, "a command has room");
  }
  return copied;
}

/** @type {Walk} */
async function followLinks(page) {
  const { causes } = await written(page);
  assert.deepEqual(
    await texts(page, ".card h3"),
    causes.map(({ description }) => description),
  );
  assert.ok(causes.some(({ description }) => description.includes(MARKUP)));
  await page.waitForFunction(() => document.querySelectorAll(".card img.loaded").length === 4);
  assert.ok(await isWithin(page, ".card .region", ".card .pane"), "a thumbnail shows the change");
  await pictures(page, "overview");

  await page.locator(".card h3").last().click();
  await sees(page, "#cause", causes[1].description);
  assert.ok(page.url().endsWith(`#cause=${causes[1].id}`));
  await press(page, "ArrowDown");
  const second = await text(page, "#name");
  await page.reload();
  await sees(page, "#position", /^2 of/);
  assert.equal(await text(page, "#name"), second);
  await page.locator(".row:not(.group)").nth(2).click();
  await sees(page, "#position", /^3 of/);
  for (const position of [/^2 of/, /^1 of/]) {
    await page.goBack();
    await sees(page, "#position", position);
  }
  await page.goBack();
  await sees(page, "#overview", "Causes");
  await page.goForward();
  await sees(page, "#cause", causes[1].description);
  await press(page, "p");
  await sees(page, "#cause", causes[0].description);
  await page.goto(`${pathToFileURL(path)}#cause=gone`);
  await sees(page, "#lost", "no such frame or cause");
}

/** @type {Walk} */
async function copyCommands(page) {
  const { causes, failures } = await written(page);
  const approvals = causes.map(({ approve }) => approve?.line);
  assert.deepEqual(await copyAll(page, "#overview"), approvals);
  const own = failures.find(({ name }) => name === MARKUP)?.commands.map(({ line }) => line) ?? [];
  for (const [index, { id, description }] of causes.entries()) {
    await page.goto(`${pathToFileURL(path)}#${new URLSearchParams({ cause: id, frame: MARKUP })}`);
    await sees(page, "#cause", description);
    assert.deepEqual(await copyAll(page, "#commands"), [...own, approvals[index], approvals[1 - index]]);
    assert.equal((await texts(page, "#commands .command > span"))[own.length], `Approve the cause: ${description}`);
  }
}

/** @type {Walk} */
async function filter(page) {
  const { causes } = await written(page);
  await press(page, "Escape", "/");
  await page.keyboard.type("removed sword");
  assert.match((await texts(page, ".card h3")).join("\n"), /^SWORD.*removed$/);
  await page.fill("#filter", causes[1].id);
  await page.reload();
  assert.deepEqual(await texts(page, ".card h3"), [causes[1].description]);
  await page.fill("#filter", "level 1");
  await sees(page, "#overview", "Nothing in the report has those words.");
  await press(page, "Escape");
  assert.equal(await page.inputValue("#filter"), "");
  assert.equal(await page.locator(".card").count(), 2);
  await page.fill("#filter", "0,4,8,north");
  await press(page, "Enter");
  await sees(page, "#name", "0,4,8,north");
  await press(page, "Escape");
  assert.equal(await text(page, "#name"), "0,4,8,north");
}

/** @type {Walk} */
async function lookInEveryWay(page) {
  await open(page, MARKUP);
  assert.deepEqual(await pictures(page, "side"), ["expected", "actual", "difference"]);
  assert.ok(await isWithin(page, "#stage img", "#stage .pane"), "Fit crops nothing");
  assert.ok((await box(page, "#stage img")).width > 320, "Fit uses the room");

  for (const _ of await page.locator("#stage figure:first-child .region").all()) {
    await press(page, "r");
    await sees(page, "#regions", /^Region \d+/);
  }
  await press(page, "r");
  assert.ok(await isWithin(page, "#stage .region", "#stage .pane"), "the regions go round");
  await press(page, ...Array(10).fill("+"), "-", "-");
  assert.equal(await text(page, "#zoom"), "16×");
  const [x, y] = await middle(page);
  await press(page, "Shift+ArrowUp");
  await page.locator("#stage .pane").first().hover();
  const pane = await box(page, "#stage .pane");
  await page.mouse.down();
  await page.mouse.move(pane.x + pane.width / 2 + 64, pane.y + pane.height / 2);
  await page.mouse.up();
  const place = [x - 64 / 16, y - 60 / 16];
  for (const key of ["1", "4", "+", "3", "-", "2"]) {
    await press(page, key);
    assert.ok(isNear(await middle(page), place), `${key} keeps the place`);
  }
  assert.deepEqual(await pictures(page, "slider"), ["expected", "actual"]);
  assert.ok(await isWithin(page, ".divider", "#stage .pane"));

  await page.click("#fit");
  assert.ok(await isWithin(page, "#stage img", "#stage .pane"));
  const { width } = await box(page, "#stage .pane");
  await page.click("#stage .pane", { position: { x: width / 4, y: 20 } });
  await press(page, "ArrowRight");
  const clip = await page.locator("#stage .layer + .layer").evaluate((it) => getComputedStyle(it).clipPath);
  assert.equal(Math.round(Number(/([\d.]+)%/.exec(clip)?.[1])), 30);

  await page.click("#blink");
  const actual = page.locator("#stage img[alt=actual]");
  for (const state of /** @type {const} */ (["hidden", "visible", "hidden"])) await actual.waitFor({ state });
}

/** @type {Record<string, Walk>} */
const walks = {
  async causes(page) {
    for (const part of [followLinks, copyCommands, filter, lookInEveryWay]) await part(page);
  },

  async statuses(page) {
    await sees(page, ".notes", "skipped far room: the party cannot stand at 0,4,3,north");
    await sees(page, ".unseen", (await written(page)).unseen[0].description);
    await pictures(page, "overview");
    for (const [name, status, has, lacks] of [
      ["added", "new", "actual", "expected"],
      ["dropped", "missing", "expected", "actual"],
    ]) {
      await page.fill("#filter", `${name} ${status}`);
      await sees(page, ".card", `No ${lacks} picture`);
      await page.locator(".card h3").first().click();
      await sees(page, "#lack", `There is no ${lacks} picture.`);
      assert.deepEqual([await text(page, "#name"), await text(page, "#status")], [name, status]);
      assert.deepEqual(await pictures(page, name), [has]);
      await page.click("#home");
      await sees(page, "#overview", name);
    }
    await page.fill("#filter", "skipped");
    assert.deepEqual([await page.locator(".card").count(), await page.locator(".notes li").count()], [0, 1]);
  },

  async lost(page) {
    await sees(page, ".card", "Cannot load pictures/actual/");
    await open(page, MARKUP);
    await sees(page, "#stage", "Cannot load pictures/actual/");
    assert.deepEqual(await pictures(page, "frame"), ["expected", "difference"]);
  },

  async clip(page) {
    const clip = (await written(page)).failures.find(({ name }) => name === "turning")?.clip;
    assert.ok(clip);
    /** Asserts that every picture shows the tile, and nothing of its neighbours. @param {number} tile */
    const shows = async (tile) => {
      assert.match(await text(page, "#tick"), new RegExp(`^tick ${clip.first_tick + tile * clip.every}\\b`));
      for (const layer of await page.locator("#stage .canvas").all()) {
        const [canvas, sheet] = [await layer.boundingBox(), await layer.locator("img").boundingBox()];
        assert.ok(canvas && sheet);
        const at = [(canvas.x - sheet.x) / canvas.width, (canvas.y - sheet.y) / canvas.height];
        assert.ok(
          isNear(
            at.map((tiles) => tiles * 100),
            [100 * (tile % clip.columns), 100 * Math.floor(tile / clip.columns)],
          ),
        );
      }
    };
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, "turning");
    await pictures(page, "paused");
    assert.equal(await text(page, "#play"), "Play");
    assert.equal(await page.locator("#marks i").count(), clip.changed.length);
    await shows(clip.changed[0]);
    await page.locator("#scrubber").fill(String(clip.frames - 1));
    for (const [index, mode] of ["4", "3", "2", "1"].entries()) {
      await press(page, mode, ",", ",", ".");
      await pictures(page, `mode-${mode}`);
      await shows(clip.frames - 2 - index);
    }
    await page.click("#play");
    await sees(page, "#tick", new RegExp(`^tick ${clip.first_tick + (clip.frames - 1) * clip.every}\\b`));
    await press(page, "Space");
    assert.equal(await text(page, "#play"), "Play");
    await shows(Number(await page.inputValue("#scrubber")));
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.reload();
    await sees(page, "#play", "Pause");
  },

  async many(page) {
    const isLight = async () => (await page.locator("*").count()) < 800;
    assert.ok(await isLight(), "the overview has only the first frames");
    await press(page, "j");
    assert.equal(await text(page, "#position"), "1 of 10000");
    assert.deepEqual(await pictures(page, "first"), ["actual"]);
    await press(page, "End");
    assert.equal(await text(page, "#position"), "10000 of 10000");
    assert.match(await text(page, ".row[aria-current=true]"), /0,49,49,west\s+no picture/);
    assert.match(await text(page, "#lack"), /no pictures of this frame/);
    assert.ok(await isLight(), "only the rows in sight exist");
    await page.fill("#filter", "level 0");
    assert.equal(await text(page, "#position"), "10000 of 10000");
    await page.fill("#filter", "0,25,25,");
    assert.equal(await page.locator(".row:not(.group)").count(), 4);
  },
};

async function main() {
  const browser = await launchChromium();
  try {
    for (const width of WIDTHS) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true, permissions });
      /** @type {string[]} */
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => walk === "lost" || faults.push(message.text()));
      page.on("dialog", (dialog) => faults.push(`a name was run as a script: ${dialog.message()}`));
      page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
      await page.goto(pathToFileURL(path).href);
      await walks[walk](page).finally(() => assert.deepEqual(faults, []));
      await page.close();
    }
    console.log("walked");
  } finally {
    await browser.close();
  }
}

main();
