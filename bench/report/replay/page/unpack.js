// Reads what replay.c and packing.c wrote into the page.
"use strict";

/**
 * @typedef {object} SearchData  Bytes are null where they were not measured.
 * @property {string} label
 * @property {string} status
 * @property {string | null} failure
 * @property {string | null} path  as letters of URDL
 * @property {boolean} claimsShortest
 * @property {boolean} hasDistances
 * @property {"route" | "stack" | "queue" | "unknown"} order  as in recording.h
 * @property {string | null} whyNoOrder
 * @property {string | null} whyIncomplete
 * @property {boolean} endsAtOverflow
 * @property {number} stepCount
 * @property {number | null} stackBytes
 * @property {number | null} heapBytes
 * @property {number | null} frameBytes
 * @property {number | null} entryBytes
 * @property {number | null} deepestLevel
 * @property {string} steps
 * @property {string} pops
 * @property {boolean} recurses  seen by watching a wrapped solver
 * @property {boolean} hasDepth  false where watching cannot tell, as for a queue
 * @property {(number | null)[] | null} values  two for each step, as in replay.c
 */

/**
 * @typedef {object} ReplayData  A tile is row * cols + column.
 * @property {string | null} title
 * @property {number} rows
 * @property {number} cols
 * @property {number} start
 * @property {number[]} goals
 * @property {string} walls
 * @property {number} stackLimit
 * @property {boolean} showsGauge
 * @property {SearchData[]} searches
 */

const NONE = -1;
const MOVES = "URDL";
const OTHER_MOVE = 4;
const MOVE_CODES = 5;
const DIGIT_BITS = 5;
const MORE_DIGITS = 1 << DIGIT_BITS;

/**
 * @param {string} text
 * @returns {() => number} a function that gives its numbers one by one
 */
function numbersOf(text) {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  const digits = new Uint8Array(128);
  for (let digit = 0; digit < alphabet.length; digit++) digits[alphabet.charCodeAt(digit)] = digit;
  let place = 0;
  return () => {
    let number = 0;
    for (let shift = 0; ; shift += DIGIT_BITS) {
      const digit = digits[text.charCodeAt(place++)];
      number |= (digit % MORE_DIGITS) << shift;
      if (!(digit & MORE_DIGITS)) return number;
    }
  };
}

class Maze {
  /** @param {ReplayData} data */
  constructor(data) {
    this.rows = data.rows;
    this.cols = data.cols;
    this.size = data.rows * data.cols;
    this.start = data.start;
    this.goals = new Set(data.goals);
    this.offsets = [-data.cols, 1, data.cols, -1];
    this.walls = new Uint8Array(this.size);
    const next = numbersOf(data.walls);
    for (let first = 0; first < this.size; first += DIGIT_BITS) {
      const bits = next();
      for (let bit = 0; bit < DIGIT_BITS; bit++) this.walls[first + bit] = (bits >> bit) & 1;
    }
  }

  /** @param {number} tile */
  rowOf(tile) {
    return Math.floor(tile / this.cols);
  }

  /** @param {number} tile */
  colOf(tile) {
    return tile % this.cols;
  }

  /** @param {number} tile */
  nameOf(tile) {
    return `${this.rowOf(tile)},${this.colOf(tile)}`;
  }

  /** The open tiles beside a tile. @param {number} tile */
  neighboursOf(tile) {
    const col = this.colOf(tile);
    const beside = [tile - this.cols, tile + this.cols];
    if (col > 0) beside.push(tile - 1);
    if (col + 1 < this.cols) beside.push(tile + 1);
    return beside.filter((next) => next >= 0 && next < this.size && !this.walls[next]);
  }

  /** @param {string} moves  from the start */
  tilesOf(moves) {
    const tiles = [this.start];
    for (const move of moves)
      tiles.push(tiles[tiles.length - 1] + this.offsets[MOVES.indexOf(move)]);
    return tiles;
  }
}

