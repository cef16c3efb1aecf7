// The plot of depth under the slider: a strip for each search, on one axis of steps.
"use strict";

/**
 * The greatest depth among the steps that fall on each column of pixels.
 * @param {Recording} recording
 * @param {number} lastStep  of the longest search
 * @param {number} width
 */
function depthByColumn(recording, lastStep, width) {
  const depths = new Int32Array(width);
  const entriesPerColumn = lastStep / width;
  for (let column = 0; column < width; column++) {
    const first = Math.floor(column * entriesPerColumn);
    const last = Math.min(Math.floor((column + 1) * entriesPerColumn), recording.count - 1);
    for (let entry = first; entry <= last; entry++)
      depths[column] = Math.max(depths[column], recording.depth[entry]);
  }
  return depths;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Recording[]} recordings
 * @param {number} lastStep  of the longest search
 */
function drawPlot(canvas, recordings, lastStep) {
  const context = clearedContext(canvas);
  const stripHeight = canvas.height / recordings.length;
  const rem = remInPixels();
  context.font = `${smallTextSize()}px system-ui, sans-serif`;
  context.textBaseline = "middle";
  context.lineJoin = "round";
  recordings.forEach((recording, strip) => {
    const floor = (strip + 1) * stripHeight;
    const pixelsPerLevel = (0.9 * stripHeight) / recording.maxDepth;
    context.fillStyle = COLOURS.depth;
    const { hasDepth } = recording.data;
    depthByColumn(recording, lastStep, hasDepth ? canvas.width : 0).forEach((depth, column) => {
      context.fillRect(column, floor, 1, -depth * pixelsPerLevel);
    });
    context.fillStyle = COLOURS.mark;
    context.fillRect(0, floor - 1, canvas.width, 1);

    const label = `${recording.data.label}: depth ${hasDepth ? `up to ${showCount(recording.maxDepth)}` : "not known"}`;
    // A strip is emptiest after a short search, or above the start of a long one.
    const endsEarly = recording.count < lastStep / 2;
    context.textAlign = endsEarly ? "right" : "left";
    const x = endsEarly ? canvas.width - rem / 2 : rem / 2;
    const y = floor - stripHeight + Math.min(stripHeight / 2, 0.7 * rem);
    context.strokeStyle = COLOURS.open;
    context.lineWidth = rem / 5;
    context.strokeText(label, x, y);
    context.fillStyle = COLOURS.ink;
    context.fillText(label, x, y);
  });
}
