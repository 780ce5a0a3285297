/** A clock that can be played, paused and scrubbed. */
export class Playback {
  ms = $state(0);
  rate = $state(1);
  isPlaying = $state(false);
  #frame = 0;

  constructor(
    private readonly length: () => number,
    private readonly loop?: () => readonly [from: number, to: number] | undefined,
  ) {}

  setRate(rate: number): void {
    this.rate = rate;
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
      const [ms, loop] = [this.ms + (now - last) * this.rate, this.loop?.()];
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
