// The moment that the searches in view share: a step, and some pops after it. A search with fewer pops there
// waits for the others, so that all take each step together.
"use strict";

class Timeline {
  /** @param {Recording[]} recordings */
  constructor(recordings) {
    this.recordings = recordings;
    this.lastStep = Math.max(...recordings.map((recording) => recording.count));
    this.step = 1;
    this.pops = 0;
    /** The moment last asked for, which may lie past the end of the searches now in view. */
    this.wanted = { step: 1, pops: 0 };
  }

  /** Follows only these searches, so that no move is spent on a hidden one.
   * @param {Recording[]} recordings */
  follow(recordings) {
    const { wanted } = this;
    this.recordings = recordings;
    this.lastStep = Math.max(...recordings.map((recording) => recording.count));
    this.goTo(wanted.step, wanted.pops);
    this.wanted = wanted;
  }

  /** The moments that follow a step: its pops, and after the last step one for the verdict.
   * @param {number} step */
  momentsAfter(step) {
    let most = 0;
    for (const recording of this.recordings) most = Math.max(most, recording.popsAfter(step));
    return step === this.lastStep ? most + 1 : most;
  }

  get isAtEnd() {
    return this.step === this.lastStep && this.pops === this.momentsAfter(this.step);
  }

  /**
   * @param {number} step  any past the last leads to the end
   * @param {number} pops
   */
  goTo(step, pops = 0) {
    if (step > this.lastStep) pops = Infinity;
    this.step = Math.min(Math.max(Math.floor(step) || 1, 1), this.lastStep);
    this.pops = Math.min(Math.max(Math.floor(pops) || 0, 0), this.momentsAfter(this.step));
    this.wanted = { step: this.step, pops: this.pops };
  }

  /** The place on the slider, which has one for each step and then one for the end. */
  get place() {
    return this.isAtEnd ? this.lastStep + 1 : this.step;
  }

  forward(moments = 1) {
    let pops = this.pops + moments;
    while (this.step < this.lastStep && pops > this.momentsAfter(this.step)) {
      pops -= this.momentsAfter(this.step) + 1;
      this.step++;
    }
    this.goTo(this.step, pops);
  }

  back() {
    if (this.pops > 0) this.goTo(this.step, this.pops - 1);
    else if (this.step > 1) this.goTo(this.step - 1, Infinity);
  }

  backOneStep() {
    this.goTo(this.pops > 0 ? this.step : this.step - 1);
  }

  /**
   * The nearest step at which one of these searches lowers a distance, or NONE.
   * @param {Recording[]} recordings
   * @param {1 | -1} direction
   */
  nearestFall(recordings, direction) {
    const last = Math.max(...recordings.map((recording) => recording.lastFall));
    const first = direction < 0 && this.pops > 0 ? this.step : this.step + direction;
    const start = direction < 0 ? Math.min(first, last) : first;
    for (let step = start; step >= 1 && step <= last; step += direction) {
      if (recordings.some((recording) => recording.fallsAt(step))) return step;
    }
    return NONE;
  }

  /** The searches that pop at this moment. */
  get popping() {
    return this.recordings.filter((recording) => recording.popsAfter(this.step) >= this.pops);
  }

  get link() {
    return this.pops > 0 ? `#step=${this.step}&pops=${this.pops}` : `#step=${this.step}`;
  }
}
