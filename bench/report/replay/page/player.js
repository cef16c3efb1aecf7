// Sets the page up, moves along the timeline, and shows the moment reached.
"use strict";

/** In moments per second. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 1000, 10000, 100000];
/** The speed starts as the slowest that plays the steps of the longest search in this time. */
const PLAYING_SECONDS = 60;

class Player {
  /** @param {ReplayData} data */
  constructor(data) {
    const maze = new Maze(data);
    const recordings = data.searches.map((search) => new Recording(search, maze));
    const hasGauge =
      data.showsGauge || data.searches.some((search) => search.status === "stack_overflow");
    this.recordings = recordings;
    this.timeline = new Timeline(recordings);
    this.panels = recordings.map(
      (recording) => new Panel(recording, maze, hasGauge ? data.stackLimit : null),
    );
    this.layout = new Layout(this.panels, () => {
      this.layOut();
      this.updateLink();
    });
    this.key = new Key(byId("key"), recordings);
    this.help = find(document, "#help", HTMLDialogElement);
    this.slider = find(document, "#slider", HTMLInputElement);
    this.stepField = find(document, "#step", HTMLInputElement);
    this.speed = find(document, "#speed", HTMLSelectElement);
    this.isZoomed = false;
    /** Until the user chooses a speed, it suits the searches in view. */
    this.hasChosenSpeed = false;
    /** The request for the next frame, while playing. @type {number | null} */
    this.playing = null;
    this.fillPage(data);
    this.openLink();
  }

  /** @param {ReplayData} data */
  fillPage(data) {
    const { recordings } = this;
    document.title = `${data.title || "A maze"}, ${data.rows}×${data.cols}`;
    byId("title").textContent = byId("title").title = document.title;
    // An entry needs room for the longest depth and tile, and for its move.
    const deepest = Math.max(...this.panels.map((panel) => panel.longestList));
    const characters = `${deepest}${data.rows},${data.cols}`.length;
    byId("panels").style.setProperty("--row-width", `${4.4 + 0.6 * characters}em`);
    byId("fall").hidden = !recordings.some((recording) => recording.hasFalls);
    byId("zoom").hidden = Math.max(data.rows, data.cols) <= ZOOMED_TILES;
    const lastStep = Math.max(...recordings.map((recording) => recording.count));
    this.stepField.style.setProperty("--digits", `${Math.max(`${lastStep}`.length, 3)}`);
    this.speed.append(
      ...SPEEDS.map(
        (speed) => new Option(speed < 1000 ? `${speed}/s` : `${speed / 1000}k/s`, `${speed}`),
      ),
    );
    for (const recording of recordings) {
      const name = Object.assign(document.createElement("b"), {
        textContent: `${recording.data.label}. `,
      });
      byId("methods")
        .appendChild(document.createElement("p"))
        .append(name, describeMethod(recording, data.stackLimit));
    }
  }

  /** Fits the slider and the speed to the searches in view. */
  fitControls() {
    const { lastStep } = this.timeline;
    this.slider.max = `${lastStep + 1}`;
    byId("total").textContent = `of ${showCount(lastStep)}`;
    if (this.hasChosenSpeed) return;
    this.speed.value = `${SPEEDS.find((speed) => speed > 1 && speed * PLAYING_SECONDS >= lastStep)}`;
  }

  /** Shows the solver and the moment that the page's address names. */
  openLink() {
    const fields = new URLSearchParams(location.hash.slice(1));
    /** @param {Panel} panel */
    const isNamed = (panel) => panel.cursor.recording.data.label === fields.get("solver");
    this.stop();
    this.layout.chosen = this.panels.find(isNamed) ?? this.layout.chosen;
    this.timeline.wanted = { step: Number(fields.get("step")), pops: Number(fields.get("pops")) };
    this.layOut();
  }

  /** The link names a solver only where some are hidden. */
  get link() {
    const { chosen, shown } = this.layout;
    if (shown.length === this.panels.length) return this.timeline.link;
    return `${this.timeline.link}&solver=${encodeURIComponent(chosen.cursor.recording.data.label)}`;
  }

