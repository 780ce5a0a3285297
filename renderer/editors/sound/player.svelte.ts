import { clamp } from '../../../core/geometry/vector';
import { framesOf, secondsOf, type Sound } from '../../../core/sound/sound';
import type { Playable } from '../transport';

/** Browsers reject lower sample rates, so such a sound is buffered at this rate and played back slower. */
const LOWEST_RATE = 8000;

export const STEP_SECONDS = 0.01;

function bufferOf(sound: Sound): AudioBuffer {
  const { channels, samples } = sound;
  const length = Math.max(1, framesOf(sound));
  const sampleRate = clamp(sound.sampleRate, LOWEST_RATE, 96_000);
  const buffer = new AudioBuffer({ length, numberOfChannels: channels, sampleRate });
  for (let channel = 0; channel < channels; channel++) {
    const levels = buffer.getChannelData(channel);
    for (let frame = 0; frame < length; frame++)
      levels[frame] = (samples[frame * channels + channel] ?? 0) / 32768;
  }
  return buffer;
}

/** Plays one sound at a time. */
export class Player implements Playable {
  sound = $state.raw<Sound>();
  seconds = $state(0);
  isPlaying = $state(false);
  loops = $state(false);
  #context: AudioContext | undefined;
  #buffer: AudioBuffer | undefined;
  #source: AudioBufferSourceNode | undefined;
  #frame = 0;

  get length(): number {
    return this.sound ? secondsOf(this.sound) : 0;
  }

  get position(): number {
    return this.seconds;
  }

  get range(): Playable['range'] {
    return [0, this.length];
  }

  get loop(): Playable['loop'] {
    return { isOn: this.loops, toggle: () => this.#toggleLoop() };
  }

  load(sound: Sound | undefined): void {
    this.pause();
    [this.sound, this.seconds, this.#buffer] = [sound, 0, undefined];
  }

  play(): void {
    const { sound, length } = this;
    if (!sound || length === 0) return;
    this.pause();
    const context = (this.#context ??= new AudioContext());
    const buffer = (this.#buffer ??= bufferOf(sound));
    const playbackRate = sound.sampleRate / buffer.sampleRate;
    const from = this.seconds < length ? this.seconds : 0;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: this.loops });
    this.#source = source;
    source.connect(context.destination);
    source.start(0, from * playbackRate);
    source.onended = () => {
      this.pause();
      this.seconds = 0;
    };

    const started = context.currentTime - from;
    const advance = (): void => {
      const played = context.currentTime - started;
      this.seconds = this.loops ? played % length : Math.min(played, length);
      this.#frame = requestAnimationFrame(advance);
    };
    this.isPlaying = true;
    advance();
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    if (this.#source) this.#source.onended = null;
    this.#source?.stop();
    this.#source = undefined;
    this.isPlaying = false;
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  seek(seconds: number): void {
    this.seconds = clamp(seconds, 0, this.length);
    if (this.isPlaying) this.play();
  }

  step(direction: 1 | -1): void {
    this.pause();
    this.seek(this.seconds + direction * STEP_SECONDS);
  }

  #toggleLoop(): void {
    this.loops = !this.loops;
    this.seek(this.seconds);
  }

  close(): void {
    this.pause();
    void this.#context?.close();
  }
}
