// glTF, and OBJ as most programs write it, have Y up. Scenes have Z up.
import { invert, type Matrix, matrixOfAxes, multiply } from '../geometry/matrix';
import { ORIGIN } from '../geometry/vector';

/** (x, y, z) becomes (x, z, −y). It is a rotation, so no triangle turns over. */
export const TO_Y_UP = matrixOfAxes(
  [
    [1, 0, 0],
    [0, 0, -1],
    [0, 1, 0],
  ],
  ORIGIN,
);

export const TO_Z_UP = invert(TO_Y_UP);

export const matrixToYUp = (matrix: Matrix): Matrix => multiply(TO_Y_UP, matrix, TO_Z_UP);

/** For a position, or a quaternion. */
export const valueToYUp = ([x = 0, y = 0, z = 0, ...w]: readonly number[]): number[] => [x, z, -y, ...w];
