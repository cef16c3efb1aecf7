// Reads each kind of report as a user would, by mouse and by finger, on each screen.
/* global document, DOMParser */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";
import { test } from "node:test";
import {
  PHONE,
  PROJECTOR,
  SCREENS,
  assertInSight,
  folder,
  mazebench,
  newPage,
  overhang,
  point,
  visit,
} from "./browser.js";

const SAVED = {
  sweep: "results/reference",
  stress: "results/reference/stress",
  race: "tests/release/dc1a727/runs/race",
};
for (const [run, path] of Object.entries(SAVED)) {
  cpSync(join(env.SOURCE, path), join(folder, run), { recursive: true });
  mazebench(["report", run]);
}

// The recursive program finishes the corridor at the smaller size alone.
for (const name of ["recursive", "stack"]) {
  execFileSync("cc", ["-o", join(folder, name), join(env.SOURCE, `examples/programs/${name}.c`)]);
}
const TWO_PROGRAMS = "--program ./stack --program ./recursive --stack 128K --maze serpentine";
mazebench(`bench ${TWO_PROGRAMS} --sizes 16,256 --rounds 6 --out programs`.split(" "));
mazebench("report sweep race --out both".split(" "));
const RUNS = [...Object.keys(SAVED), "programs"];

async function scrollAndPoint(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  await point(page, selector);
}

/** Runs in the page. Lays out each chart as it is shown, and returns its texts and strokes. */
function measureCharts(images) {
  const measure = (image) => {
    const source = decodeURIComponent(image.src.slice(image.src.indexOf(",") + 1));
    const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    const scale = image.width / svg.viewBox.baseVal.width;
    svg.style = "position: fixed; left: 0; top: 0";
    document.body.append(svg);
    const lines = [...svg.querySelectorAll("text")].flatMap((text) =>
      text.querySelector("tspan[x]") ? [...text.querySelectorAll("tspan[x]")] : [text],
    );
    const texts = lines
      .filter((line) => line.textContent.trim() !== "")
      .map((line) => ({
        words: line.textContent.trim(),
        size: scale * line.closest("[font-size]").getAttribute("font-size"),
        box: line.getBoundingClientRect().toJSON(),
      }));
    const strokes = [...svg.querySelectorAll("[id^=gnuplot_plot] path")].map((path) =>
      path.getBoundingClientRect().toJSON(),
    );
    const frame = svg.getBoundingClientRect().toJSON();
    svg.remove();
    return { name: image.parentElement.id, alt: image.alt, frame, texts, strokes };
  };
  return images.map(measure);
}

const chartsOn = (page, figure = "figure") =>
  page.locator(`${figure} img:visible`).evaluateAll(measureCharts);

/** A text's box has some blank room above and below its letters. */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;

function flawsOf({ name, frame, texts, strokes }) {
  const flawOf = ({ size, box }, index) => {
    if (size < 11) return `has type of ${size} pixels`;
    if (box.left < -1 || box.right > frame.right + 1 || box.bottom > frame.bottom + 1)
      return "is cut off";
    if (strokes.some((stroke) => overlap(box, stroke))) return "is among the curves";
    const other = texts.slice(0, index).find((earlier) => overlap(box, earlier.box));
    return other && `prints over "${other.words}"`;
  };
  return texts.flatMap((text, index) => {
    const flaw = flawOf(text, index);
    return flaw ? [`${name}: "${text.words}" ${flaw}`] : [];
  });
}

async function checkCharts(page, screen) {
  await assertInSight(page, ["figure img:visible"], { mayScroll: true });
  // The other two screens show the same charts, and no smaller.
  if (screen !== PROJECTOR && screen !== PHONE) return;
  const charts = await chartsOn(page);
  assert.equal(charts.length, await page.locator("figure").count());
  assert.deepEqual(charts.flatMap(flawsOf), []);
  for (const { alt } of charts) assert.ok(alt.split(" ").length >= 8, alt);
}

