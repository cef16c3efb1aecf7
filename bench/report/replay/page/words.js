// All that the page says about a search.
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

/** @typedef {{text: string, kind: "plain" | "fall" | "end" | "failure"}} Sentence */

/**
 * @param {SearchData} data
 * @returns {Sentence}
 */
function describeEnd(data) {
  if (data.whyIncomplete) return { text: "the recording stops here", kind: "end" };
  if (data.path !== null)
    return { text: `done: a path of length ${showCount(data.path.length)}`, kind: "end" };
  if (data.status === "no_path") return { text: "done: no path", kind: "end" };
  if (data.status === "stack_overflow") return { text: "stack overflow", kind: "failure" };
  return { text: `${data.status}: ${data.failure ?? "the search failed"}`, kind: "failure" };
}

/**
 * @param {Cursor} cursor
 * @param {Maze} maze
 * @returns {Sentence}
 */
function describePush(cursor, maze) {
  const { recording, subject } = cursor;
  const name = maze.nameOf(recording.tile[subject]);
  const earlier = recording.earlier[subject];
  if (isOverflowing(cursor)) return { text: `push ${name}: stack overflow`, kind: "failure" };
  if (recording.isFall(subject)) {
    const change = `${recording.distance[earlier]} becomes ${recording.distance[subject]}`;
    return { text: `${name} again: ${change}`, kind: "fall" };
  }
  if (earlier !== NONE) return { text: `push ${name} again`, kind: "plain" };
  if (recording.tile[subject] === maze.start)
    return { text: `push ${name}, the start`, kind: "plain" };
  if (maze.goals.has(recording.tile[subject]))
    return { text: `push ${name}, a goal`, kind: "plain" };
  return { text: `push ${name}`, kind: "plain" };
}

/**
 * @param {Cursor} cursor
 * @param {Maze} maze
 */
function describePop(cursor, maze) {
  if (cursor.subject === NONE) return "pop (which tile is not known)";
  const { order } = cursor.recording.data;
  const tile = cursor.recording.tile[cursor.subject];
  const name = maze.nameOf(tile);
  if (maze.goals.has(tile)) return `pop ${name}, a goal`;
  if (order === "queue") return `pop ${name} from the front`;
  if (order === "stack") return `pop ${name} from the top`;
  return cursor.popsInStep === 1 ? `dead end: pop ${name}` : `nothing left to try: pop ${name}`;
}

/** @param {Cursor} cursor */
function isOverflowing(cursor) {
  return cursor.recording.data.endsAtOverflow && cursor.pushes === cursor.recording.count;
}

/**
 * @param {Cursor} cursor
 * @param {Maze} maze
 * @returns {Sentence}
 */
function describeMoment(cursor, maze) {
  if (cursor.hasEnded && !isOverflowing(cursor)) return describeEnd(cursor.recording.data);
  if (cursor.popsInStep === 0) return describePush(cursor, maze);
  return { text: describePop(cursor, maze), kind: "plain" };
}

/** @param {SearchData} data */
function holdsFrames(data) {
  return data.order === "route" && data.frameBytes !== null;
}

/** @param {SearchData} data */
function listHeading(data) {
  if (data.order === "unknown") return "Latest entries";
  if (data.order === "queue") return "Queue, front first";
  return holdsFrames(data) ? "Calls, top first" : "Stack, top first";
}

/**
 * @param {Cursor} cursor
 * @param {number | null} limit  of the call stack, if a gauge shows it
 */
function describeBytes(cursor, limit) {
  const { data } = cursor.recording;
  const depth = showCount(cursor.depth);
  const ofLimit = limit === null ? "" : ` of ${showBytes(limit)}`;
  if (holdsFrames(data) && data.frameBytes !== null) {
    const total = showBytes(cursor.depth * data.frameBytes);
    const full = isOverflowing(cursor) ? ", full" : "";
    return `Call stack: ${depth} × ${showBytes(data.frameBytes)} = ${total}${ofLimit}${full}`;
  }
  const parts = [];
  if (data.entryBytes !== null) {
    parts.push(
      `Own stack: ${depth} × ${showBytes(data.entryBytes)} = ${showBytes(cursor.depth * data.entryBytes)}`,
    );
  } else if (data.heapBytes !== null) {
    parts.push(`Heap: ${showBytes(data.heapBytes)} at most`);
  }
  if (data.stackBytes !== null && limit !== null)
    parts.unshift(`Call stack: ${showBytes(data.stackBytes)}${ofLimit}`);
  return parts.join("\n");
}

/** What a reader must know so as not to be misled. @param {SearchData} data */
function describeCaveats(data) {
  const caveats = [];
  if (data.whyNoOrder) caveats.push(`No stack or queue is shown. ${data.whyNoOrder}`);
  if (data.whyIncomplete) caveats.push(data.whyIncomplete);
  if (data.status === "stack_overflow" && !data.endsAtOverflow) {
    caveats.push("The search overflowed its stack, but these events do not show where.");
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
    `Its ${showCount(recording.count)} steps reach depth ${showCount(recording.maxDepth)}.`,
  ];
  if (data.order !== "unknown") {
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
      `It overflowed a stack of ${showBytes(limit)} on this maze. On that stack it solves a corridor of ${showCount(data.deepestLevel)} tiles and overflows on one a tile longer, so the replay ends with the first step deeper than that. The calls beneath the search take the rest of the stack.`,
    );
  }
  return sentences.join(" ");
}
