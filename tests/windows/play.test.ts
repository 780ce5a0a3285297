import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startGame } from '../../main/workbench/launch-game';
import { writeFiles } from '../support/folders';
import { emptyRoot } from '../support/windows';

const GAME = { 'Start game.bat': 'echo %1> played.txt\r\n' };

test.for(['BRICKYARD_DRIVE', 'BRICKYARD_SHARE'] as const)(
  "the play command runs in the game's folder on %s",
  async (variable, context) => {
    const game = writeFiles(join(emptyRoot(context, variable), 'Größe & 100%'), GAME);
    await startGame('"Start game.bat" -window', game);
    const played = () => fs.readFileSync(join(game, 'played.txt'), 'latin1');
    await expect.poll(played, { timeout: 20_000 }).toBe('-window\r\n');
  },
);

test('a play command that fails on a network share is reported', async (context) => {
  const game = emptyRoot(context, 'BRICKYARD_SHARE');
  await expect(startGame('missing.exe', game)).rejects.toThrow(/ended at once/);
});