/** One search. Each step makes an entry, and entries are numbered from 0 in that order. */
class Recording {
  /**
   * @param {SearchData} data
   * @param {Maze} maze
   */
  constructor(data, maze) {
    this.data = data;
    this.count = data.stepCount;
    this.path = data.path === null ? null : maze.tilesOf(data.path);
    // For each entry:
    this.tile = new Int32Array(this.count);
    this.move = new Uint8Array(this.count);
    this.depth = new Int32Array(this.count);
    this.distance = new Int32Array(this.count);
    /** The entry that it came from, or NONE. */
    this.parent = new Int32Array(this.count);
    /** The entry into the same tile before it, or NONE. */
    this.earlier = new Int32Array(this.count);
    /** The pops between it and the next. */
    this.pops = new Int32Array(this.count);
    /** The entry that each pop takes, in the order of the pops; NONE if that is not known. */
    this.popped = new Int32Array(this.count);
    /** For a stack that is the route: whether a goal was entered while the entry was on it. */
    this.ledToGoal = new Uint8Array(this.count);
    this.popCount = 0;
    this.maxDepth = 0;
    /** The last step that lowers a distance, or 0. */
    this.lastFall = 0;
    this.readSteps(maze);
  }

  /** @param {Maze} maze */
  readSteps(maze) {
    const { order } = this.data;
    const next = numbersOf(this.data.steps);
    const nextPop = numbersOf(this.data.pops);
    const latest = new Int32Array(maze.size).fill(NONE);
    const stack = new Int32Array(this.count);
    let depth = 0;
    let from = 0;
    for (let entry = 0; entry < this.count; entry++) {
      const code = next();
      const move = code % MOVE_CODES;
      if (order !== "route") {
        const change = next();
        from += change % 2 ? -(change + 1) / 2 : change / 2;
      } else if (depth > 0) {
        from = this.tile[stack[depth - 1]];
      }
      const tile = move === OTHER_MOVE ? next() : from + maze.offsets[move];
      const parent = from === tile ? NONE : latest[from];
      stack[depth++] = entry;
      this.tile[entry] = tile;
      this.move[entry] = move;
      this.depth[entry] = depth;
      this.parent[entry] = order === "route" && depth > 1 ? stack[depth - 2] : parent;
      this.distance[entry] = parent === NONE ? 0 : this.distance[parent] + 1;
      this.earlier[entry] = latest[tile];
      this.pops[entry] = Math.floor(code / MOVE_CODES);
      latest[tile] = entry;
      this.maxDepth = Math.max(this.maxDepth, depth);
      if (this.isFall(entry)) this.lastFall = entry + 1;
      if (order === "route" && maze.goals.has(tile)) this.markRouteToGoal(entry);
      for (let pop = 0; pop < this.pops[entry]; pop++, this.popCount++) {
        const top = stack[--depth];
        if (order === "unknown") this.popped[this.popCount] = latest[nextPop() - 1] ?? NONE;
        else this.popped[this.popCount] = order === "queue" ? this.popCount : top;
      }
    }
  }

  /** @param {number} goalEntry */
  markRouteToGoal(goalEntry) {
    for (
      let entry = goalEntry;
      entry !== NONE && !this.ledToGoal[entry];
      entry = this.parent[entry]
    )
      this.ledToGoal[entry] = 1;
  }

  get hasFalls() {
    return this.lastFall > 0;
  }

  /** Whether the search pops a tile that led it to a goal. */
  get returnsFromGoal() {
    return this.popped.some((entry, pop) => pop < this.popCount && this.ledToGoal[entry] === 1);
  }

  /** Whether an entry lowers its tile's distance. @param {number} entry */
  isFall(entry) {
    const earlier = this.earlier[entry];
    return (
      this.data.hasDistances && earlier !== NONE && this.distance[entry] < this.distance[earlier]
    );
  }

  /** @param {number} step  from 1 */
  fallsAt(step) {
    return step <= this.count && this.isFall(step - 1);
  }

  /** The pops between a step, counted from 1, and the next. @param {number} step */
  popsAfter(step) {
    return step <= this.count ? this.pops[step - 1] : 0;
  }

  get showsDistances() {
    const { hasDistances, claimsShortest, values } = this.data;
    return values === null && hasDistances && (claimsShortest || this.hasFalls);
  }

  get showsNumbers() {
    return this.showsDistances || this.data.values !== null;
  }

  /**
   * The value that a wrapped solver left on an entry's tile, or null.
   * @param {number} entry
   * @param {boolean} isPopped
   */
  valueWritten(entry, isPopped) {
    const { values } = this.data;
    const takenBack = isPopped ? values?.[2 * entry + 1] : null;
    return takenBack ?? values?.[2 * entry] ?? null;
  }

  /**
   * The number to draw on an entry's tile, or null.
   * @param {number} entry
   * @param {boolean} isPopped
   */
  numberOf(entry, isPopped) {
    return this.data.values === null ? this.distance[entry] : this.valueWritten(entry, isPopped);
  }
}
