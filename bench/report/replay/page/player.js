// Sets the page up, and turns buttons, keys and time into moves along the timeline.
"use strict";

/** In moments per second. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 1000, 10000, 100000];
/** The speed starts as the slowest that plays the steps of the longest search in this time. */
const PLAYING_SECONDS = 60;

/** @param {string} id */
function byId(id) {
  return find(document, `#${id}`, HTMLElement);
}

class Player {
  /** @param {ReplayData} data */
  constructor(data) {
    const maze = new Maze(data);
    const recordings = data.searches.map((search) => new Recording(search, maze));
    const hasGauge =
      data.showsGauge || data.searches.some((search) => search.status === "stack_overflow");
    this.timeline = new Timeline(recordings);
    this.panels = recordings.map(
      (recording) => new Panel(recording, maze, hasGauge ? data.stackLimit : null),
    );
    this.slider = find(document, "#slider", HTMLInputElement);
    this.stepField = find(document, "#step", HTMLInputElement);
    this.speed = find(document, "#speed", HTMLSelectElement);
    this.isZoomed = false;
    /** The request for the next frame, while playing. @type {number | null} */
    this.playing = null;
    this.fillPage(data);
    this.listen();
    this.timeline.follow(location.hash);
    this.show();
    new ResizeObserver(() => this.drawAll()).observe(byId("screen"));
  }

  /** @param {ReplayData} data */
  fillPage(data) {
    const { recordings, lastStep } = this.timeline;
    document.title = `${data.title || "A maze"}, ${data.rows}×${data.cols}`;
    byId("title").textContent = document.title;
    byId("panels").append(...this.panels.map((panel) => panel.element));
    byId("panels").style.setProperty("--aspect", `${data.cols / data.rows}`);
    // An entry needs room for the longest depth and tile, and for its move.
    const deepest = Math.max(...this.panels.map((panel) => panel.longestList));
    const characters = `${deepest}${data.rows},${data.cols}`.length;
    byId("panels").style.setProperty("--row-width", `${4.4 + 0.6 * characters}em`);
    byId("timeline").style.setProperty("--strips", `${recordings.length}`);
    byId("fall").hidden = !recordings.some((recording) => recording.hasFalls);
    byId("zoom").hidden = Math.max(data.rows, data.cols) <= ZOOMED_TILES;
    this.slider.max = this.stepField.max = `${lastStep}`;
    this.speed.append(
      ...SPEEDS.map(
        (speed) => new Option(speed < 1000 ? `${speed}/s` : `${speed / 1000}k/s`, `${speed}`),
      ),
    );
    this.speed.value = `${SPEEDS.find((speed) => speed > 1 && speed * PLAYING_SECONDS >= lastStep)}`;
    for (const recording of recordings) {
      const name = Object.assign(document.createElement("b"), {
        textContent: `${recording.data.label}. `,
      });
      byId("methods")
        .appendChild(document.createElement("p"))
        .append(name, describeMethod(recording, data.stackLimit));
    }
  }

