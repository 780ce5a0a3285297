import { ALL_HEIGHTS, fitToBox, type Frame } from '../../core/drawing/drawing';
import { type Box, clamp, subtract, ORIGIN, add, scaleAndAdd, type Vector } from '../../core/geometry/vector';

/** In pixels per world unit. */
const SCALES = { min: 0.002, max: 200 };

/** The part of the world that a viewport shows. */
export class Camera implements Frame {
  centre = $state.raw<Vector>(ORIGIN);
  scale = $state(1);
  width = $state(0);
  height = $state(0);
  isMirrored = $state(false);
  heights = $state.raw<Frame['heights']>(ALL_HEIGHTS);
  /** Until the user pans or zooms, the view refits the whole map whenever the window is resized. */
  isFitted = $state(true);

  /** A height that passes the height filter, for shapes that have no height of their own. */
  readonly shownHeight = $derived(clamp(0, this.heights[0] + 0.25, this.heights[1] - 0.25));

  showHeights(low: number, high: number): void {
    this.heights = [low, high];
  }

  /** `x` and `y` are pixels from the viewport's top left corner. */
  toWorld(x: number, y: number): Vector {
    const offset: Vector = [x - this.width / 2, (y - this.height / 2) * (this.isMirrored ? 1 : -1), 0];
    return scaleAndAdd(this.centre, offset, 1 / this.scale);
  }

  fit(box: Box, margin: number): void {
    const { centre, scale } = fitToBox(box, this.width, this.height, margin);
    [this.centre, this.scale] = [centre, clamp(scale, SCALES.min, SCALES.max)];
  }

  /** Zooms around the pixel at `x`, `y`. */
  zoom(factor: number, x = this.width / 2, y = this.height / 2): void {
    const before = this.toWorld(x, y);
    this.scale = clamp(this.scale * factor, SCALES.min, SCALES.max);
    this.lookAt(add(this.centre, subtract(before, this.toWorld(x, y))));
  }

  pan(right: number, down: number): void {
    this.lookAt(this.toWorld(this.width / 2 - right, this.height / 2 - down));
  }

  lookAt(place: Vector, minScale = 0): void {
    [this.centre, this.scale, this.isFitted] = [place, Math.max(this.scale, minScale), false];
  }
}
