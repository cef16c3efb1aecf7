// Draws the maze with one search on it.
"use strict";

/** The least side of the start's or a goal's letter, in pixels of CSS. */
const SIDE_OF_BADGE = 13;
/** A zoomed view is about this many tiles across. */
const ZOOMED_TILES = 13;
const RULER_INTERVALS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** A colour as one element of an ImageData's Uint32Array. @param {string} colour */
function pixelOf(colour) {
  const channels = [1, 3, 5].map((place) => parseInt(colour.slice(place, place + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

class MazeView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Maze} maze
   * @param {Cursor} cursor
   */
  constructor(canvas, maze, cursor) {
    this.canvas = canvas;
    this.maze = maze;
    this.cursor = cursor;
    /** The tiles in view, and the side of one in pixels. */
    this.view = { top: 0, left: 0, rows: 0, cols: 0, side: 1 };
    /** One pixel for each tile in view. */
    this.background = document.createElement("canvas");
  }

  /**
   * @param {boolean} isZoomed
   * @param {number} width  of the area for tiles
   * @param {number} height
   */
  chooseView(isZoomed, width, height) {
    const { maze, cursor } = this;
    const fitting = Math.min(width / maze.cols, height / maze.rows);
    const close = Math.min(width, height) / ZOOMED_TILES;
    const exact = isZoomed ? Math.max(close, fitting) : fitting;
    const side = exact >= 12 ? Math.floor(exact) : exact; // whole pixels keep large tiles even
    const rows = Math.min(maze.rows, Math.floor(height / side + 1e-6));
    const cols = Math.min(maze.cols, Math.floor(width / side + 1e-6));
    const focus =
      cursor.recording.tile[cursor.current === NONE ? cursor.pushes - 1 : cursor.current];
    // The view stays still until the focus nears its edge, which is easier on the eye.
    /** @type {(first: number, place: number, shown: number, all: number) => number} */
    const follow = (first, place, shown, all) => {
      const isWellInside = place >= first + 2 && place < first + shown - 2;
      return Math.max(0, Math.min(isWellInside ? first : place - (shown >> 1), all - shown));
    };
    const top = follow(this.view.top, maze.rowOf(focus), rows, maze.rows);
    const left = follow(this.view.left, maze.colOf(focus), cols, maze.cols);
    this.view = { top, left, rows, cols, side };
  }

  /** The side of a tile, in pixels of CSS. */
  get tileSize() {
    return this.view.side / devicePixelRatio;
  }

  /** @param {number} tile */
  xOf(tile) {
    return (this.maze.colOf(tile) - this.view.left + 0.5) * this.view.side;
  }

  /** @param {number} tile */
  yOf(tile) {
    return (this.maze.rowOf(tile) - this.view.top + 0.5) * this.view.side;
  }

  /** @param {(tile: number) => void} visit */
  forEachInView(visit) {
    const { top, left, rows, cols } = this.view;
    for (let row = top; row < top + rows; row++) {
      for (let col = left; col < left + cols; col++) visit(row * this.maze.cols + col);
    }
  }

  /**
   * @param {number} tile
   * @returns {TileState}
   */
  stateOf(tile) {
    const { latest, heldCount, recording } = this.cursor;
    if (latest[tile] === NONE) return this.maze.walls[tile] ? "wall" : "open";
    if (heldCount[tile] === 0) return recording.ledToGoal[latest[tile]] ? "returned" : "left";
    if (recording.data.order === "unknown") return "entered";
    return recording.data.order === "route" ? "open" : "waiting";
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number[]} route  to paint as whole tiles
   */
  drawBackground(context, route) {
    const { top, left, rows, cols, side } = this.view;
    const image = new ImageData(cols, rows);
    const pixels = new Uint32Array(image.data.buffer);
    const backgrounds = Object.entries(backgroundsFor(this.tileSize));
    const colours = Object.fromEntries(
      backgrounds.map(([state, colour]) => [state, pixelOf(colour)]),
    );
    let place = 0;
    this.forEachInView((tile) => (pixels[place++] = colours[this.stateOf(tile)]));
    const routeColour = pixelOf(COLOURS.route);
    for (const tile of route) {
      const col = this.maze.colOf(tile) - left;
      if (col >= 0 && col < cols) pixels[(this.maze.rowOf(tile) - top) * cols + col] = routeColour;
    }
    Object.assign(this.background, { width: cols, height: rows });
    this.background.getContext("2d")?.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = side < 2;
    context.drawImage(this.background, 0, 0, cols * side, rows * side);
  }

  /**
   * @param {Pen} pen
   * @param {number[]} route
   * @param {boolean} hasNumbers
   */
  drawSymbols(pen, route, hasNumbers) {
    this.forEachInView((tile) =>
      pen.mark(this.xOf(tile), this.yOf(tile), this.stateOf(tile), hasNumbers),
    );
    const { rows, cols, side } = this.view;
    pen.context.beginPath();
    let wasNear = false; // a long route is mostly out of a zoomed view
    for (const tile of route) {
      const x = this.xOf(tile);
      const y = this.yOf(tile);
      const isNear = x > -side && y > -side && x < (cols + 1) * side && y < (rows + 1) * side;
      if (isNear && !wasNear) pen.context.moveTo(x, y);
      if (isNear) pen.context.lineTo(x, y);
      wasNear = isNear;
    }
    pen.route(hasNumbers);
  }

  /**
   * @param {Pen} pen
   * @param {Set<number>} darkTiles
   */
  drawNumbers(pen, darkTiles) {
    const { latest, heldCount, recording } = this.cursor;
    this.forEachInView((tile) => {
      if (latest[tile] === NONE) return;
      const number = recording.numberOf(latest[tile], heldCount[tile] === 0);
      if (number === null) return;
      const colour = darkTiles.has(tile) ? COLOURS.open : COLOURS.ink;
      pen.number(this.xOf(tile), this.yOf(tile), `${number}`, colour);
    });
  }

  /**
   * @param {Pen} pen
   * @param {boolean} hasNumbers
   */
  drawEnds(pen, hasNumbers) {
    const { start, goals } = this.maze;
    const { rows, cols, side } = this.view;
    const isWhole = rows === this.maze.rows && cols === this.maze.cols;
    for (const tile of [...goals, start]) {
      const letter = tile === start ? "S" : "G";
      const x = this.xOf(tile);
      const y = this.yOf(tile);
      const size = Math.max(side * 0.8, SIDE_OF_BADGE * pen.pixel);
      /** @type {(place: number, tiles: number) => number} */
      const inside = (place, tiles) => Math.max(size / 2, Math.min(place, tiles * side - size / 2));
      if (hasNumbers && tile !== start && this.cursor.latest[tile] !== NONE) {
        pen.badge(x - side * 0.45, y - side * 0.45, letter, side * 0.55); // beside its distance
      } else if (isWhole) {
        pen.badge(inside(x, cols), inside(y, rows), letter, size);
      } else {
        pen.badge(x, y, letter);
      }
    }
  }

  /**
   * Numbers the rows and columns, outside the tiles.
   * @param {CanvasRenderingContext2D} context
   * @param {number} textSize
   */
  drawRulers(context, textSize) {
    const { top, left, rows, cols, side } = this.view;
    context.font = `${textSize}px system-ui, sans-serif`;
    context.fillStyle = COLOURS.wall;
    const room = context.measureText(`${Math.max(top + rows, left + cols)}`).width + textSize / 2;
    const every = RULER_INTERVALS.find((interval) => interval * side >= room) ?? Infinity;
    context.textAlign = "center";
    context.textBaseline = "bottom";
    for (let col = Math.ceil(left / every) * every; col < left + cols; col += every) {
      const x = (col - left + 0.5) * side;
      if (x + room / 3 <= cols * side) context.fillText(`${col}`, x, 0);
    }
    context.textAlign = "right";
    context.textBaseline = "middle";
    for (let row = Math.ceil(top / every) * every; row < top + rows; row += every) {
      context.fillText(`${row}`, -textSize / 4, (row - top + 0.5) * side);
    }
  }

  /** The room that the rulers take, in the canvas's pixels. */
  get margins() {
    const textSize = smallTextSize();
    const left = Math.ceil(textSize * (0.65 * `${this.maze.rows - 1}`.length + 0.3));
    return { left, top: Math.ceil(textSize * 1.1) };
  }

  /** The size of the whole maze with its rulers, if it fills the canvas; in pixels of CSS. */
  get fittedSize() {
    const { canvas, maze, margins } = this;
    const left = margins.left / devicePixelRatio;
    const top = margins.top / devicePixelRatio;
    const side = Math.min(
      (canvas.clientWidth - left) / maze.cols,
      (canvas.clientHeight - top) / maze.rows,
    );
    return { side, width: left + side * maze.cols, height: top + side * maze.rows };
  }

  /** @param {boolean} isZoomed */
  draw(isZoomed) {
    const context = clearedContext(this.canvas);
    const { left, top } = this.margins;
    if (this.canvas.width <= left || this.canvas.height <= top) return;
    this.chooseView(isZoomed, this.canvas.width - left, this.canvas.height - top);
    const { rows, cols, side } = this.view;
    context.save();
    context.fillStyle = COLOURS.open; // in forced colours the page may be as dark as the rulers
    context.fillRect(0, 0, left + cols * side + 1, top + rows * side + 1);
    context.translate(left, top);
    this.drawRulers(context, smallTextSize());
    this.drawSearch(context);
    context.restore();
  }

  /** @param {CanvasRenderingContext2D} context */
  drawSearch(context) {
    const { cursor } = this;
    const { recording, current, eventEntry } = cursor;
    const { rows, cols, side } = this.view;
    const hasSymbols = this.tileSize >= SIDE_FOR_SYMBOLS;
    const hasNumbers = this.tileSize >= SIDE_FOR_NUMBERS && recording.showsNumbers;
    const isPushing = !cursor.hasEnded && !cursor.isWaiting && cursor.popsInStep === 0;
    const fallen = isPushing && recording.isFall(eventEntry) ? recording.tile[eventEntry] : NONE;
    const route = cursor.route();
    const pen = new Pen(context, side, devicePixelRatio);

    this.drawBackground(context, hasSymbols ? [] : route);
    context.beginPath();
    context.rect(0, 0, cols * side, rows * side);
    pen.stroke(COLOURS.wall, 0);
    context.clip();
    if (hasSymbols) this.drawSymbols(pen, route, hasNumbers);
    if (fallen !== NONE) pen.diamond(this.xOf(fallen), this.yOf(fallen));
    if (hasNumbers) {
      const underLine = route.length > 1 ? route.filter((tile) => tile !== fallen) : [];
      this.drawNumbers(pen, new Set(underLine));
    }
    this.drawEnds(pen, hasNumbers);
    const isMarked = fallen !== NONE && current === eventEntry;
    if (current !== NONE && !isMarked && !(cursor.hasEnded && recording.path)) {
      pen.ring(this.xOf(recording.tile[current]), this.yOf(recording.tile[current]));
    }
  }
}
