// Uses a replay as a teacher would, by mouse and by finger, on each screen.
/* global document, getComputedStyle */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  PROJECTOR,
  SCREENS,
  assertInSight,
  drag,
  mazebench,
  newPage,
  overhang,
  point,
  visit,
} from "./browser.js";

const SOLVERS = ["relax", "recursive", "bfs", "astar"];
mazebench(["gen", "backtracker:loops=0.15", "--size", "15", "--seed", "3", "-o", "maze.txt"]);
for (let count = 1; count <= SOLVERS.length; count++) {
  const solvers = SOLVERS.slice(0, count).join();
  mazebench(["solve", "maze.txt", "--solver", solvers, "--stack", "16K", "-o", `${count}.html`]);
}
const LAST_STEP = 188;
const stepsOf = (solver) =>
  JSON.parse(mazebench(["solve", "maze.txt", "--solver", solver, "--json"])).steps;

const stepOn = async (page) => Number(await page.locator("#step").inputValue());
const textsOf = (page, selector) => page.locator(`.panel:visible ${selector}`).allTextContents();

/** All that a step needs, in each panel shown: its sentence, maze, top of the list and gauge. */
async function assertWhole(page, names) {
  assert.deepEqual(await textsOf(page, "h2"), names);
  const parts = [
    "h2",
    ".depth",
    ".event",
    ".reason",
    "canvas",
    "h3",
    "li:nth-child(-n+4)",
    ".gauge",
    ".bytes",
  ];
  await assertInSight(page, [
    ...parts.map((part) => `.panel:visible ${part}`),
    "#key li:visible",
    "#timeline",
    "#screen :is(header, nav, footer) :is(button, select, #step):visible",
  ]);
  assert.deepEqual(await overhang(page), { across: 0, down: 0 });
  const { width, height } = await page.locator(".maze:visible").first().boundingBox();
  assert.ok(Math.min(width, height) >= 230, `a maze of ${width} by ${height}`);
}

/** From step 14, after which only bfs and astar pop. `names` are the solvers in view. */
async function assertButtonsWork(page, names) {
  await point(page, "#forward");
  const pops = names.includes("bfs") || names.includes("astar");
  await page.waitForURL(pops ? /#step=14&pops=1(&solver=|$)/ : /#step=15(&solver=|$)/);
  const lastStep = Math.max(...names.map(stepsOf));
  for (const [button, step] of [
    ["#back", 14],
    ["#back", 13],
    ["#last", lastStep],
    ["#first", 1],
  ]) {
    await point(page, button);
    assert.equal(await stepOn(page), step, button);
  }
}

const pages = new Map();
for (const screen of SCREENS) pages.set(screen, await newPage(screen));

for (const [screen, page] of pages) {
  for (let count = 1; count <= SOLVERS.length; count++) {
    test(`${screen.name} with ${SOLVERS.slice(0, count)}: all is in sight, and the buttons work`, async () => {
      const names = SOLVERS.slice(0, count);
      await visit(page, `${count}.html`, "#step=55");
      await assertWhole(page, screen.isPhone ? names.slice(0, 1) : names);
      for (const name of screen.isPhone ? names.slice(1) : []) {
        await point(page, `#tabs button:text-is("${name}")`);
        await assertWhole(page, [name]);
        assert.equal(await stepOn(page), 55);
      }
      await page.locator("#step").fill("14");
      await page.keyboard.press("Enter");
      await assertButtonsWork(page, screen.isPhone ? names.slice(-1) : names);
    });
  }

  test(`${screen.name}: Play, Next fall, Zoom, Help and the slider work`, async () => {
    await visit(page, "2.html", "#step=14");
    await point(page, "#play");
    await page.waitForFunction(() => Number(document.querySelector("#step").value) > 14);
    await point(page, "#play");
    assert.equal(await page.locator("#play").textContent(), "Play");
    if (screen.isPhone) await point(page, "#tabs button:last-child");
    await point(page, "#first");
    await point(page, "#fall");
    assert.match((await textsOf(page, ".reason"))[0], /^distance \d+ becomes \d+$/);
    await point(page, "#zoom");
    assert.equal(await page.locator("#zoom").getAttribute("aria-pressed"), "true");
    await point(page, "#explain");
    await assertInSight(page, ["#close"]);
    await point(page, "#close");
    await point(page, "#timeline", 0.5);
    assert.ok(Math.abs((await stepOn(page)) - LAST_STEP / 2) <= 2);
    await drag(page, "#timeline", 0.5, 1);
    assert.equal((await textsOf(page, ".event"))[0], `done in ${LAST_STEP} steps`);
    await drag(page, "#timeline", 1, 0);
    assert.equal((await textsOf(page, ".reason"))[0], "the start");
  });

  test(`${screen.name}: no sentence is cut, and none moves a maze`, async () => {
    await visit(page, "4.html", "#step=45");
    const { layouts, cut } = await page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const layouts = new Set();
      const cut = [];
      for (const button of [...Array(40).fill("#forward"), "#last"]) {
        document.querySelector(button).click();
        layouts.add(JSON.stringify(all(".maze").map((maze) => maze.getBoundingClientRect())));
        for (const line of all(".sentence > *, .bytes"))
          if (line.scrollWidth > line.clientWidth) cut.push(line.textContent);
      }
      return { layouts: layouts.size, cut };
    });
    assert.deepEqual({ layouts, cut }, { layouts: 1, cut: [] });
  });
}

