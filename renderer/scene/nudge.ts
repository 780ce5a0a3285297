import { scale, type Vector } from '../../core/geometry/vector';

const DIRECTIONS: Record<string, Vector | undefined> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, 1, 0],
  ArrowDown: [0, -1, 0],
};

/** How far an arrow key moves a selection on the map. Shift takes the large step, and Alt the small one. */
export function nudgeOf(
  { key, shiftKey, altKey }: KeyboardEvent,
  steps: Record<'plain' | 'large' | 'small', number>,
): Vector | undefined {
  const direction = DIRECTIONS[key];
  return direction && scale(direction, shiftKey ? steps.large : altKey ? steps.small : steps.plain);
}
