// Prints what `flagstone digest` does, as the browser player works it out: node digest.cjs PAGE REPLAY

const { readFileSync } = require("node:fs");
const { withPage } = require("./browser.cjs");

const [file, replay] = process.argv.slice(2);

withPage(file, {}, async (page, address) => {
  await page.goto(address);
  await page.waitForSelector("#screen[data-pose]");
  const bytes = JSON.stringify([...readFileSync(replay)]);
  console.log(await page.evaluate(`flagstone.ask({ask: "digest"}, [new Uint8Array(${bytes})]).digest`));
});
