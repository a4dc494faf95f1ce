// Opens a bundled page in headless Chromium. Set CHROMIUM if the browser is not on the PATH.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

function launchChromium() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath() });
}

/**
 * Runs `visit` on a new page, and fails if the page writes to the console or asks for anything but itself.
 * @param {string} file @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: import("playwright-core").Page, address: string) => Promise<void>} visit
 */
async function withPage(file, options, visit) {
  const browser = await launchChromium();
  try {
    const [page, address] = [await browser.newPage({ offline: true, ...options }), pathToFileURL(file).href];
    page.setDefaultTimeout(15_000);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    await visit(page, address).finally(() => assert.deepEqual(faults, []));
  } finally {
    await browser.close();
  }
}

module.exports = { launchChromium, withPage };
