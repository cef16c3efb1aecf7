// Turns buttons, keys, the slider and the Step field into calls on the player, and starts the page.
"use strict";

/** @param {Player} player */
function listenToButtons(player) {
  const { timeline } = player;
  /** @type {Record<string, () => void>} */
  const buttons = {
    first: () => player.goTo(1),
    back: () => player.move(() => timeline.back()),
    play: () => player.togglePlay(),
    forward: () => player.move(() => timeline.forward()),
    last: () => player.goTo(Infinity),
    fall: () => player.goToFall(1),
    zoom: () => player.toggleZoom(),
    explain: () => player.showHelp(),
    close: () => player.help.close(),
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
  player.speed.addEventListener("change", () => (player.hasChosenSpeed = true));
  player.help.addEventListener("click", ({ target }) => {
    if (target === player.help) player.help.close(); // on the backdrop
  });
  // A clicked button loses focus, so that Space still means play. A key press has a detail of 0,
  // and leaves the focus where it is.
  /** @param {MouseEvent} event */
  const dropFocus = ({ detail, target }) => {
    if (detail > 0 && target instanceof HTMLButtonElement) target.blur();
  };
  addEventListener("click", dropFocus, { capture: true });
}

/**
 * The plot handles dragging, as some browsers move a slider only by its thumb. The slider itself
 * serves keys and screen readers.
 * @param {Player} player
 */
function listenToSlider(player) {
  const area = byId("timeline");
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (!area.hasPointerCapture(event.pointerId)) return;
    const { left, width } = byId("plot").getBoundingClientRect();
    player.goTo(1 + Math.round((player.timeline.lastStep * (event.clientX - left)) / width));
  };
  area.addEventListener("pointerdown", (event) => {
    if (event.button === 0) area.setPointerCapture(event.pointerId);
    follow(event);
  });
  area.addEventListener("pointermove", follow);
  player.slider.addEventListener("input", () => player.goTo(player.slider.valueAsNumber));
}

/** @param {Player} player */
function listenToStepField(player) {
  const field = player.stepField;
  const goToTyped = () => {
    const digits = field.value.replace(/[,\s]/g, "");
    if (/^\d+$/.test(digits)) player.goTo(Number(digits));
    else player.pause(); // pausing restores the field's text
  };
  field.addEventListener("focus", () => {
    player.pause(); // playing would overwrite what is typed
    field.select();
  });
  field.addEventListener("change", goToTyped);
  field.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter" && key !== "Escape") return;
    if (key === "Enter") goToTyped();
    else player.pause();
    field.blur(); // gives the keys back to the player
  });
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(player, { key, shiftKey }) {
  const { timeline } = player;
  if (/^\d$/.test(key)) return () => player.goTo((timeline.lastStep * Number(key)) / 10);
  const forward = () =>
    player.move(() => (shiftKey ? timeline.goTo(timeline.step + 1) : timeline.forward()));
  const back = () => player.move(() => (shiftKey ? timeline.backOneStep() : timeline.back()));
  /** @type {Record<string, () => void>} */
  const actions = {
    " ": () => player.togglePlay(),
    arrowright: forward,
    pagedown: forward, // what a presenter's clicker sends
    arrowleft: back,
    pageup: back,
    home: () => player.goTo(1),
    end: () => player.goTo(Infinity),
    f: () => player.goToFall(shiftKey ? -1 : 1),
    z: () => player.toggleZoom(),
    "+": () => player.changeSpeed(1),
    "=": () => player.changeSpeed(1),
    "-": () => player.changeSpeed(-1),
    "?": () => player.showHelp(),
  };
  return actions[key.toLowerCase()];
}

/** @param {Player} player */
function listenToKeys(player) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isForControl =
      target === player.stepField || (key === " " && target instanceof HTMLButtonElement);
    if (isForControl || player.help.open || event.ctrlKey || event.altKey || event.metaKey) return;
    const action = actionFor(player, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function start() {
  const player = new Player(JSON.parse(byId("data").textContent ?? ""));
  listenToButtons(player);
  listenToSlider(player);
  listenToStepField(player);
  listenToKeys(player);
  addEventListener("hashchange", () => player.openLink());
  addEventListener("resize", () => player.layOut());
}

start();