  /** Pauses, and shows the moment that `change` leads to. @param {() => void} change */
  move(change) {
    this.stop();
    change();
    this.show();
    this.updateLink();
  }

  pause() {
    this.move(() => {});
  }

  /** @param {number} step */
  goTo(step) {
    this.move(() => this.timeline.goTo(step));
  }

  /** Goes to where a distance falls, and shows that search. @param {1 | -1} direction */
  goToFall(direction) {
    const step = this.timeline.nearestFall(this.recordings, direction);
    /** @param {Panel} panel */
    const falls = (panel) => step !== NONE && panel.cursor.recording.fallsAt(step);
    const falling = this.panels.find(falls);
    if (falling && !this.layout.shown.some(falls)) {
      this.layout.chosen = falling;
      this.layOut();
    }
    if (falling) this.goTo(step);
    else this.pause();
  }

  showHelp() {
    this.pause();
    this.help.showModal();
  }

  /** Updates the URL after a delay, because browsers limit how often it may change. */
  updateLink() {
    clearTimeout(this.linkTimer);
    this.linkTimer = setTimeout(() => history.replaceState(null, "", this.link), 150);
  }

  /** @param {number} places  along the list of speeds */
  changeSpeed(places) {
    this.hasChosenSpeed = true;
    this.speed.selectedIndex = Math.max(
      0,
      Math.min(this.speed.selectedIndex + places, SPEEDS.length - 1),
    );
  }

  toggleZoom() {
    this.isZoomed = !this.isZoomed;
    byId("zoom").ariaPressed = `${this.isZoomed}`;
    this.layOut();
  }

  stop() {
    if (this.playing !== null) cancelAnimationFrame(this.playing);
    this.playing = null;
  }

  togglePlay() {
    if (this.playing !== null) {
      this.pause();
      return;
    }
    this.stop();
    if (this.timeline.isAtEnd) this.timeline.goTo(1);
    let dueMoments = 0; // may include a fraction of a moment
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      const seconds = Math.min((now - before) / 1000, 0.25); // a hidden tab gets no frames
      before = now;
      dueMoments += seconds * Number(this.speed.value);
      this.playing = requestAnimationFrame(tick);
      if (dueMoments < 1) return;
      this.timeline.forward(Math.floor(dueMoments));
      dueMoments %= 1;
      if (this.timeline.isAtEnd) this.pause();
      else this.show();
    };
    this.playing = requestAnimationFrame(tick);
    this.show();
  }

  show() {
    const { timeline } = this;
    const { step, place, lastStep } = timeline;
    this.showPanels();
    this.slider.value = `${place}`;
    this.slider.ariaValueText = timeline.isAtEnd ? "the end" : `step ${showCount(step)}`;
    this.stepField.value = showCount(step);
    byId("play").textContent = this.playing === null ? "Play" : "Pause";
    const hasLaterFall = this.recordings.some((recording) => recording.lastFall > step);
    byId("fall").textContent = hasLaterFall ? "Next fall" : "None left";
    byId("fall").toggleAttribute("disabled", !hasLaterFall);
    byId("playhead").style.left = `${(100 * (place - 1)) / lastStep}%`;
    this.drawMazes();
  }

  drawMazes() {
    for (const panel of this.layout.shown) {
      panel.showTop();
      panel.mazeView.draw(this.isZoomed);
    }
  }

  showPanels() {
    for (const panel of this.layout.shown) panel.show(this.timeline, this.playing !== null);
  }

  /** Fits the page to the screen, and draws all of it. */
  layOut() {
    const { layout } = this;
    layout.choosePanels();
    const recordings = layout.shown.map((panel) => panel.cursor.recording);
    this.timeline.follow(recordings);
    this.fitControls();
    this.showPanels(); // their text takes room from the mazes
    layout.arrange();
    this.show();
    this.key.draw(layout.shown[0].mazeView.tileSize);
    drawPlot(find(document, "#plot", HTMLCanvasElement), recordings, this.timeline.lastStep);
  }
}
