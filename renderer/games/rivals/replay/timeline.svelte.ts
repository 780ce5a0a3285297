import type { Window } from '../../../../core/games/rivals/roll';
import { clamp } from '../../../../core/geometry/vector';

/** In pixels for each frame. */
const CLOSEST = 40;
const CLOSE_UP = 5;
/** The share of the width that is left behind a frame which is brought into view. */
const LEAD = 0.2;

/** The part of a match that the roll shows. */
export class Timeline implements Window {
  width = $state(1);
  #wantedScale = $state(0);
  #wantedFirst = $state(1);

  constructor(private readonly end: () => number) {}

  readonly scale = $derived.by(() => Math.max(this.width / this.end(), Math.min(CLOSEST, this.#wantedScale)));
  readonly frames = $derived(this.width / this.scale);
  readonly first = $derived.by(() => clamp(this.#wantedFirst, 1, Math.max(1, this.end() + 1 - this.frames)));

  frameAt(x: number): number {
    return clamp(Math.floor(this.first + x / this.scale), 1, this.end());
  }

  /** The frame under `x` stays there. */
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
    this.#wantedScale = Math.max(this.#wantedScale, CLOSE_UP);
    this.centreOn(frame);
  }

  /** It turns a page, rather than scrolling, so that playing seldom draws. */
  bringIntoView(frame: number): void {
    if (frame < this.first) this.#wantedFirst = frame - (1 - LEAD) * this.frames;
    else if (frame + 1 > this.first + this.frames) this.#wantedFirst = frame - LEAD * this.frames;
  }
}
