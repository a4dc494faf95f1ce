// For `cargo bench`: stops a page half-way through a turn, and draws that frame as many times as each line of input says.

const { createInterface } = require("node:readline");
const { withPage } = require("./browser.cjs");

/** @param {number} ticks */
const frame = (ticks) => `flagstone.ask({ask: "frame", ticks: ${ticks}, sub_tick: 0, room: [1280, 800]})`;
/** @param {boolean} isDown */
const turn = (isDown) => `flagstone.ask({ask: "control", control: "turn-right", is_down: ${isDown}})`;

withPage(process.argv[2], {}, async (page, address) => {
  await page.goto(address);
  await page.waitForSelector("#screen[data-pose]");
  // The page's own loop would finish the turn.
  await page.evaluate("requestAnimationFrame = setTimeout = () => 1");
  await page.waitForTimeout(1000);
  const size = await page.evaluate(`${turn(true)}; ${turn(false)}; ${frame(6)}.size.join("x")`);
  console.log(size);
  for await (const count of createInterface({ input: process.stdin })) {
    await page.evaluate(`for (let drawn = 0; drawn < ${Number(count)}; drawn++) ${frame(0)}`);
    console.log("drawn");
  }
});