  listen() {
    const { timeline } = this;
    /** @type {Record<string, () => void>} */
    const buttons = {
      first: () => this.move(() => timeline.goTo(1)),
      back: () => this.move(() => timeline.back()),
      play: () => this.togglePlay(),
      forward: () => this.move(() => timeline.forward()),
      last: () => this.move(() => timeline.goToEnd()),
      fall: () => this.move(() => timeline.goToFall(1)),
      zoom: () => this.toggleZoom(),
    };
    for (const [id, action] of Object.entries(buttons)) {
      byId(id).addEventListener("click", (event) => {
        if (event.detail > 0) byId(id).blur(); // after a click, Space must still mean play
        action();
      });
    }
    this.slider.addEventListener("input", () => {
      this.stop();
      timeline.goTo(this.slider.valueAsNumber);
      this.show();
    });
    this.slider.addEventListener("change", () => this.updateLink());
    this.stepField.addEventListener("change", () =>
      this.move(() => timeline.goTo(this.stepField.valueAsNumber)),
    );
    addEventListener("hashchange", () => this.move(() => timeline.follow(location.hash)));
    addEventListener("keydown", (event) => {
      const action = this.actionFor(event);
      if (!action) return;
      event.preventDefault();
      action();
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  actionFor(event) {
    const { timeline } = this;
    const { key, shiftKey, target } = event;
    const isForControl =
      target === this.stepField || (key === " " && target instanceof HTMLButtonElement);
    if (isForControl || event.ctrlKey || event.altKey || event.metaKey) return undefined;
    if (/^\d$/.test(key))
      return () => this.move(() => timeline.goTo((timeline.lastStep * Number(key)) / 10));
    const forward = () =>
      this.move(() => (shiftKey ? timeline.forwardOneStep() : timeline.forward()));
    const back = () => this.move(() => (shiftKey ? timeline.backOneStep() : timeline.back()));
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => this.togglePlay(),
      arrowright: forward,
      pagedown: forward, // what a presenter's clicker sends
      arrowleft: back,
      pageup: back,
      home: () => this.move(() => timeline.goTo(1)),
      end: () => this.move(() => timeline.goToEnd()),
      f: () => this.move(() => timeline.goToFall(shiftKey ? -1 : 1)),
      z: () => this.toggleZoom(),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      "-": () => this.changeSpeed(-1),
    };
    return actions[key.toLowerCase()];
  }

  /** Pauses, and shows the moment that `change` leads to. @param {() => void} change */
  move(change) {
    this.stop();
    change();
    this.show();
    this.updateLink();
  }

  /** Browsers ration changes of address, so a held key makes only one. */
  updateLink() {
    clearTimeout(this.linkTimer);
    this.linkTimer = setTimeout(() => history.replaceState(null, "", this.timeline.link), 150);
  }

  /** @param {number} places  along the list of speeds */
  changeSpeed(places) {
    this.speed.selectedIndex = Math.max(
      0,
      Math.min(this.speed.selectedIndex + places, SPEEDS.length - 1),
    );
  }

  toggleZoom() {
    this.isZoomed = !this.isZoomed;
    byId("zoom").ariaPressed = `${this.isZoomed}`;
    this.drawMazes();
  }

  stop() {
    if (this.playing !== null) cancelAnimationFrame(this.playing);
    this.playing = null;
    for (const panel of this.panels) panel.mostRows = FIRST_ROWS;
  }

  togglePlay() {
    if (this.playing !== null) {
      this.move(() => {});
      return;
    }
    this.stop();
    if (this.timeline.isAtEnd) this.timeline.goTo(1);
    let owed = 0; // moments that are due, with the fraction that is not yet
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      const seconds = Math.min((now - before) / 1000, 0.25); // a hidden tab gets no frames
      before = now;
      owed += seconds * Number(this.speed.value);
      this.playing = requestAnimationFrame(tick);
      if (owed < 1) return;
      this.timeline.forward(Math.floor(owed));
      owed %= 1;
      if (this.timeline.isAtEnd) this.move(() => {});
      else this.show();
    };
    this.playing = requestAnimationFrame(tick);
    this.show();
  }

  show() {
    const { timeline } = this;
    const { step, pops, lastStep } = timeline;
    for (const panel of this.panels) panel.show(timeline, this.playing !== null);
    this.slider.value = this.stepField.value = `${step}`;
    const after = timeline.isAtEnd ? ", the end" : pops > 0 ? `, pop ${showCount(pops)}` : "";
    byId("position").textContent = `of ${showCount(lastStep)}${after}`;
    byId("play").textContent = this.playing === null ? "Play" : "Pause";
    byId("playhead").style.left = `${(100 * (step - 1)) / Math.max(lastStep - 1, 1)}%`;
    this.drawMazes();
  }

  drawMazes() {
    for (const panel of this.panels) panel.mazeView.draw(this.isZoomed);
  }

  drawAll() {
    drawKey(byId("key"), this.timeline.recordings);
    drawPlot(find(document, "#plot", HTMLCanvasElement), this.timeline);
    this.drawMazes();
  }
}

new Player(JSON.parse(byId("data").textContent ?? ""));
