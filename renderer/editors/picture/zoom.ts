import type { Picture } from '../../../core/pictures/picture';

const ZOOMS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48];

/** The scale is a whole number when enlarging, so that all pixels come out the same size. */
export function fitScale({ width, height }: Picture, space: { width: number; height: number }): number {
  const scale = Math.max(0.01, Math.min(space.width / width, space.height / height));
  return scale < 1 ? scale : Math.floor(scale);
}

export function nextZoom(scale: number, isZoomingIn: boolean): number {
  return (isZoomingIn ? ZOOMS.find((zoom) => zoom > scale) : ZOOMS.findLast((zoom) => zoom < scale)) ?? scale;
}