test("on a phone, a link keeps the solver, and the controls suit it alone", async () => {
  const phone = pages.get(PHONE);
  await visit(phone, "4.html");
  await point(phone, '#tabs button:text-is("recursive")');
  await phone.waitForFunction(() => globalThis.location.hash.includes("solver=recursive"));
  await visit(phone, "4.html", await phone.evaluate(() => globalThis.location.hash));
  await assertWhole(phone, ["recursive"]);
  const { idleTaps, steps } = await phone.evaluate(() => {
    const event = () => document.querySelector(".panel:not([hidden]) .event").textContent;
    let idleTaps = 0;
    for (let tap = 0; tap < 1000 && !event().startsWith("done"); tap++) {
      document.querySelector("#forward").click();
      idleTaps += event() === "waiting";
    }
    return { idleTaps, steps: Number(event().match(/\d+/)[0]) };
  });
  assert.equal(idleTaps, 0);
  assert.ok(steps < LAST_STEP);
  assert.equal(await phone.locator("#total").textContent(), `of ${steps}`);
});

const page = pages.get(PROJECTOR);

test("Next fall says when none is left", async () => {
  await visit(page, "2.html");
  assert.ok(await page.locator("#fall").isEnabled());
  await point(page, "#last");
  assert.equal(await page.locator("#fall").textContent(), "None left");
  assert.ok(await page.locator("#fall").isDisabled());
});

test("the Step field pauses play, takes a number, and gives the keys back", async () => {
  await visit(page, "1.html");
  await point(page, "#play");
  await point(page, "#step");
  assert.equal(await page.locator("#play").textContent(), "Play");
  await page.keyboard.type("14", { delay: 250 });
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOn(page), 15);
  for (const [text, key] of [
    ["soon", "Enter"],
    ["99", "Escape"],
  ]) {
    await point(page, "#step");
    await page.keyboard.type(text);
    await page.keyboard.press(key);
    assert.equal(await stepOn(page), 15);
  }
});

test("a step brings back the top of a list that was scrolled", async () => {
  await visit(page, "1.html", "#step=50");
  const byWheel = async () => {
    await page.locator(".scroller").hover();
    await page.mouse.wheel(0, 2000);
  };
  for (const scroll of [byWheel, () => page.locator(".more").focus()]) {
    await scroll();
    await page.waitForFunction(() => document.querySelector(".scroller").scrollTop > 100);
    await page.keyboard.press("ArrowLeft");
    await assertInSight(page, [".held li:first-child"]);
  }
});

