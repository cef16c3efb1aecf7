// How each state of a tile looks. Each has a shape as well as a colour, and the colours are from
// Okabe and Ito's colour-blind-safe set.
"use strict";

/** @typedef {"wall" | "open" | "left" | "returned" | "waiting" | "entered"} TileState */

const COLOURS = {
  ink: "#14181f",
  wall: "#1f242c",
  open: "#ffffff",
  mark: "#454d59",
  route: "#0072b2",
  depth: "#56b4e9",
  waiting: "#f0e442",
  current: "#d55e00",
  fall: "#ffc04d",
};

/** The least side of a tile, in pixels of CSS, at which each kind of mark is legible. */
const SIDE_FOR_SYMBOLS = 4;
const SIDE_FOR_CROSSES = 10;
const SIDE_FOR_NUMBERS = 13;

/**
 * Tiles that are too small for a shape are darker, to differ in lightness as well as in hue.
 * @param {number} tileSize  in pixels of CSS
 * @returns {Record<TileState, string>}
 */
function backgroundsFor(tileSize) {
  const { wall, open } = COLOURS;
  return tileSize >= SIDE_FOR_SYMBOLS
    ? {
        wall,
        open,
        left: "#d3d7dd",
        returned: "#cfe9f9",
        waiting: COLOURS.waiting,
        entered: "#f7f0a0",
      }
    : {
        wall,
        open,
        left: "#a3aab5",
        returned: COLOURS.depth,
        waiting: COLOURS.current,
        entered: COLOURS.current,
      };
}

/** Draws symbols on square tiles. Each method takes the centre of a tile, in pixels. */
class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} side  of a tile
   * @param {number} pixel  the size of a CSS pixel, in the canvas's pixels
   */
  constructor(context, side, pixel) {
    this.context = context;
    this.side = side;
    this.pixel = pixel;
    context.lineJoin = "round";
    context.lineCap = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /**
   * Strokes the path that was begun.
   * @param {string} colour
   * @param {number} width
   */
  stroke(colour, width) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = Math.max(width, this.pixel);
    this.context.stroke();
  }

  /** Strokes the path that was begun as the route. @param {boolean} hasNumbers */
  route(hasNumbers) {
    const width = this.side * (hasNumbers ? 0.82 : 0.56);
    if (!hasNumbers) this.stroke(COLOURS.open, this.side * 0.9); // hides the marks beneath
    this.stroke(COLOURS.route, width);
  }

  /** The shape of a tile's state.
   * @type {(x: number, y: number, state: TileState, hasNumber: boolean) => void} */
  mark(x, y, state, hasNumber) {
    const isSmall = this.side < SIDE_FOR_CROSSES * this.pixel;
    if (state === "waiting") this.box(x, y);
    else if (state === "entered") this.diagonals(x, y, [-1], hasNumber);
    else if (state === "returned") this.circle(x, y, hasNumber);
    else if (state === "left" && isSmall) this.dot(x, y);
    else if (state === "left") this.diagonals(x, y, [1, -1], hasNumber);
  }

  /** A slash or a cross. With a number on its tile, it moves to the corner.
   * @type {(x: number, y: number, slopes: number[], hasNumber: boolean) => void} */
  diagonals(x, y, slopes, hasNumber) {
    const arm = this.side * (hasNumber ? 0.08 : 0.22);
    const shift = hasNumber ? this.side * 0.36 : 0;
    this.context.beginPath();
    for (const slope of slopes) {
      this.context.moveTo(x + shift - arm, y - shift - slope * arm);
      this.context.lineTo(x + shift + arm, y - shift + slope * arm);
    }
    this.stroke(COLOURS.mark, Math.max(arm * 0.35, hasNumber ? 0 : 1.4 * this.pixel));
  }

  /** A tile that led to a goal. With a number on the tile, the circle moves to the corner.
   * @type {(x: number, y: number, hasNumber: boolean) => void} */
  circle(x, y, hasNumber) {
    const shift = hasNumber ? this.side * 0.36 : 0;
    this.context.beginPath();
    this.context.arc(x + shift, y - shift, this.side * (hasNumber ? 0.09 : 0.24), 0, 2 * Math.PI);
    this.stroke(COLOURS.route, this.side * (hasNumber ? 0.04 : 0.09));
  }

  /** Draws a dot on whole pixels, since so small a shape would otherwise blur to grey.
   * @type {(x: number, y: number) => void} */
  dot(x, y) {
    const size = Math.max(2, Math.round(this.side * 0.34));
    this.context.fillStyle = COLOURS.mark;
    this.context.fillRect(Math.round(x - size / 2), Math.round(y - size / 2), size, size);
  }

  /** A tile that waits in a queue or on a stack. @type {(x: number, y: number) => void} */
  box(x, y) {
    const reach = Math.max(this.side * 0.42, 4 * this.pixel); // a small one stands out of its tile
    this.context.beginPath();
    this.context.rect(x - reach, y - reach, 2 * reach, 2 * reach);
    this.context.fillStyle = COLOURS.waiting;
    this.context.fill();
    this.stroke(COLOURS.ink, this.side * 0.07);
  }

  /** The current tile. @type {(x: number, y: number) => void} */
  ring(x, y) {
    const radius = Math.max(this.side * 0.58, 7 * this.pixel);
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.stroke(COLOURS.open, radius * 0.48);
    this.stroke(COLOURS.current, radius * 0.3);
  }

  /** A tile whose distance just fell. @type {(x: number, y: number) => void} */
  diamond(x, y) {
    const reach = Math.max(this.side * 0.72, 11 * this.pixel);
    this.context.beginPath();
    this.context.moveTo(x - reach, y);
    this.context.lineTo(x, y - reach);
    this.context.lineTo(x + reach, y);
    this.context.lineTo(x, y + reach);
    this.context.closePath();
    this.context.fillStyle = COLOURS.fall;
    this.context.fill();
    this.stroke(COLOURS.ink, reach * 0.1);
  }

  /** @type {(x: number, y: number, text: string, colour: string) => void} */
  number(x, y, text, colour) {
    this.context.font = `600 ${Math.round(this.side * 0.6)}px system-ui, sans-serif`;
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + this.side * 0.04, this.side * 0.76);
  }

  /** The start or a goal. @type {(x: number, y: number, text: string, side?: number) => void} */
  badge(x, y, text, side = this.side * 0.8) {
    this.context.fillStyle = COLOURS.ink;
    this.context.beginPath();
    this.context.roundRect(x - side / 2, y - side / 2, side, side, side / 5);
    this.context.fill();
    this.stroke(COLOURS.open, side * 0.05);
    this.context.font = `700 ${Math.round(side * 0.8)}px system-ui, sans-serif`;
    this.context.fillStyle = COLOURS.open;
    this.context.fillText(text, x, y + side * 0.05);
  }
}

/** The size of the page's text, in the pixels of a canvas. */
function remInPixels() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) * devicePixelRatio;
}

/** The size of text on a ruler or a plot, in the pixels of a canvas. */
function smallTextSize() {
  return Math.max(0.68 * remInPixels(), 11 * devicePixelRatio);
}

/**
 * Gives a canvas one pixel for each of the screen's, and clears it.
 * @param {HTMLCanvasElement} canvas
 */
function clearedContext(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.clearRect(0, 0, width, height);
  return context;
}
