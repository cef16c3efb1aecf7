// Decides which panels are on the screen, and where each puts its list. The page never scrolls: the
// solvers that do not fit are reached through tabs.
"use strict";

/** In rem, with the gap beside it. */
const LEAST_PANEL_WIDTH = 17;
/** In rem. A thin maze keeps this much room to be zoomed in. */
const LEAST_MAZE_ROOM = 9;
const MOST_PANELS = 4;
/** The screens on which replay.css makes room for only one panel. */
const PHONE = matchMedia("(max-width: 640px), (max-height: 480px)");
/**
 * Each arrangement in panel.css, with a weight for the size of tile that it gives. A list below the
 * maze has few rows, so that arrangement wins only if it makes the maze much larger.
 */
const ARRANGEMENTS = { beside: 1, below: 0.8, alone: 1 };

class Layout {
  /**
   * @param {Panel[]} panels
   * @param {() => void} onSwitch
   */
  constructor(panels, onSwitch) {
    this.panels = panels;
    /** A panel that must be shown. */
    this.chosen = panels[0];
    this.shown = panels;
    this.tabs = panels.map((panel) => {
      const tab = document.createElement("button");
      tab.textContent = panel.cursor.recording.data.label;
      tab.addEventListener("click", () => {
        this.chosen = panel;
        onSwitch();
      });
      return tab;
    });
    byId("tabs").append(...this.tabs);
    byId("panels").append(...panels.map((panel) => panel.element));
  }

  /** Splits the panels into equal groups that fit, and shows the group of the chosen one. */
  choosePanels() {
    const { panels } = this;
    const rems = (byId("screen").clientWidth * devicePixelRatio) / remInPixels();
    const room = PHONE.matches ? 1 : Math.min(Math.floor(rems / LEAST_PANEL_WIDTH), MOST_PANELS);
    const count = Math.ceil(panels.length / Math.ceil(panels.length / Math.max(room, 1)));
    const group = Math.floor(panels.indexOf(this.chosen) / count);
    const first = Math.min(group * count, panels.length - count);
    this.shown = panels.slice(first, first + count);
    panels.forEach((panel, index) => {
      panel.element.hidden = !this.shown.includes(panel);
      this.tabs[index].ariaPressed = `${!panel.element.hidden}`;
    });
    byId("tabs").hidden = count === panels.length;
    byId("screen").style.setProperty("--shown", `${count}`);
  }

  /** Tries each arrangement, keeps the best, and gives the maze's spare space to the list. */
  arrange() {
    const area = byId("panels");
    area.style.setProperty("--maze-width", "100vw");
    area.style.setProperty("--maze-height", "100vh");
    const scored = Object.entries(ARRANGEMENTS)
      .filter(([name]) => name !== "alone" || this.shown.length === 1)
      .map(([name, weight]) => {
        area.className = name;
        const size = this.shown[0].mazeView.fittedSize;
        return { name, size, score: weight * size.side };
      });
    const { name, size } = scored.reduce((best, next) => (next.score > best.score ? next : best));
    /** @param {number} pixels */
    const room = (pixels) => `max(${Math.ceil(pixels)}px, ${LEAST_MAZE_ROOM}rem)`;
    area.className = name;
    area.style.setProperty("--maze-width", room(size.width));
    area.style.setProperty("--maze-height", room(size.height));
  }
}
