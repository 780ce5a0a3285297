import { expect } from 'vitest';
import { fromBytes } from '../../core/binary/byte-source';
import { NO_PROGRESS } from '../../core/progress';
import { loadFormats } from '../../core/registry/formats';
import { FOLDER, type Game } from './designs';

const formats = await loadFormats();

export function expectCleanCheck(game: Game) {
  const { files } = game;
  const problems = game.names.flatMap((name) =>
    formats.check(name, fromBytes(game.read(name)), NO_PROGRESS, {
      files,
      path: `${FOLDER}/${name}`,
      isOneOfMany: true,
    }),
  );
  // The design's own advice, such as a tight bend, is no fault of the build.
  expect(problems.filter(({ file, severity }) => file !== 'TRACK.JSON' || severity === 'error')).toEqual([]);
}
