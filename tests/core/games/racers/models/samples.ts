// What the models in the tests of imports are made of, and how they are brought in.
import { expect } from 'vitest';
import { writePng } from '../../../../../core/pictures/png';
import { problemsOf } from '../../../../../core/problem';
import {
  brokenRules,
  type Contents,
  sampleGame,
  imported,
  open,
  trianglesOf,
} from '../../../../support/models';

export const UVS = [0, 0, 1, 0, 0, 1];

export const picture = (width: number, height: number, pixel: (x: number, y: number) => number[]) => ({
  width,
  height,
  rgba: Uint8Array.from(
    { length: 4 * width * height },
    (_, at) => pixel((at >> 2) % width, Math.floor(at / 4 / width))[at % 4],
  ),
});
export const png = (...args: Parameters<typeof picture>) => writePng(picture(...args));
export const RED = png(8, 8, () => [255, 0, 0, 255]);

export const SAMPLE = sampleGame();
export const [KILN, COMMON] = ['GAMEDATA/KILN', 'GAMEDATA/COMMON'];

export async function newModel(source: Contents | Promise<Contents>, options = {}) {
  const result = await imported({}, await source, 'NEW.GDB', options);
  const { scene, problems } = open(result.after, 'NEW.GDB');
  expect([problems, brokenRules(result.after['NEW.GDB'])]).toEqual([[], []]);
  const [entity] = scene.entities;
  return {
    ...result,
    entity,
    parts: entity.parts,
    corners: trianglesOf(entity).map(({ corners }) =>
      corners.map((corner) => corner.map((part) => Number(part.toFixed(4)) + 0)),
    ),
  };
}

export const refusalOf = (work: Promise<unknown>) =>
  work.then(
    () => undefined,
    (thrown) => problemsOf(thrown)[0],
  );
