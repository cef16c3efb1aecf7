// The state of one search at one moment. It moves by doing or undoing recorded events.
"use strict";

class Cursor {
  /**
   * @param {Recording} recording
   * @param {Maze} maze
   */
  constructor(recording, maze) {
    this.recording = recording;
    /** The pushes and the pops so far. */
    this.pushes = 0;
    this.pops = 0;
    /** For each tile: its latest entry or NONE, and how many of its entries are not yet popped. */
    this.latest = new Int32Array(maze.size).fill(NONE);
    this.heldCount = new Int32Array(maze.size);
    /** The latest entry at each depth; for a stack, its contents from the bottom up. */
    this.stack = new Int32Array(recording.maxDepth);
    /** Whether the moment shown is past the last event. */
    this.hasEnded = false;
    /** Whether this search has made its pops after this step, while another is still popping. */
    this.isWaiting = false;
  }

  get depth() {
    return this.pushes - this.pops;
  }

  /** The pops since the latest step. */
  get popsInStep() {
    return this.recording.depth[this.pushes - 1] - this.depth;
  }

  /**
   * @param {number} step  from 1
   * @param {number} pops  after that step; may exceed the number that there are
   */
  moveTo(step, pops) {
    const { count, depth, popped, tile, earlier } = this.recording;
    const pushes = Math.min(step, count);
    const available = this.recording.popsAfter(pushes);
    const totalPops =
      pushes - depth[pushes - 1] + (step > count ? available : Math.min(pops, available));
    this.hasEnded = step > count || (step === count && pops > available);
    this.isWaiting = step < count && pops > available;

    for (; this.pushes < pushes; this.pushes++) {
      this.latest[tile[this.pushes]] = this.pushes;
      this.heldCount[tile[this.pushes]]++;
      this.stack[depth[this.pushes] - 1] = this.pushes;
    }
    while (this.pushes > pushes) {
      this.pushes--;
      this.latest[tile[this.pushes]] = earlier[this.pushes];
      this.heldCount[tile[this.pushes]]--;
    }
    for (; this.pops < totalPops; this.pops++) {
      if (popped[this.pops] !== NONE) this.heldCount[tile[popped[this.pops]]]--;
    }
    while (this.pops > totalPops) {
      const entry = popped[--this.pops];
      if (entry === NONE) continue;
      this.heldCount[tile[entry]]++;
      this.stack[depth[entry] - 1] = entry;
    }
  }

  /** The entry that the latest event pushed or popped, or NONE if that is not known. */
  get eventEntry() {
    return this.popsInStep === 0 ? this.pushes - 1 : this.recording.popped[this.pops - 1];
  }

  /** The entry that the solver is working on, or NONE. */
  get current() {
    const { parent, data } = this.recording;
    if (data.order === "route") return this.depth > 0 ? this.stack[this.depth - 1] : NONE;
    if (this.popsInStep > 0 || !data.hasDepth) return this.eventEntry;
    return parent[this.eventEntry] === NONE ? this.eventEntry : parent[this.eventEntry];
  }

  /** How many entries there are to list. If the order is unknown, every entry is listed. */
  get listLength() {
    return this.recording.data.order === "unknown" ? this.pushes : this.depth;
  }

  /** @param {number} index  0 for the top, the front or the newest */
  listed(index) {
    const { order } = this.recording.data;
    if (order === "unknown") return this.pushes - 1 - index;
    return order === "queue" ? this.pops + index : this.stack[this.depth - 1 - index];
  }

  /** The tiles from the current one back along its parents, or the path once the search ends. */
  route() {
    const { path, tile, parent, data } = this.recording;
    if (this.hasEnded && path && !data.whyIncomplete) return path;
    if (!data.hasDepth) return []; // which tile led to which is not known either
    const tiles = [];
    for (let entry = this.current; entry !== NONE; entry = parent[entry]) tiles.push(tile[entry]);
    return tiles;
  }
}
