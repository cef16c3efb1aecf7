// Holds what a replay shows to `solve --print trace`.
/* global document */
import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";
import { test } from "node:test";
import { PHONE, PROJECTOR, assertInSight, folder, mazebench, newPage, visit } from "./browser.js";

const page = await newPage(PROJECTOR);

const traceOf = (words, code) =>
  mazebench(["solve", ...words, "--print", "trace"], code)
    .trim()
    .split("\n");

async function open(words, { code = 0, link = "" } = {}) {
  mazebench(["solve", ...words, "-o", "replay.html"], code);
  await visit(page, "replay.html", link);
}

/** The tiles held after some lines of a trace, oldest first. It assumes no order. */
function heldAfter(lines) {
  const held = [];
  for (const [event, tile] of lines.map((line) => line.split(" "))) {
    if (event === "push") held.push(tile);
    else held.splice(held.lastIndexOf(tile), 1);
  }
  return held;
}

/** The lines of a trace up to a step; all of them if it has fewer steps. */
function upToStep(trace, step) {
  let steps = 0;
  const index = trace.findIndex((line) => line.startsWith("push") && ++steps === step);
  return index < 0 ? trace : trace.slice(0, index + 1);
}

/** The verb and the tile of a line. */
const eventIn = (line) => line.split(" ").slice(0, 2);
const stepsIn = (trace) => trace.filter((line) => line.startsWith("push")).length;
const textOf = (selector, panel = 0) => page.locator(selector).nth(panel).textContent();

/** The whole list of a panel, as the page shows it. */
const listed = (panel = 0) =>
  page.evaluate((index) => {
    const held = document.querySelectorAll(".held")[index];
    while (!held.querySelector(".more").hidden) held.querySelector(".more").click();
    return [...held.querySelectorAll(".tile")].map((cell) => cell.textContent);
  }, panel);

async function assertHolds(lines, { panel = 0, isQueue = false } = {}) {
  const held = heldAfter(lines);
  assert.deepEqual(await listed(panel), isQueue ? held : held.reverse());
  const depth = (await textOf(".depth", panel)).split("depth ")[1];
  assert.equal(depth, held.length.toLocaleString("en-US"));
}

/** Many presses, without a round trip for each. */
const press = (key, times, shiftKey = false) =>
  page.evaluate(
    ([init, count]) => {
      for (let i = 0; i < count; i++)
        document.body.dispatchEvent(new globalThis.KeyboardEvent("keydown", init));
    },
    [{ key, shiftKey, bubbles: true }, times],
  );

mazebench(["gen", "backtracker:loops=0.2", "--size", "11x15", "--seed", "3", "-o", "loops.txt"]);
const pluginOf = (path) => ["--plugin", join(env.BUILD, path)];

for (const [name, solver, heading] of [
  ["stack", ["--solver", "stack"], "Stack, top first"],
  ["recursive", ["--solver", "recursive"], "Calls, top first"],
  ["relax", ["--solver", "relax"], "Calls, top first"],
  ["bfs", ["--solver", "bfs"], "Queue, front first"],
  ["a plug-in", pluginOf("tests/plugins/waits_on_stack.so"), "Stack, top first"],
]) {
  test(`${name} holds what its trace does, forwards and backwards`, async () => {
    const trace = traceOf(["loops.txt", ...solver]);
    const isQueue = name === "bfs";
    await open(["loops.txt", ...solver]);
    assert.equal(await textOf("h3"), heading);
    const firstPop = trace.findIndex((line) => line.startsWith("pop")) + 1;
    const stops = [
      1,
      firstPop,
      trace.length >> 1,
      upToStep(trace, stepsIn(trace)).length,
      trace.length,
    ];
    let shown = 1;
    for (const stop of [...stops, ...stops.toReversed()]) {
      await press(stop > shown ? "ArrowRight" : "ArrowLeft", Math.abs(stop - shown));
      shown = stop;
      await assertHolds(trace.slice(0, stop), { isQueue });
      assert.deepEqual(eventIn(await textOf(".event")), eventIn(trace[stop - 1]));
    }
  });
}

