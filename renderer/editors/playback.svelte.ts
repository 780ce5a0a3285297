import type { Playable } from './transport';
import { clamp } from '../../core/geometry/vector';

export const STEP_MS = 50;

/** A clock that can be played, paused and scrubbed. */
export class Playback implements Playable {
  ms = $state(0);
  rate = $state(1);
  isPlaying = $state(false);
  #frame = 0;

  constructor(
    private readonly speeds: readonly number[],
    private readonly length: () => number,
    private readonly loopRange?: () => readonly [from: number, to: number] | undefined,
  ) {}

  get speed(): Playable['speed'] {
    return { choices: this.speeds, value: this.rate, set: (rate) => (this.rate = rate) };
  }

  get position(): number {
    return this.ms;
  }

  get range(): Playable['range'] {
    return [0, this.length()];
  }

  seek(ms: number): void {
    this.ms = clamp(ms, 0, this.length());
  }

  step(direction: 1 | -1): void {
    this.pause();
    this.seek(this.ms + direction * STEP_MS);
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.#play();
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.isPlaying = false;
  }

  #play(): void {
    let last = performance.now();
    const advance = (): void => {
      const now = performance.now();
      const [ms, loop] = [this.ms + (now - last) * this.rate, this.loopRange?.()];
      this.ms = loop && (ms < loop[0] || ms >= loop[1]) ? loop[0] : Math.min(this.length(), ms);
      last = now;
      if (loop ?? this.ms < this.length()) this.#frame = requestAnimationFrame(advance);
      else this.pause();
    };
    if (this.ms >= this.length()) this.ms = 0;
    this.isPlaying = true;
    advance();
  }
}
