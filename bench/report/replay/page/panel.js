// One solver's part of the page: its sentence, its maze, its stack and its gauge.
"use strict";

/** The entries listed at first, and how many each press of "more" adds. */
const FIRST_ROWS = 40;
const MORE_ROWS = 500;
/** The move that entered a tile, by its code. */
const MOVE_NAMES = ["↑ U", "→ R", "↓ D", "← L", ""];

/**
 * @template {HTMLElement} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} id */
function byId(id) {
  return find(document, `#${id}`, HTMLElement);
}

class Panel {
  /**
   * @param {Recording} recording
   * @param {Maze} maze
   * @param {number | null} stackLimit  null for no gauge
   */
  constructor(recording, maze, stackLimit) {
    const { data } = recording;
    const template = find(document, "#panel", HTMLTemplateElement);
    this.element = find(document.importNode(template.content, true), ".panel", HTMLElement);
    this.maze = maze;
    this.stackLimit = stackLimit;
    this.cursor = new Cursor(recording, maze);
    this.mazeView = new MazeView(
      find(this.element, "canvas", HTMLCanvasElement),
      maze,
      this.cursor,
    );
    this.mostRows = FIRST_ROWS;
    this.longestList = data.order === "unknown" ? recording.count : recording.maxDepth;

    this.part("h2").textContent = this.part("h2").title = data.label;
    this.part("h3").textContent = listHeading(data);
    this.part("canvas").ariaLabel = `The maze, as ${data.label} searches it`;
    this.part(".held").classList.toggle("frames", holdsFrames(data));
    this.part(".gauge").hidden = stackLimit === null || !knowsCallStack(data);
    this.part(".gauge").ariaValueMax = `${stackLimit}`;
    this.part(".caveat").textContent = describeCaveats(data);
    this.part(".caveat").hidden = describeCaveats(data) === "";
    this.part(".more").addEventListener("click", () => {
      this.mostRows += MORE_ROWS;
      this.showList();
    });
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.element, selector, HTMLElement);
  }

  showList() {
    const { cursor } = this;
    const { recording } = cursor;
    const list = this.part("ol");
    const count = Math.min(cursor.listLength, this.mostRows);
    while (list.children.length > count) list.lastElementChild?.remove();
    while (list.children.length < count) {
      const cells = ["place", "tile", "move"].map((className) =>
        Object.assign(document.createElement("span"), { className }),
      );
      list.appendChild(document.createElement("li")).append(...cells);
    }
    for (let index = 0; index < count; index++) {
      const entry = cursor.listed(index);
      const [place, tile, move] = list.children[index].children;
      place.textContent = `${recording.data.order === "queue" ? index + 1 : cursor.listLength - index}`;
      tile.textContent = this.maze.nameOf(recording.tile[entry]);
      move.textContent = MOVE_NAMES[recording.move[entry]];
    }
    this.part(".more").hidden = count === cursor.listLength;
    this.part(".more").textContent = `${showCount(cursor.listLength - count)} more`;
  }

  /** @param {number} limit */
  showGauge(limit) {
    const isFull = isOverflowing(this.cursor);
    const used = callStackBytes(this.cursor);
    this.part(".gauge").classList.toggle("full", isFull);
    this.part(".gauge").ariaValueNow = `${isFull ? limit : used}`;
    this.part(".gauge div").style.width = `${isFull ? 100 : Math.min(100, (100 * used) / limit)}%`;
  }

  /**
   * Updates the text. Scrolling and drawing are done later, so the page is laid out only once.
   * @param {Timeline} timeline
   * @param {boolean} isPlaying
   */
  show(timeline, isPlaying) {
    const { cursor } = this;
    cursor.moveTo(timeline.step, timeline.pops);
    const { event, reason, kind = "" } = describeMoment(cursor, this.maze, timeline);
    const sentence = this.part(".sentence");
    sentence.ariaLive = isPlaying ? "off" : "polite";
    sentence.className = `sentence ${kind}`;
    this.part(".event").textContent = event;
    this.part(".reason").textContent = reason;
    this.part(".depth").textContent = cursor.recording.data.hasDepth
      ? `depth ${showCount(cursor.depth)}`
      : "";
    this.part(".bytes").textContent = describeBytes(cursor, this.stackLimit);
    if (this.stackLimit !== null) this.showGauge(this.stackLimit);
    this.mostRows = FIRST_ROWS;
    this.showList();
  }

  /** Each moment starts from the top of the list, however far the last one was scrolled. */
  showTop() {
    this.part(".scroller").scrollTop = 0;
  }
}
