// Text that is not Unicode is read in one way everywhere, and the games' own strings keep their bytes.
import fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readSoundList } from '../../core/games/racers/sound/sound-list';
import { readSrf } from '../../core/games/racers/strings/srf';
import { parseConfig } from '../../core/games/raiders/config';
import { withPlayerText } from '../../core/games/rivals/replay/detail-edits';
import { readReplay } from '../../core/games/rivals/replay/replay';
import { decodeText } from '../../core/text/text';
import { brickyard } from '../support/command';
import { convert } from '../support/formats';
import { replayBytes } from '../support/replays';
import { scratch } from '../support/scratch';
import { tokenFile } from '../support/tokens';
import { openWorkbench } from '../support/workbench';

const bytesOf = (raw: string) => Buffer.from(raw, 'latin1');
const rawOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');

const CSV = bytesOf('index,text\r\n0,It\x92s \x805\r\n');
const MATCH = { line: 2, text: '0,It’s €5' };

test('the editor and CSV import read the same text', () => {
  expect(decodeText(CSV).text).toBe('index,text\n0,It’s €5\n');
  expect(readSrf('A.SRF', convert('a.csv', CSV, { name: 'A.SRF' }).bytes).strings).toEqual(['It’s €5']);
});

test.each(['It’s', "It's", '€'])('the command and the app find %s', async (text) => {
  const folder = scratch({ 'a.csv': CSV });
  expect(brickyard(folder, ['search', '.', text, '--json']).json.matches).toMatchObject([MATCH]);
  const bench = await openWorkbench(folder);
  expect((await bench.call('search', { text })).matches).toMatchObject([MATCH]);
});

test('an index from when such files were read as Latin-1 is made afresh', async () => {
  const folder = scratch({ 'a.csv': CSV });
  const before = await openWorkbench(folder);
  await before.call('search', { text: '€' });
  await before.close();
  const index = new Database(
    fs.globSync('indexes/*.sqlite', { cwd: before.home }).map((path) => join(before.home, path))[0],
  );
  index.prepare('UPDATE texts SET text = ?').run(rawOf(CSV));
  index.pragma('user_version = 1');
  index.close();
  const after = await openWorkbench(folder, before.home);
  expect((await after.call('search', { text: '€' })).matches).toMatchObject([MATCH]);
});

test('a string in 8-bit token text keeps its bytes', () => {
  const { bytes } = convert('a.txt', bytesOf('k_27 "It\x92s \x80"'), { name: 'A.TDB' });
  expect(rawOf(bytes)).toBe(rawOf(tokenFile('k_27 "It\x92s \x80"')));
});

test('a list or a configuration names a file as its archive does', () => {
  expect(readSoundList('A.SBK', bytesOf('\r\n1\r\nA\x91.PCM\r\n')).names).toEqual(['A\x91.PCM']);
  expect(parseConfig(bytesOf('Map a\x91.map'))).toMatchObject([{ value: 'a\x91.map' }]);
});

test('a replay that is not UTF-8 takes a name in UTF-8, and keeps every other byte', () => {
  const raw = rawOf(replayBytes(['1Z', '1Z'])).replace('Name 2', 'It\x92s \x80');
  const replay = readReplay('a.roa', bytesOf(raw));
  const edited = withPlayerText(replay, replay.players[0], 'name', '€’');
  expect(rawOf(edited)).toBe(raw.replace('Name 1', '\xe2\x82\xac\xe2\x80\x99'));
  expect(readReplay('a.roa', edited).players.map(({ facts }) => facts.name)).toEqual(['€’', 'It’s €']);
});
