import { RANGES } from '../../../../core/games/racers/design/design';
import { clamp } from '../../../../core/geometry/vector';

/** The values of a point that are dragged, on the map or in the chart. `span` is the least that the chart shows. */
export const PROFILES = {
  z: {
    noun: 'height',
    unit: '',
    perPixel: 0.5,
    span: [-10, 50],
    hint: 'Drag a point up or down to set its height.',
  },
  width: {
    noun: 'width',
    unit: '',
    perPixel: 0.3,
    span: [20, 100],
    hint: 'Drag a point up to widen the road, or down to narrow it.',
  },
  bank: {
    noun: 'banking',
    unit: '°',
    perPixel: 0.2,
    span: [-25, 25],
    hint: 'Drag a point up to raise the right side of the road, or down for the left.',
  },
} as const;

export type ProfileName = keyof typeof PROFILES;

/** A dragged value as a design stores it: whole, within its range, and never −0. */
export const storedValue = (name: ProfileName, value: number): number =>
  clamp(Math.round(value), RANGES[name].min, RANGES[name].max) + 0;
