import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { detailsOf } from '../../../../core/games/rivals/facts';
import { rowsOf, writeInputs } from '../../../../core/games/rivals/inputs/frames';
import { describePad } from '../../../../core/games/rivals/replay/buttons';
import { checkReplay, humansIn, readReplay, withLines } from '../../../../core/games/rivals/replay/replay';
import { corpusJson, corpusPath, hasCorpus } from '../../../support/corpus';
import { sha256 } from '../../../support/folders';
import { brokenInvariants } from '../../../support/replays';

const files = hasCorpus ? Object.entries(corpusJson('rivals/expected.json')) : [['the corpus', {}]];

describe.skipIf(!hasCorpus).each(files)('%s', (name, { sha256: hash, bytes: size, ...expected }) => {
  const read = () => readReplay(name, fs.readFileSync(corpusPath('rivals', name)));

  test('has the expected values, and no problem', () => {
    const replay = read();
    const details = detailsOf(replay);
    const players = details.players.map((player, index) => ({
      ...player,
      samples: expected.players[index].samples.map(({ frame }) => ({
        frame,
        ...describePad(replay.players[index].inputs.padAt(frame)),
      })),
    }));
    expect({ ...details, turbo: undefined, players }).toEqual(expected);
    expect(checkReplay(replay)).toEqual([]);
  });

  test('is written back byte for byte, with its inputs rebuilt from the state of each frame', () => {
    const replay = read();
    const lines = humansIn(replay).map(({ inputLine, inputs }) => [
      inputLine,
      writeInputs(rowsOf(inputs, 0)),
    ]);
    expect(lines).toHaveLength(expected.players.filter(({ human }) => human).length);
    const bytes = withLines(replay, new Map(lines));
    expect([sha256(bytes), bytes.length]).toEqual([hash, size]);
    expect(lines.flatMap(([, line]) => brokenInvariants(line))).toEqual([]);
  });
});
