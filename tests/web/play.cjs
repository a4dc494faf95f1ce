// Plays a bundled mod as a person would. FLAGSTONE is the program, and SCREENSHOTS a folder for pictures.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const { withPage } = require("./browser.cjs");

/** @typedef {import("playwright-core").Page} Page */

const TITLE = "</title><script>alert(1)</script> & co";
const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const program = path.resolve(process.env.FLAGSTONE ?? "target/debug/flagstone");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "flagstone-"));
after(() => fs.rmSync(folder, { recursive: true }));

/** @param {string} name */
const inFolder = (name) => path.join(folder, name);
/** @param {string} line */
const flagstone = (line) => execFileSync(program, line.split(" "), { cwd: folder, encoding: "utf8" });

fs.mkdirSync(inFolder("m"));
fs.writeFileSync(inFolder("m/pack.xml"), `<pack title="${TITLE.replace("&", "&amp;").replaceAll("<", "&lt;")}"/>`);
fs.writeFileSync(inFolder("m/items.xml"), '<items><item name="GIFT" like="ITEM011"><name>GIFT</name></item></items>');
fs.writeFileSync(
  inFolder("m/dungeon.xml"),
  `<dungeon name="Corridor"><start x="0" y="3" facing="north"/><level name="Corridor">
    <grid>${"<row>.</row>".repeat(4)}</grid><stack x="0" y="1" corner="nw"><item ref="GIFT"/></stack>
  </level></dungeon>`,
);
flagstone("bundle m -o game.html");
const game = inFolder("game.html");

/** Waits until the party is at a pose, with an item in its hand. @param {Page} page @param {string} pose */
const isAt = (page, pose, hand = "") => page.waitForSelector(`#screen[data-pose="${pose}"][data-hand="${hand}"]`);
/** @param {Page} page @param {string} keys */
async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await page.waitForTimeout(260);
  }
}
/** A point of a full view, by how far it is across and down from 0 to 1. @param {Page} page @param {number} x @param {number} y */
async function onScreen(page, x, y) {
  const box = await page.locator("#screen").boundingBox();
  assert.ok(box);
  return /** @type {const} */ ([box.x + x * box.width, box.y + y * box.height]);
}
/** @param {Page} page @param {string} name */
const look = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

test("keys walk, take and save, and the game goes on after a reload", () =>
  withPage(game, { viewport: { width: 1280, height: 720 } }, async (page, address) => {
    await page.goto(address);
    await isAt(page, "0,0,3,north");
    assert.equal(await page.title(), TITLE);
    assert.equal(await page.innerText("h1"), TITLE);
    assert.equal((await page.locator("#screen").boundingBox())?.width, 1280);
    const size = await page
      .locator("#screen")
      .evaluate((it) => `${it.getAttribute("width")}x${it.getAttribute("height")}`);
    const drawn = String(await page.evaluate('document.querySelector("canvas").toDataURL()'));
    fs.writeFileSync(inFolder("drawn.png"), Buffer.from(drawn.split(",")[1], "base64"));
    flagstone(`render m --full ${size} -o native.png`);
    flagstone("diff native.png drawn.png");
    await press(page, "w ArrowUp g F5");
    await isAt(page, "0,0,1,north", "GIFT");
    await page.reload();
    await isAt(page, "0,0,3,north");
    await press(page, "Enter");
    await isAt(page, "0,0,1,north", "GIFT");
    await press(page, "n w Shift+W Enter m F5 F10");
    await page.waitForFunction(() => Object.values(localStorage).some((it) => it.includes("wW")));
    // On the classic screen, the arrow that turns right.
    await page.mouse.click(...(await onScreen(page, 302 / 320, 136 / 200)));
    await isAt(page, "0,0,1,east", "GIFT");
  }));

test("touches walk, take and save on a phone, either way up", () =>
  withPage(game, PHONE, async (page, address) => {
    /** @param {number} x @param {number} y */
    const tap = async (x, y) => page.touchscreen.tap(...(await onScreen(page, x, y)));
    await page.goto(address);
    await isAt(page, "0,0,3,north");
    await page.tap("[data-control=forward]");
    await isAt(page, "0,0,2,north");
    await page.tap("[data-control=forward]");
    await isAt(page, "0,0,1,north");
    await page.tap("[data-control=take]");
    await isAt(page, "0,0,1,north", "GIFT");
    // Leaving the page saves, and Continue is the first row of the menu that then shows.
    await page.reload();
    await isAt(page, "0,0,3,north");
    await look(page, "phone-menu");
    const box = await page.locator("#screen").boundingBox();
    assert.ok(box);
    await tap(0.3, 0.5 - (0.088 * box.width) / box.height);
    await isAt(page, "0,0,1,north", "GIFT");
    for (const viewport of [PHONE.viewport, { width: 760, height: 340 }]) {
      await page.setViewportSize(viewport);
      await page.waitForTimeout(200);
      for (const element of await page.locator("#screen, nav button").all()) {
        const box = await element.boundingBox();
        assert.ok(box && box.x >= 0 && box.x + box.width <= viewport.width && box.y + box.height <= viewport.height);
        assert.ok(box.width >= 40 && box.height >= 40);
      }
    }
  }));

