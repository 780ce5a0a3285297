/** A clock that can be played, paused and scrubbed. */
export class Playback {
  ms = $state(0);
  rate = $state(1);
  isPlaying = $state(false);
  #frame = 0;

  constructor(private readonly length: () => number) {}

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
      this.ms = Math.min(this.length(), this.ms + (now - last) * this.rate);
      last = now;
      if (this.ms < this.length()) this.#frame = requestAnimationFrame(advance);
      else this.pause();
    };
    if (this.ms >= this.length()) this.ms = 0;
    this.isPlaying = true;
    advance();
  }
}