test("more solvers take turns, four at a time", async () => {
  const solvers = ["stack", "recursive", "relax", "relax-stack", "bfs", "bfs-fast", "astar"];
  mazebench(["solve", "maze.txt", "--solver", solvers.join(), "-o", "many.html"]);
  await visit(page, "many.html");
  assert.deepEqual(await textsOf(page, "h2"), solvers.slice(0, 4));
  await point(page, "#tabs button:last-child");
  assert.deepEqual(await textsOf(page, "h2"), solvers.slice(3));
  assert.deepEqual(await overhang(page), { across: 0, down: 0 });
});

/** WCAG's ratio of two colours, each a list of red, green and blue. */
function contrast(...colours) {
  const linear = (value) => (value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const lights = colours.map(
    ([red, green, blue]) =>
      0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05,
  );
  return Math.max(...lights) / Math.min(...lights);
}

/** Runs in the page. The darkest colour at the centre of each tile, and of two of the key's samples. */
function centreColours(tiles) {
  const colourAt = (canvas, x, y) => {
    const { data } = canvas.getContext("2d").getImageData(x - 1, y - 1, 3, 3);
    const pixels = Array.from({ length: 9 }, (_, index) => [
      ...data.slice(4 * index, 4 * index + 3),
    ]);
    return pixels.sort((a, b) => a[0] - b[0])[0];
  };
  const canvas = document.querySelector(".maze canvas");
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  // The maze's outer wall is the box round all blocks of its colour, which no ruler's digit fills.
  const block = Array.from(
    { length: 25 },
    (_, index) => Math.floor(index / 5) * width + (index % 5),
  );
  const box = { left: Infinity, top: Infinity, right: 0 };
  new Uint32Array(data.buffer).forEach((pixel, place, pixels) => {
    if (!block.every((offset) => pixels[place + offset] === 0xff2c241f)) return;
    box.left = Math.min(box.left, place % width);
    box.right = Math.max(box.right, (place % width) + 5);
    box.top = Math.min(box.top, Math.floor(place / width));
  });
  const side = (box.right - box.left) / 41;
  const inMaze = tiles.map(([row, col]) =>
    colourAt(canvas, box.left + (col + 0.5) * side, box.top + (row + 0.5) * side),
  );
  const samples = [...document.querySelectorAll("#key canvas")].slice(1, 3);
  return [
    ...inMaze,
    ...samples.map((sample) => colourAt(sample, sample.width / 2, sample.height / 2)),
  ];
}

test("at side 41 the states stand out from an open tile, and match their key", async () => {
  mazebench(["gen", "backtracker:loops=0.1", "--size", "41", "--seed", "3", "-o", "41.txt"]);
  mazebench(["solve", "41.txt", "--solver", "stack,recursive,relax,relax-stack", "-o", "41.html"]);
  for (const small of [page, await newPage(PHONE, { deviceScaleFactor: 2 })]) {
    await visit(small, "41.html", "#step=999999");
    const tiles = [
      [5, 13],
      [1, 9],
      [39, 1],
    ];
    const [route, givenUp, open, keyRoute, keyGivenUp] = await small.evaluate(centreColours, tiles);
    assert.deepEqual([route, givenUp], [keyRoute, keyGivenUp]);
    assert.ok(
      contrast(route, open) >= 3 && contrast(givenUp, open) >= 3,
      `${[route, givenUp, open]}`,
    );
  }
});

test("in forced colours the gauge, the playhead and the chosen solver show", async () => {
  const forced = await newPage(PHONE, { forcedColors: "active", colorScheme: "dark" });
  await visit(forced, "2.html", "#step=55");
  const groundOf = (selector) =>
    forced
      .locator(selector)
      .first()
      .evaluate((element) => getComputedStyle(element).backgroundColor.match(/\d+/g).map(Number));
  for (const [figure, ground] of [
    [".gauge div", "html"],
    ["#playhead", "#timeline"],
    ["#tabs :first-child", "#tabs :last-child"],
  ])
    assert.ok(contrast(await groundOf(figure), await groundOf(ground)) >= 3, figure);
});