test("saves and settings go to the desktop and come back", () =>
  withPage(game, {}, async (page, address) => {
    await page.goto(`${address}#at=0,0,1,north`);
    await isAt(page, "0,0,1,north");
    await press(page, "g F5 s");
    await page.click("#show-files");
    const exporting = page.waitForEvent("download");
    await page.locator("li", { hasText: "quick.json" }).getByText("Export").click();
    await (await exporting).saveAs(inFolder("quick.json"));
    assert.equal(JSON.parse(flagstone("render m --load quick.json -o f.png --json")).hand.id, "GIFT");
    fs.writeFileSync(
      inFolder("settings.toml"),
      '[options]\nfull-view = false\nhigh-resolution = true\n[keys]\nturn-left = "Keypad 1"\n',
    );
    await page.setInputFiles("#chooser", [inFolder("quick.json"), inFolder("settings.toml")]);
    await isAt(page, "0,0,1,north", "GIFT");
    await page.reload();
    await page.waitForSelector("#screen[width='960']");
    await press(page, "Numpad1");
    await isAt(page, "0,0,1,west");
    fs.writeFileSync(inFolder("bad.json"), "{");
    await page.setInputFiles("#chooser", inFolder("bad.json"));
    await page.getByText("cannot import bad.json: it is damaged").waitFor();
  }));

test("with storage refused or full, it says so and plays on", async () => {
  const refuse = 'Object.defineProperty(window, "localStorage", {get() { throw new Error("refused"); }})';
  const fill = 'for (let size = 2 ** 23; size > 16; size /= 2) try { localStorage[size] = "x".repeat(size); } catch {}';
  for (const script of [refuse, fill]) {
    await withPage(game, {}, async (page, address) => {
      await page.addInitScript(script);
      await page.goto(address);
      await isAt(page, "0,0,3,north");
      await press(page, "w F5 w F9");
      await isAt(page, "0,0,2,north");
      assert.match(await page.innerText("#trouble"), /storage is full or refused/);
    });
  }
});

test("a gamepad walks, steps are heard, and the screen can be filled", () =>
  withPage(game, {}, async (page, address) => {
    await page.addInitScript(`
      window.pad = {buttons: [], axes: [0, 0]};
      navigator.getGamepads = () => [pad];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (time) {
        window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
        start.call(this, time);
      };`);
    await page.goto(address);
    await isAt(page, "0,0,3,north");
    await page.evaluate('dispatchEvent(new Event("gamepadconnected")); pad.axes[1] = -1');
    await isAt(page, "0,0,0,north");
    await press(page, "w");
    await page.waitForFunction(() => Reflect.get(window, "loudest") > 0.05);
    await page.click("#full-screen");
    await page.waitForFunction(() => localStorage["flagstone/settings.toml"]?.includes("full-screen = true"));
  }));

test("dropped files open, and a bad one is told and leaves the game as it was", () =>
  withPage(game, {}, async (page, address) => {
    /** @param {Record<string, Buffer>} files */
    const drop = async (files) => {
      const listed = Object.entries(files).map(([name, bytes]) => [name, bytes.toString("latin1")]);
      const dataTransfer = await page.evaluateHandle((all) => {
        const transfer = new DataTransfer();
        for (const [name, text] of all)
          transfer.items.add(new File([Uint8Array.from(text, (it) => it.charCodeAt(0))], name));
        return transfer;
      }, listed);
      await page.dispatchEvent("body", "drop", { dataTransfer });
    };
    await page.goto(`${address}#at=0,9,9,north`);
    await isAt(page, "0,0,3,north");
    await drop({ "broken.zip": Buffer.from("PK nonsense") });
    await page.getByText("cannot open broken.zip").waitFor();
    flagstone("generate --seed 1 --size 15x15 --levels 1 -o maze");
    flagstone("bundle maze -o maze.zip");
    await drop({ "maze.zip": fs.readFileSync(inFolder("maze.zip")) });
    await isAt(page, JSON.parse(flagstone("render maze -o f.png --json")).pose);
    // One map of one open square.
    await drop({ "DUNGEON.DAT": Buffer.from([0, 0, 1, 0, 1, ...Array(57).fill(0), 0x20]) });
    await isAt(page, "0,0,0,north");
    if (!process.env.SAMPLES) return;
    const sample = (/** @type {string} */ kind) => fs.readFileSync(`${process.env.SAMPLES}/${kind}-dat/dm-pc34.dat`);
    await drop({ "graphics.dat": sample("graphics"), "dungeon.dat": sample("dungeon") });
    await isAt(page, "0,1,3,south");
    assert.match(await page.title(), /with its art/);
  }));

test("the built-in pack makes a page of under 8 MB that draws with no click", async () => {
  flagstone("bundle -o built-in.html");
  assert.ok(fs.statSync(inFolder("built-in.html")).size <= 8e6);
  const sizes = { desktop: {}, phone: PHONE, sideways: { ...PHONE, viewport: { width: 760, height: 340 } } };
  for (const [name, options] of Object.entries(sizes)) {
    await withPage(inFolder("built-in.html"), options, async (page, address) => {
      await page.goto(address);
      await isAt(page, "0,4,7,north");
      console.log(`${name}: the first frame came within ${Math.ceil(await page.evaluate(() => performance.now()))} ms`);
      await look(page, name);
    });
  }
});
