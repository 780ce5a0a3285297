// Moves a flying camera for as long as keys are held.
import { add, ORIGIN, scale, type Vector } from '../../core/geometry/vector';
import type { OrbitCamera } from './camera.svelte';

/** By the keys' places, so that they are the same on any layout. */
const DIRECTIONS: Readonly<Record<string, Vector | undefined>> = {
  KeyW: [1, 0, 0],
  KeyS: [-1, 0, 0],
  KeyA: [0, -1, 0],
  KeyD: [0, 1, 0],
  KeyQ: [0, 0, -1],
  KeyE: [0, 0, 1],
};

/** The share of its clearance that the camera covers in a second, so that it slows down near things. */
const SPEED = 0.7;
const WITH_SHIFT = 3;

export const FLIGHT_HINT = 'Drag to look. W A S D move, Q and E go down and up, Shift is faster. Esc stops.';

export class Flight {
  readonly #held = new Map<string, Vector>();
  #isFast = false;
  #frame: number | undefined;

  constructor(private readonly camera: () => OrbitCamera) {}

  /** Returns whether the key is one that moves the camera. */
  press({ code, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const direction = ctrlKey || metaKey ? undefined : DIRECTIONS[code];
    this.#isFast = shiftKey;
    if (!direction) return false;
    this.#held.set(code, direction);
    if (this.#frame === undefined) this.#advance(performance.now());
    return true;
  }

  readonly release = ({ code, shiftKey }: KeyboardEvent): void => {
    this.#held.delete(code);
    this.#isFast = shiftKey;
  };

  readonly stop = (): void => this.#held.clear();

  #advance(last: number): void {
    this.#frame = requestAnimationFrame(() => {
      const [now, camera] = [performance.now(), this.camera()];
      const units = ((now - last) / 1000) * SPEED * camera.clearance * (this.#isFast ? WITH_SHIFT : 1);
      this.#frame = undefined;
      if (this.#held.size === 0) return;
      camera.move(scale([...this.#held.values()].reduce(add, ORIGIN), units));
      this.#advance(now);
    });
  }
}
