// Makes every sentence that the page shows about a search.
"use strict";

const COUNT_FORMAT = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });

/** @param {number} count */
function showCount(count) {
  return COUNT_FORMAT.format(count);
}

/** @param {number} bytes */
function showBytes(bytes) {
  const units = ["B", "KiB", "MiB", "GiB"];
  let unit = 0;
  while (bytes >= 1024 ** (unit + 1) && unit + 1 < units.length) unit++;
  return `${showCount(bytes / 1024 ** unit)}\u00a0${units[unit]}`;
}

/**
 * @typedef {object} Sentence  Each part is short enough for one line of the narrowest panel.
 * @property {string} event
 * @property {string} reason
 * @property {"waiting" | "fall" | "end" | "failure"} [kind]
 */

/**
 * @param {Recording} recording
 * @returns {Sentence}
 */
function describeEnd({ data, count }) {
  const steps = `${showCount(count)} ${count === 1 ? "step" : "steps"}`;
  const event = `done in ${steps}`;
  if (data.whyIncomplete)
    return { event: "the recording stops", reason: `after ${steps}`, kind: "end" };
  if (data.path !== null)
    return { event, reason: `a path of length ${showCount(data.path.length)}`, kind: "end" };
  if (data.status === "no_path") return { event, reason: "there is no path", kind: "end" };
  if (data.status === "ok" || data.status === "unverified")
    return { event, reason: "no checked path to show", kind: "end" };
  const failure = data.status === "wrong" ? "wrong answer" : data.status.replaceAll("_", " ");
  return { event: failure, reason: `after ${steps}`, kind: "failure" };
}

/**
 * @param {Cursor} cursor
 * @param {Maze} maze
 * @returns {Sentence}
 */
function describePush({ recording, eventEntry }, maze) {
  const tile = recording.tile[eventEntry];
  const earlier = recording.earlier[eventEntry];
  const parent = recording.parent[eventEntry];
  const event = `push ${maze.nameOf(tile)}${earlier === NONE ? "" : " again"}`;
  const value = recording.valueWritten(eventEntry, false);
  if (value !== null) {
    const kind = recording.isFall(eventEntry) ? "fall" : undefined;
    return { event: event.replace("push", "mark"), reason: `it writes ${value}`, kind };
  }
  if (recording.isFall(eventEntry)) {
    const before = showCount(recording.distance[earlier]);
    const now = showCount(recording.distance[eventEntry]);
    return { event, reason: `distance ${before} becomes ${now}`, kind: "fall" };
  }
  const facts = [];
  if (tile === maze.start) facts.push("the start");
  if (maze.goals.has(tile)) facts.push("a goal");
  if (parent !== NONE) facts.push(`from ${maze.nameOf(recording.tile[parent])}`);
  return { event, reason: facts.join(", ") };
}

/**
 * Why a depth-first search turns back. A solver gives no reason, so this says only what is true of
 * the tile's neighbours.
 * @param {Cursor} cursor
 * @param {Maze} maze
 */
function whyItTurnsBack({ recording, eventEntry, latest }, maze) {
  const { tile, parent, distance } = recording;
  const cameFrom = tile[parent[eventEntry]];
  const onward = maze.neighboursOf(tile[eventEntry]).filter((next) => next !== cameFrom);
  if (onward.length === 0) return "dead end";
  if (onward.some((next) => latest[next] === NONE)) return "it leaves a neighbour untried";
  const canImprove = onward.some((next) => distance[latest[next]] > distance[eventEntry] + 1);
  if (recording.showsDistances && !canImprove) return "no neighbour can be improved";
  return "every neighbour was visited";
}

/**
 * @param {Cursor} cursor
 * @param {Maze} maze
 * @returns {Sentence}
 */
function describePop(cursor, maze) {
  if (cursor.eventEntry === NONE) return { event: "pop ?", reason: "no event shows which tile" };
  const { order } = cursor.recording.data;
  const tile = cursor.recording.tile[cursor.eventEntry];
  const event = `pop ${maze.nameOf(tile)}`;
  if (maze.goals.has(tile)) return { event, reason: "a goal" };
  if (cursor.recording.ledToGoal[cursor.eventEntry]) return { event, reason: "it led to a goal" };
  if (order === "route") return { event, reason: whyItTurnsBack(cursor, maze) };
  const places = {
    queue: "from the front",
    stack: "from the top",
    unknown: "as the other events show",
  };
  return { event, reason: places[order] };
}

/** @param {Cursor} cursor */
function isOverflowing(cursor) {
  return cursor.recording.data.endsAtOverflow && cursor.pushes === cursor.recording.count;
}

/**
 * @param {Cursor} cursor
 * @param {Maze} maze
 * @param {Timeline} timeline
 * @returns {Sentence}
 */
