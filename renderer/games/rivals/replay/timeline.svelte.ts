import type { Viewport } from '../../../../core/games/rivals/roll';
import { clamp } from '../../../../core/geometry/vector';

/** The scales are in pixels per frame. */
const MAX_SCALE = 40;
const CLOSE_UP_SCALE = 5;
/** The fraction of the width that stays visible behind a frame that is scrolled into view. */
const LEAD = 0.2;

/** The part of a match that the roll shows. */
export class Timeline implements Viewport {
  width = $state(1);
  #wantedScale = $state(0);
  #wantedFirst = $state(1);

  constructor(private readonly end: () => number) {}

  readonly scale = $derived.by(() =>
    Math.max(this.width / this.end(), Math.min(MAX_SCALE, this.#wantedScale)),
  );
  readonly frames = $derived(this.width / this.scale);
  readonly first = $derived.by(() => clamp(this.#wantedFirst, 1, Math.max(1, this.end() + 1 - this.frames)));

  frameAt(x: number): number {
    return clamp(Math.floor(this.first + x / this.scale), 1, this.end());
  }

  /** Zooms around the frame under `x`. */
  zoom(factor: number, x: number): void {
    const under = this.first + x / this.scale;
    this.#wantedScale = this.scale * factor;
    this.#wantedFirst = under - x / this.scale;
  }

  pan(pixels: number): void {
    this.#wantedFirst = this.first + pixels / this.scale;
  }

  fit(): void {
    this.#wantedScale = 0;
  }

  centreOn(frame: number): void {
    this.#wantedFirst = frame + 0.5 - this.frames / 2;
  }

  closeUpOn(frame: number): void {
    this.#wantedScale = Math.max(this.#wantedScale, CLOSE_UP_SCALE);
    this.centreOn(frame);
  }

  /** Jumps by a page instead of scrolling smoothly, so that playback seldom redraws the canvas. */
  bringIntoView(frame: number): void {
    if (frame < this.first) this.#wantedFirst = frame - (1 - LEAD) * this.frames;
    else if (frame + 1 > this.first + this.frames) this.#wantedFirst = frame - LEAD * this.frames;
  }
}
