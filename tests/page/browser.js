// What a test of any page needs: the program, a browser, screens, a real pointer, and a check that
// an element can be seen. Importing this starts the browser, and the last test's end closes it.
// So a file must not await anything between its tests: the runner would think that all had ended.
/* global document, getComputedStyle, innerWidth, innerHeight */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PROJECTOR = { name: "1280x720", width: 1280, height: 720, isPhone: false };
export const FULL_HD = { name: "1920x1080", width: 1920, height: 1080, isPhone: false };
export const PHONE = { name: "390x720", width: 390, height: 720, isPhone: true };
export const PHONE_ON_SIDE = { name: "844x340", width: 844, height: 340, isPhone: true };
export const SCREENS = [PROJECTOR, FULL_HD, PHONE, PHONE_ON_SIDE];

/** Where the program runs, and where pages are opened from. */
export const folder = mkdtempSync(join(tmpdir(), "mazebench-page-"));
const browser = await chromium.launch({ executablePath: env.CHROMIUM, args: ["--disable-gpu"] });
const complaints = [];

afterEach(() => assert.deepEqual(complaints.splice(0), []));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs the program, checks its exit code, and returns what it printed. */
export function mazebench(words, code = 0) {
  const options = { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 };
  const run = spawnSync(join(env.BUILD, "mazebench"), words, options);
  assert.equal(run.status, code, run.stderr);
  return run.stdout;
}

const touchPages = new WeakSet();

/** An error in a page's script fails the test, and so does a request for anything but a page. */
export async function newPage({ width, height, isPhone }, options = {}) {
  const viewport = { width, height };
  const page = await browser.newPage({
    viewport,
    hasTouch: isPhone,
    isMobile: isPhone,
    ...options,
  });
  page.setDefaultTimeout(20000);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  if (isPhone) touchPages.add(page);
  return page;
}

/** Opens a file of the folder afresh, even if only the link after its name is new. */
export async function visit(page, file, link = "") {
  await page.goto("about:blank");
  await page.goto(pathToFileURL(join(folder, file)).href + link);
}

/** The point that is a share of the way across an element, at half its height. */
async function pointIn(page, selector, across) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + 1 + across * (width - 2), y: y + height / 2 };
}

/** Clicks, or on a phone taps, where an element is. As for a user, what lies on top gets it. */
export async function point(page, selector, across = 0.5) {
  const { x, y } = await pointIn(page, selector, across);
  if (touchPages.has(page)) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
}

/** Drags the mouse, or on a phone a finger, between two shares of the way across an element. */
export async function drag(page, selector, from, to) {
  const start = await pointIn(page, selector, from);
  const end = await pointIn(page, selector, to);
  if (touchPages.has(page)) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [start]);
    await touch("touchMove", [end]);
    await touch("touchEnd", []);
    await session.detach();
  } else {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y);
    await page.mouse.up();
  }
}

/** Runs in the page. Returns what keeps each element from being seen whole. */
function findFlaws(elements, mayScroll) {
  const flawOf = (element) => {
    if (mayScroll) globalThis.scrollBy(0, element.getBoundingClientRect().top - innerHeight / 4);
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (width < 1 || height < 1) return "has no size";
    const endsInView = mayScroll || bottom <= innerHeight + 1;
    if (left < -1 || top < -1 || right > innerWidth + 1 || !endsInView) return "is off the screen";
    if (element.scrollWidth > element.clientWidth + 1) return "is too narrow for its content";
    // A box that clips the element also keeps it from being hit. Corners may be rounded.
    const lowest = Math.min(bottom, innerHeight) - 3;
    for (const x of [left + 3, left + width / 2, right - 3]) {
      for (const y of [top + 3, (top + lowest) / 2, lowest]) {
        const hit = document.elementFromPoint(x, y);
        if (!element.contains(hit))
          return `is cut off, or covered by ${hit?.cloneNode().outerHTML}`;
      }
    }
    const hasText = element.textContent.trim() !== "";
    const isTiny = hasText && parseFloat(getComputedStyle(element).fontSize) < 11;
    return isTiny ? "has type under 11 pixels" : null;
  };
  return elements
    .map((element) => [element.textContent, flawOf(element)])
    .filter(([, flaw]) => flaw);
}

/**
 * Each selector must match, and all that it matches must be whole, uncovered and legible. With
 * `mayScroll`, the page may be scrolled down to an element, but never sideways.
 */
export async function assertInSight(page, selectors, { mayScroll = false } = {}) {
  const check = async (selector) => {
    const matches = page.locator(selector);
    const [count, flaws] = await Promise.all([
      matches.count(),
      matches.evaluateAll(findFlaws, mayScroll),
    ]);
    return count === 0
      ? [`${selector} is missing`]
      : flaws.map(([text, flaw]) => `${selector} "${text}" ${flaw}`);
  };
  assert.deepEqual((await Promise.all(selectors.map(check))).flat(), []);
}

/** How far the page reaches past the screen, in pixels. */
export function overhang(page) {
  return page.evaluate(({ width, height }) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - width, down: scrollHeight - height };
  }, page.viewportSize());
}