function describeMoment(cursor, maze, timeline) {
  if (isOverflowing(cursor)) {
    const name = maze.nameOf(cursor.recording.tile[cursor.eventEntry]);
    return { event: "stack overflow", reason: `no room to push ${name}`, kind: "failure" };
  }
  if (cursor.hasEnded) return describeEnd(cursor.recording);
  if (cursor.isWaiting) {
    const { popping } = timeline;
    const reason = popping.length > 1 ? "while others pop" : `while ${popping[0].data.label} pops`;
    return { event: "waiting", reason, kind: "waiting" };
  }
  return cursor.popsInStep === 0 ? describePush(cursor, maze) : describePop(cursor, maze);
}

/** @param {SearchData} data */
function holdsFrames(data) {
  return data.order === "route" && (data.recurses || data.frameBytes !== null);
}

/** @param {SearchData} data */
function hasFrameSize(data) {
  return holdsFrames(data) && data.frameBytes !== null;
}

/** A search that fails may not have been measured. @param {SearchData} data */
function knowsCallStack(data) {
  return hasFrameSize(data) || data.stackBytes !== null;
}

/** @param {SearchData} data */
function listHeading(data) {
  if (data.order === "unknown") return "Latest entries";
  if (data.order === "queue") return "Queue, front first";
  return holdsFrames(data) ? "Calls, top first" : "Stack, top first";
}

/**
 * The lines under the gauge. Their number never changes, so the layout stays still.
 * @param {Cursor} cursor
 * @param {number | null} limit  of the call stack, if a gauge shows it
 */
function describeBytes(cursor, limit) {
  const { data } = cursor.recording;
  /** @param {number} bytes  per level */
  const product = (bytes) =>
    `${showCount(cursor.depth)} × ${showBytes(bytes)} = ${showBytes(cursor.depth * bytes)}`;
  const lines = [];
  if (limit !== null && knowsCallStack(data)) {
    const used = isOverflowing(cursor) ? "all" : showBytes(callStackBytes(cursor));
    lines.push(`Call stack: ${used} of ${showBytes(limit)}`);
  }
  if (hasFrameSize(data)) lines.push(`Calls: ${product(data.frameBytes ?? 0)}`);
  else if (data.entryBytes !== null) lines.push(`Own stack: ${product(data.entryBytes)}`);
  else if (data.heapBytes !== null) lines.push(`Heap: ${showBytes(data.heapBytes)} at most`);
  return lines.join("\n");
}

/** @param {Cursor} cursor */
function callStackBytes({ recording: { data }, depth }) {
  return hasFrameSize(data) ? depth * (data.frameBytes ?? 0) : (data.stackBytes ?? 0);
}

/** What a reader must know so as not to be misled. @param {SearchData} data */
function describeCaveats(data) {
  const caveats = [];
  if (data.whyNoOrder) caveats.push("Its order is not known: see Help.");
  if (data.whyIncomplete) caveats.push(data.whyIncomplete);
  if (data.status !== "stack_overflow" && data.failure) caveats.push(`It fails: ${data.failure}`);
  if (data.status === "stack_overflow" && !data.endsAtOverflow) {
    caveats.push("It overflowed its stack at an unknown depth, after the last of these steps.");
  }
  return caveats.join(" ");
}

/**
 * @param {Recording} recording
 * @param {number} limit  of the call stack
 */
function describeMethod(recording, limit) {
  const { data } = recording;
  const sentences = [
    data.hasDepth
      ? `Its ${showCount(recording.count)} steps reach depth ${showCount(recording.maxDepth)}.`
      : `It takes ${showCount(recording.count)} steps, and its depth is not known.`,
  ];
  if (data.whyNoOrder) {
    sentences.push(
      data.whyNoOrder,
      "So the list is of the tiles that it entered. A pop is named only where other events show its tile, and a tile marked as entered may be waiting or may have been popped.",
    );
  } else if (data.values !== null) {
    sentences.push("Its steps are its writes to the grid that the wrapper watches.");
  } else {
    const holder = data.order === "queue" ? "queue" : "stack";
    sentences.push(
      `Every step comes from the tile that a ${holder} predicts, here and on a control maze.`,
    );
  }
  if (data.frameBytes !== null) {
    sentences.push(
      `A call takes ${showBytes(data.frameBytes)}: the growth of its call stack from one corridor to a longer one, per tile added.`,
    );
  }
  if (data.entryBytes !== null) {
    sentences.push(
      `An entry takes about ${showBytes(data.entryBytes)}: the growth of the memory that it touches when the goal of a corridor is moved further off, per tile added.`,
    );
  }
  if (data.stackBytes !== null && data.heapBytes !== null) {
    sentences.push(
      `On this maze it used at most ${showBytes(data.stackBytes)} of call stack and ${showBytes(data.heapBytes)} of heap, with set-up included.`,
    );
  }
  if (data.endsAtOverflow && data.deepestLevel !== null) {
    sentences.push(
      `It overflowed a stack of ${showBytes(limit)} on this maze. That stack holds ${showCount(data.deepestLevel)} levels of this search, so the replay ends with the first step deeper than that. The calls beneath the search take the rest of the stack.`,
    );
  }
  return sentences.join(" ");
}