test("solvers go step for step, by the slider and by a link", async () => {
  const solvers = ["stack", "recursive", "relax"];
  const traces = solvers.map((solver) => traceOf(["loops.txt", "--solver", solver]));
  const assertAllAt = async (step) => {
    for (const [panel, trace] of traces.entries())
      await assertHolds(upToStep(trace, step), { panel });
  };
  await open(["loops.txt", "--solver", solvers.join()], { link: "#step=20" });
  await assertAllAt(20);
  const last = stepsIn(traces[2]);
  for (const step of [last, 1, last >> 1, 25]) {
    await page.locator("#slider").fill(`${step}`);
    await assertAllAt(step);
  }
  await page.keyboard.press("Shift+ArrowRight");
  await assertAllAt(26);
  await page.waitForURL(/#step=26$/);
});

test("F stops on each fall, and play runs to the verdict", async () => {
  const falls = traceOf(["loops.txt", "--solver", "relax"]).filter((line) =>
    line.includes("becomes"),
  );
  await open(["loops.txt", "--solver", "relax"]);
  for (const [key, fall] of [
    ["f", 0],
    ["f", 1],
    ["Shift+F", 0],
  ]) {
    await page.keyboard.press(key);
    const [, tile, , , , before, , now] = falls[fall].split(" ");
    assert.equal(await textOf(".sentence"), `push ${tile} again distance ${before} becomes ${now}`);
  }
  await press("+", 9);
  await page.keyboard.press("Space");
  const { length } = JSON.parse(mazebench(["solve", "loops.txt", "--json"]));
  await page.getByText(`a path of length ${length}`).waitFor();
});

for (const answer of ["length", "none"]) {
  test(`under --answer ${answer}, the end gives no length and is no failure`, async () => {
    const plugin = pluginOf("tests/plugins/states_its_length.so");
    await open(["loops.txt", ...plugin, "--answer", answer]);
    await page.keyboard.press("End");
    assert.match(await textOf(".sentence"), /^done in \d+ steps no checked path to show$/);
  });
}

test("the maze shows the tiles given up, the route and the current tile", async () => {
  writeFileSync(join(folder, "row.txt"), "..S...G#\n");
  await open(["row.txt", "--solver", "stack", "--order", "LURD"], { link: "#step=4" });
  const xs = await page.evaluate(() => {
    const canvas = document.querySelector(".maze canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    const medianX = (colour) => {
      const places = [];
      pixels.forEach((pixel, place) => pixel === colour && places.push(place % canvas.width));
      return places.sort((a, b) => a - b)[places.length >> 1];
    };
    // Grey, blue, orange and the wall, as 0xAABBGGRR.
    return [0xffddd7d3, 0xffb27200, 0xff005ed5, 0xff2c241f].map(medianX);
  });
  const [givenUp, route, current, wall] = xs;
  const side = (wall - current) / 4;
  assert.ok(Math.abs(current - givenUp - 2.5 * side) < side / 4, `${xs}`);
  assert.ok(current - side < route && route < current, `${xs}`);
});

test("a return from the goal is not drawn as giving up", async () => {
  writeFileSync(join(folder, "row.txt"), "S..G\n");
  await open(["row.txt", "--solver", "relax"], { link: "#step=4&pops=2" });
  assert.equal(await page.locator(".reason").textContent(), "it led to a goal");
  const colours = await page.evaluate(() => {
    const canvas = document.querySelector(".maze canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    // The grey of a tile given up, and the pale blue of a return, as 0xAABBGGRR.
    return [0xffddd7d3, 0xfff9e9cf].map((colour) => pixels.filter((p) => p === colour).length > 99);
  });
  assert.deepEqual(colours, [false, true]);
});

test("a wrapped function shows its calls and the values that it wrote", async () => {
  const source = `#include <mazebench/wrap.h>
    int grid[9][9];
    int walk(int row, int col) {
      if (grid[row][col] != 0) return 0;
      grid[row][col] = 2;
      if (col == 3 || walk(row + 1, col) || walk(row, col + 1)) return 1;
      grid[row][col] = 3;
      return 0;
    }
    MB_WRAP(mine) {
      int found;
      MB_FILL(grid, 0, 1);
      MB_WATCH(grid);
      MB_RUN(found = walk(mb.start.row, mb.start.col));
      return found;
    }`;
  writeFileSync(join(folder, "mine.c"), source);
  writeFileSync(join(folder, "nook.txt"), "#####\n#S.G#\n#.###\n#####\n");
  await open(["nook.txt", "--plugin", "mine.c"], { link: "#step=3" });
  assert.equal(await page.locator(".held h3").textContent(), "Calls, top first");
  assert.equal(await page.locator(".reason").textContent(), "it writes 2");
  const drawn = await page.evaluate(() => {
    const texts = [];
    const { prototype } = globalThis.CanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, x, y, width) {
      if (width !== undefined) texts.push(text); // only a tile's number is given a width
      fillText.call(this, text, x, y, width);
    };
    document.querySelector("#forward").click();
    return texts.sort();
  });
  assert.deepEqual(drawn, ["2", "2", "2", "3"]);
});

test("where no order is proved, it lists the entries and says why", async () => {
  for (const solver of [
    ["--solver", "astar"],
    ["--solver", "bfs-fast"],
    pluginOf("examples/dijkstra.so"),
  ]) {
    const pushes = traceOf(["loops.txt", ...solver]).filter((line) => line.startsWith("push"));
    await open(["loops.txt", ...solver], { link: `#step=${pushes.length}` });
    assert.deepEqual(await listed(), pushes.map((line) => line.split(" ")[1]).reverse());
    assert.equal(await textOf(".depth"), `depth ${pushes.at(-1).split(" ")[3]}`);
    assert.match(await textOf(".caveat"), /Its order is not known/);
    assert.match(await textOf("#methods"), /does not report which tile a pop takes/);
  }
});

/** What each panel says at each moment, from the first to the end. */
const allSentences = () =>
  page.evaluate(() => {
    const read = () =>
      [...document.querySelectorAll(".sentence")].map((line) =>
        [...line.children].map((part) => part.textContent).join(": "),
      );
    const slider = document.querySelector("#slider");
    const moments = [read()];
    while (slider.value !== slider.max) {
      document.querySelector("#forward").click();
      moments.push(read());
    }
    return moments;
  });

test("astar names the pops that its trace names", async () => {
  const words = ["loops.txt", "--solver", "astar"];
  await open(words);
  const said = (await allSentences()).slice(0, -1).map(([line]) => eventIn(line.split(":")[0]));
  assert.deepEqual(said, traceOf(words).map(eventIn));
});

test("a search says why it turns back, and when it waits", async () => {
  writeFileSync(join(folder, "ring.txt"), "S..G\n..##\n.###\n");
  await open(["ring.txt", "--solver", "relax,stack", "--order", "DRUL"]);
  const moments = await allSentences();
  assert.deepEqual(moments.slice(2, 4), [
    ["push 2,0: from 1,0", "push 2,0: from 1,0"],
    ["pop 2,0: dead end", "pop 2,0: dead end"],
  ]);
  assert.deepEqual(moments.slice(8, 10), [
    ["pop 0,3: a goal", "done in 7 steps: a path of length 5"],
    ["pop 0,2: it led to a goal", "done in 7 steps: a path of length 5"],
  ]);
  writeFileSync(join(folder, "shut.txt"), "S.#G\n..##\n");
  await open(["shut.txt", "--solver", "stack,bfs", "--order", "DRUL"], { code: 1 });
  const shut = await allSentences();
  assert.deepEqual(shut[1], ["waiting: while bfs pops", "pop 0,0: from the front"]);
  assert.equal(
    shut.find(([line]) => line.startsWith("pop"))[0],
    "pop 0,1: every neighbour was visited",
  );
});

test("the gauge fills up to an overflow", async () => {
  mazebench(["gen", "serpentine", "--size", "61", "-o", "long.txt"]);
  const words = ["long.txt", "--solver", "recursive", "--stack", "16K"];
  const trace = traceOf(words, 3);
  const share = async () =>
    Number(await page.locator(".gauge").getAttribute("aria-valuenow")) / 16384;
  await open(words, { code: 3, link: `#step=${trace.length >> 1}` });
  assert.ok(Math.abs((await share()) - 0.5) < 0.1);
  await page.keyboard.press("End");
  assert.equal(await share(), 1);
  assert.match(await textOf(".sentence"), /stack overflow/);
  await assertHolds(trace);
});

test("a million steps fit in 5 MB, and more are cut with a notice", async () => {
  mazebench(["gen", "backtracker:loops=0.3", "--size", "256", "--seed", "1", "-o", "large.txt"]);
  await open(["large.txt", "--solver", "relax"], { link: "#step=1000000" });
  assert.ok(statSync(join(folder, "replay.html")).size < 5e6);
  assert.match(await textOf(".caveat"), /Only the first 2,000,000 steps/);
  await page.setViewportSize(PHONE);
  assert.equal(await page.locator("#step").inputValue(), "1,000,000");
  await assertInSight(page, ["#step", "#controls button:visible", ".bytes", ".caveat", ".depth"]);
  await page.setViewportSize(PROJECTOR);
});

test("a file's name stays text", async () => {
  const name = `<!--<script><img src=x onerror=alert(1)>&amp;"é.txt`;
  writeFileSync(join(folder, name), "S.G\n");
  await open([name]);
  assert.equal(await textOf("h1"), `${name}, 1×3`);
});
