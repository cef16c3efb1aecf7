// Draws the key to the symbols. It uses the same Pen as the mazes, so it changes as tiles shrink.
"use strict";

/** @typedef {TileState | "current" | "route" | "distance" | "fall"} SymbolName */

class Key {
  /**
   * Lists the symbols that these searches can show.
   * @param {HTMLElement} list
   * @param {Recording[]} recordings
   */
  constructor(list, recordings) {
    const orders = new Set(recordings.map((recording) => recording.data.order));
    const isDepthFirst = orders.size === 1 && orders.has("route");
    /** @type {[SymbolName, string, boolean][]} */
    const symbols = [
      ["current", "current", true],
      ["route", "route", recordings.some(({ data }) => data.hasDepth || data.path !== null)],
      ["waiting", "waiting", orders.has("queue") || orders.has("stack")],
      ["entered", "entered", orders.has("unknown")],
      ["left", isDepthFirst ? "given up" : "popped", recordings.some(({ data }) => data.hasDepth)],
      ["returned", "led to goal", recordings.some((recording) => recording.returnsFromGoal)],
      ["fall", "distance fell", recordings.some((recording) => recording.hasFalls)],
      ["distance", "distance", recordings.some((recording) => recording.showsDistances)],
      ["distance", "value written", recordings.some(({ data }) => data.values !== null)],
    ];
    this.entries = symbols
      .filter(([, , isUsed]) => isUsed)
      .map(([name, label]) => {
        const item = list.appendChild(document.createElement("li"));
        const canvas = document.createElement("canvas");
        item.append(canvas, label);
        return { name, item, canvas };
      });
  }

  /** @param {number} tileSize  in the mazes, in pixels of CSS */
  draw(tileSize) {
    for (const { name, item, canvas } of this.entries) {
      drawSample(clearedContext(canvas), name, tileSize);
      // An unused item keeps its space, as a shorter key could change the tiles' size again.
      item.classList.toggle("unused", name === "distance" && tileSize < SIDE_FOR_NUMBERS);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {SymbolName} name
 * @param {number} tileSize
 */
function drawSample(context, name, tileSize) {
  const side = context.canvas.width;
  const centre = side / 2;
  const isState =
    name === "waiting" || name === "entered" || name === "left" || name === "returned";
  context.fillStyle = backgroundsFor(tileSize)[isState ? name : "open"];
  context.fillRect(0, 0, side, side);
  if (isState) {
    const sampleSize = tileSize < SIDE_FOR_CROSSES ? SIDE_FOR_CROSSES - 1 : side / devicePixelRatio;
    const magnified = new Pen(context, side, side / sampleSize);
    if (tileSize >= SIDE_FOR_SYMBOLS) magnified.mark(centre, centre, name, false);
    return;
  }
  const pen = new Pen(context, side * 0.6, side / 26);
  if (name === "current") pen.ring(centre, centre);
  if (name === "fall") pen.diamond(centre, centre);
  if (name === "distance") new Pen(context, side * 1.3, 1).number(centre, centre, "7", COLOURS.ink);
  if (name === "route") {
    context.beginPath();
    context.moveTo(0, centre);
    context.lineTo(side, centre);
    pen.route(false);
  }
}
