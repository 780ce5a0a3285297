// What shared code does for a file follows from the list of games, and from no game's name or extension.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../../../core/games';
import KEYWORDS from '../../../core/games/racers/tokens/keywords.json';
import { TOKEN_EXTENSIONS } from '../../../core/games/racers/tokens/extensions';
import { GAMES as MAIN_GAMES } from '../../../main/games';
import { brickyard } from '../../support/command';
import { copyFolder, ROOT } from '../../support/folders';
import { formats } from '../../support/formats';
import { scratch } from '../../support/scratch';
import { openWorkbench } from '../../support/workbench';

const DEMO = join(ROOT, 'resources', 'demo');
const demoFile = (path: string) => fs.readFileSync(join(DEMO, path));
const [MAP, REPLAY] = ['Data/Levels/ClayPit/Surf.map', 'Replays/Kiln Cup game 1.roa'];

test('the lists agree, and so do the token extensions', () => {
  expect(MAIN_GAMES.map(({ id }) => id)).toEqual(GAMES.map(({ id }) => id));
  expect(TOKEN_EXTENSIONS).toEqual(Object.keys(KEYWORDS));
});

test.each([
  ['Surf.map', MAP, 'Convert it to one of .csv, .png.'],
  ['A.RRB', 'LEGO.JAM/GAMEDATA/KILN/R1_F_0.RRB', 'Convert it to one of .txt, .csv, .json, .ghb.'],
  ['A.MDB', 'LEGO.JAM/GAMEDATA/KILN/TRACK.MDB', 'Convert it to .txt.'],
])(
  '%s cannot become an OBJ, even beside a Battlefield level, and is told what it can become',
  (name, from, remedy) => {
    const folder = scratch({ [name]: demoFile(from) });
    copyFolder(join(DEMO, 'Brick_Quarry', 'server.zip'), join(folder, 'server'));
    const { status, json } = brickyard(folder, ['convert', name, 'Infantry.obj', '--json']);
    expect([status, json.problems]).toMatchObject([1, [{ code: 'no-conversion', remedy }]]);
    expect(brickyard(folder, ['convert', 'server', 'Infantry.obj']).status).toBe(0);
  },
);

test.each([MAP, REPLAY])('the check before Apply finds damage to %s', async (path) => {
  const bytes = demoFile(path);
  const { edit, call } = await openWorkbench(scratch({ [path]: bytes }));
  await edit('write', { path, bytes: bytes.subarray(0, 20) });
  expect(await call('review')).toMatchObject([{ severity: 'error', file: path }]);
});

test('the check before Apply leaves alone what no game reads', async () => {
  const { edit, call } = await openWorkbench(scratch({ 'notes.txt': 'a' }));
  const files = ['Car.obj', 'a.dds', 'a.png'].map((path) => ({
    path,
    bytes: Buffer.from('v 0 0 0\nf 1 2 3\n'),
  }));
  await edit('upload', { folder: '', files });
  expect(await call('review')).toEqual([]);
});

test('ordinary pictures and sounds belong to no game', () => {
  const ids = (list) =>
    list.map(({ id }) => id).filter((id) => ['png', 'tga', 'bmp-windows', 'wav'].includes(id));
  expect(ids(formats.all)).toHaveLength(4);
  expect(ids(formats.games.flatMap((game) => game.formats))).toEqual([]);
});