async function followLinks(page) {
  const targets = await page.locator("nav a").evaluateAll((links) => links.map((a) => a.hash));
  assert.ok(targets.length >= 3);
  for (const target of [targets[0], targets.at(-1)]) {
    await scrollAndPoint(page, `nav a[href="${target}"]`);
    await page.waitForURL((url) => url.hash === target);
    await assertInSight(page, [`${target} h2`]);
  }
  await assertInSight(
    page,
    targets.map((target) => `${target} h2`),
    { mayScroll: true },
  );
}

/** Opens the first part of the sweep's long table, and scrolls it to its last row. */
async function readFullTable(page, screen) {
  const part = "details details >> nth=0";
  await scrollAndPoint(page, `${part} >> summary`);
  const table = page.locator(`${part} >> .wide`);
  const hidden = await table.evaluate((box) => {
    box.scrollIntoView();
    box.scrollTo(box.scrollWidth, box.scrollHeight);
    return { across: box.scrollLeft, down: box.scrollTop };
  });
  assert.equal(hidden.across > 0, screen.isPhone);
  assert.ok(hidden.down > 0 || screen.height > PROJECTOR.height);
  await assertInSight(page, [`${part} >> th >> nth=-1`, `${part} >> td >> nth=-1`]);
}

for (const screen of SCREENS) {
  test(`each report can be read whole at ${screen.name}`, async (t) => {
    const page = await newPage(screen);
    for (const run of RUNS) {
      await t.test(run, async () => {
        await visit(page, `${run}/report.html`);
        if (run === "race") {
          await assertInSight(page, ["#verdict .findings li:first-child"]);
          assert.match(await page.locator("#verdict li").first().textContent(), /^Not slower/);
        }
        // A race gives its verdict in place of advice.
        const sentences = `${run === "race" ? "#verdict" : "#answer"} .findings li`;
        const answer = [sentences, ".answer :is(th, td):not(:empty)"];
        await assertInSight(page, answer, { mayScroll: true });
        await checkCharts(page, screen);
        await followLinks(page);
        await scrollAndPoint(page, "#details > details > summary");
        await page.locator("#details > details[open]").waitFor();
        if (run === "sweep") await readFullTable(page, screen);
        assert.equal((await overhang(page)).across, 0);
      });
    }
    await t.test("side by side", async () => {
      await visit(page, "both/report.html");
      await checkCharts(page, screen);
      assert.equal((await overhang(page)).across, 0);
    });
    await page.close();
  });
}

async function chartOf(run, name) {
  const page = await newPage(PHONE);
  await visit(page, `${run}/report.html`);
  const [chart] = await chartsOn(page, `#chart-${name}`);
  await page.close();
  return { ...chart, words: chart.texts.map((text) => text.words) };
}

test("the folded table keeps a row for each row of the summary", () => {
  const read = (file) => readFileSync(join(folder, "sweep", file), "utf8");
  const folded = read("report.html").split("<details>").slice(2).join();
  assert.equal(folded.match(/<tr><td/g).length, read("summary.csv").trim().split("\n").length - 1);
});

test("a run of one size draws its interval", async () => {
  const { strokes } = await chartOf("race", "ratio");
  const whiskers = strokes.filter(({ width, height }) => width > 0 && height > width);
  assert.equal(whiskers.length, 1);
});

test("a chart's link opens its picture", async () => {
  const page = await newPage(PHONE);
  await visit(page, "sweep/report.html");
  await scrollAndPoint(page, "#chart-memory a >> nth=0");
  await page.waitForURL(/charts\/memory\.png$/);
  assert.ok(await page.locator("img").evaluate((image) => image.naturalWidth > 1000));
  await page.close();
});

test("a solver with no line is named, with the reason", async () => {
  const overflowing = "--solver stack,recursive --stack 16K --maze serpentine --sizes 64,128";
  mazebench(`bench ${overflowing} --rounds 1 --out overflowing`.split(" "));
  const chart = await chartOf("overflowing", "heap_bytes");
  assert.match(chart.words.join("|"), /\|recursive\|stack overflow\|at side 64(\||$)/);
  assert.deepEqual(flawsOf(chart), []);
});

test("the overflow chart's sides are round", async () => {
  const { words } = await chartOf("stress", "overflow");
  const sides = words.filter((word) => /^\d+$/.test(word));
  assert.ok(sides.length >= 3);
  for (const side of sides) assert.match(side, /^(15|[12357])0*$/);
});
