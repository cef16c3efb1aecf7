// Usage, after run.sh: node build/page/measure.js replay.html
// Prints a replay's size, the time to open it, and the time per frame while its slider is dragged.
/* global document, requestAnimationFrame, performance, Event, console */
import { statSync } from "node:fs";
import { argv, env } from "node:process";
import { pathToFileURL } from "node:url";
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

const SAMPLES = 3;
const FRAMES = 120;

const executablePath = env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
console.log(`${statSync(argv[2]).size} bytes`);
for (let sample = 0; sample < SAMPLES; sample++) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(pathToFileURL(argv[2]).href);
  const times = await page.evaluate(async (frames) => {
    const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
    await nextFrame();
    await nextFrame(); // the first has now been painted
    const opened = performance.now();
    const slider = document.querySelector("#slider");
    for (let frame = 1; frame <= frames; frame++) {
      const share = 1 - Math.abs(1 - (2 * frame) / frames); // to the end and back
      slider.value = Math.round(share * slider.max);
      slider.dispatchEvent(new Event("input"));
      await nextFrame();
    }
    return { opened, perFrame: (performance.now() - opened) / frames };
  }, FRAMES);
  console.log(`opens in ${times.opened.toFixed(0)} ms; ${times.perFrame.toFixed(1)} ms per frame`);
  await page.close();
}
await browser.close();
