// How each state of a tile looks. Each has a shape as well as a colour, and the colours are from
// Okabe and Ito's colour-blind-safe set.
"use strict";

const COLOURS = {
  ink: "#14181f",
  wall: "#39414d",
  open: "#ffffff",
  left: "#c9cdd4",
  cross: "#69717d",
  waiting: "#f0e442",
  route: "#56b4e9",
  thinRoute: "#0072b2",
  current: "#d55e00",
  fall: "#ffc04d",
};

/** Draws symbols on square tiles. Each method takes the centre of a tile, in pixels. */
class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} side  of a tile
   * @param {number} pixel  one pixel of CSS, in the canvas's own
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

  /** @type {(x: number, y: number, colour: string) => void} */
  ground(x, y, colour) {
    this.context.fillStyle = colour;
    this.context.fillRect(x - this.side / 2, y - this.side / 2, this.side, this.side);
  }

  /** A tile that was left. With a number on it, the cross moves to its corner.
   * @type {(x: number, y: number, hasNumber: boolean) => void} */
  cross(x, y, hasNumber) {
    const arm = this.side * (hasNumber ? 0.07 : 0.17);
    const shift = hasNumber ? this.side * 0.35 : 0;
    this.context.beginPath();
    for (const slope of [1, -1]) {
      this.context.moveTo(x + shift - arm, y - shift - slope * arm);
      this.context.lineTo(x + shift + arm, y - shift + slope * arm);
    }
    this.stroke(COLOURS.cross, arm * 0.4);
  }

  /** A tile that waits in a queue or on a stack. @type {(x: number, y: number) => void} */
  box(x, y) {
    const reach = this.side * 0.42;
    this.context.beginPath();
    this.context.rect(x - reach, y - reach, 2 * reach, 2 * reach);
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

  /** @type {(x: number, y: number, text: string) => void} */
  number(x, y, text) {
    this.context.font = `600 ${Math.round(this.side * 0.54)}px system-ui, sans-serif`;
    this.context.fillStyle = COLOURS.ink;
    this.context.fillText(text, x, y + this.side * 0.04, this.side * 0.8);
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

/**
 * Lists the symbols that these searches can show.
 * @param {HTMLElement} list
 * @param {Recording[]} recordings
 */
function drawKey(list, recordings) {
  const orders = recordings.map((recording) => recording.data.order);
  /** @type {(label: string, ground: string, draw: (pen: Pen, centre: number) => void) => void} */
  const add = (label, ground, draw) => {
    const canvas = document.createElement("canvas");
    list.appendChild(document.createElement("li")).append(canvas, label);
    const context = clearedContext(canvas);
    const centre = canvas.width / 2;
    new Pen(context, canvas.width, devicePixelRatio).ground(centre, centre, ground);
    draw(
      new Pen(context, canvas.width * (ground === COLOURS.open ? 0.6 : 1), devicePixelRatio * 0.8),
      centre,
    );
  };
  list.replaceChildren();
  add("current", COLOURS.open, (pen, centre) => pen.ring(centre, centre));
  add("route", COLOURS.open, (pen, centre) => {
    pen.context.fillStyle = COLOURS.route;
    pen.context.fillRect(0, centre * 0.55, 2 * centre, centre * 0.9);
  });
  if (orders.includes("queue") || orders.includes("stack")) {
    add("waiting", COLOURS.waiting, (pen, centre) => pen.box(centre, centre));
  }
  if (orders.some((order) => order !== "unknown")) {
    const label = orders.includes("queue") || orders.includes("stack") ? "popped" : "given up";
    add(label, COLOURS.left, (pen, centre) => pen.cross(centre, centre, false));
  }
  if (orders.includes("unknown")) add("entered", COLOURS.left, () => {});
  if (recordings.some((recording) => recording.showsDistances)) {
    add("distance", COLOURS.open, (pen, centre) =>
      new Pen(pen.context, 3 * centre, 1).number(centre, centre, "7"),
    );
  }
  if (recordings.some((recording) => recording.hasFalls)) {
    add("distance fell", COLOURS.open, (pen, centre) => pen.diamond(centre, centre));
  }
}
