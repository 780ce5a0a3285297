// What the fuzzer has found.
import { expect, test } from 'vitest';
import { writeGameBmp } from '../../core/games/racers/pictures/game-bmp';
import { readPicture } from '../../core/games/racers/pictures/read';
import { writeTga } from '../../core/pictures/tga';
import { writeWindowsBmp } from '../../core/pictures/windows-bmp';
import { patched, u32 } from '../support/archives';
import { gradient } from '../support/media';
import { u16 } from '../support/zip-builder';

test.each([
  ['A.BMP', patched(writeWindowsBmp(gradient(4), 24), 18, u32(8_000_000))],
  ['A.BMP', patched(writeGameBmp(gradient(4), 24), 2, u16(5000, 5000))],
  ['A.TGA', patched(writeTga(gradient(4), 32), 12, u16(5000, 5000))],
])('a few bytes of %s that claim millions of pixels are refused at once', (name, bytes) => {
  expect(() => readPicture(name, bytes)).toThrow(/bytes cannot hold/);
});
