// Strikes commands at every call that changes the disk, one after another.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { changeMods } from '../../../main/mods/manage';
import { extractArchive } from '../../../main/operations/extract';
import { locatePart } from '../../../main/operations/locate';
import { packFolder } from '../../../main/operations/pack';
import { archiveContents } from '../../support/archive-contents';
import { jamOf } from '../../support/archives';
import { brickyard } from '../../support/command';
import { readFiles } from '../../support/folders';
import { RACERS_GAME, writePackage } from '../../support/mods';
import { scratch } from '../../support/scratch';
import { withTools } from '../../support/tools';
import { withFault } from '../../support/with-fault';

const [OLD, NEW] = [
  { A: 'old a', B: 'old b' },
  { A: 'new a', B: 'new b' },
];

const extract = (archive: string, to: string) =>
  withTools((tools) => extractArchive(locatePart(tools.reader, archive).archive, to, undefined, tools));

test('after an extraction over another is killed, pack gets the old or the new one whole, and no temporary files remain', async () => {
  const shelf = scratch({ 'old.jam': jamOf(OLD), 'new.jam': jamOf(NEW) });
  const { env, folderFor, didStrike } = withFault('kill');
  const seen = new Set();
  for (let call = 1; ; call++) {
    const folder = folderFor(call, {});
    await extract(join(shelf, 'old.jam'), folder);
    brickyard(shelf, ['extract', 'new.jam', folder, '--force'], env);
    if (!didStrike(folder)) break;
    const isMixed = new Set(['A', 'B'].map((name) => readFiles(folder)[name].slice(0, 3))).size > 1;

    const packed = join(shelf, `${call}.jam`);
    const { notes } = await withTools((tools) => packFolder(folder, packed, tools));
    expect([OLD, NEW]).toContainEqual(archiveContents(packed));
    expect(fs.readdirSync(folder).sort()).toEqual(['.brickyard-layout.json', 'A', 'B']);
    if (isMixed) expect(notes).toMatchObject([{ code: 'rolled-back' }]);
    seen.add(isMixed ? 'mixed' : archiveContents(packed).A);
  }
  expect(seen).toEqual(new Set(['old a', 'mixed', 'new a']));
});

test('a rollback leaves a file that the user has saved since the crash', async () => {
  const shelf = scratch({ 'new.jam': jamOf(NEW) });
  const { env, folderFor } = withFault('kill');
  let folder;
  for (let call = 1; !folder || readFiles(folder).A !== NEW.A; call++) {
    folder = folderFor(call, OLD);
    brickyard(shelf, ['extract', 'new.jam', folder, '--force'], env);
  }
  fs.writeFileSync(join(folder, 'A'), 'mine');
  await withTools((tools) => packFolder(folder, join(shelf, 'out.jam'), tools));
  expect(readFiles(folder)).toEqual({ ...OLD, A: 'mine' });
});

test('the next output clears away what a killed one had begun', async () => {
  const archive = join(scratch({ 'a.jam': jamOf(OLD) }), 'a.jam');
  const { env, folderFor } = withFault('kill');
  const folder = folderFor(3, {});
  brickyard(folder, ['extract', archive, 'out'], env);
  expect(fs.readdirSync(folder)).toEqual([expect.stringMatching(/\.tmp$/)]);
  await extract(archive, join(folder, 'out'));
  expect(fs.readdirSync(folder)).toEqual(['out']);
});

test.each([[['restore']], [['mod', 'uninstall', 'tunes']]])(
  '%j that meets a full disk says that it failed only if the game is as before',
  (command) => {
    const from = writePackage(scratch(), 'tunes', { 'theme.tun': 'new tune', 'added.tun': 'added' });
    const original = readFiles(scratch(RACERS_GAME));
    const { env, folderFor, didStrike } = withFault('fail');
    const seen = new Set();
    for (let call = 1; ; call++) {
      const game = folderFor(call, RACERS_GAME);
      withTools((tools) => changeMods({ folder: game, change: { kind: 'install', from } }, tools));
      const modded = readFiles(game);
      const { status } = brickyard(game, [...command, '.'], env);
      if (!didStrike(game)) break;
      const files = Object.entries(readFiles(game)).filter(([path]) => !path.endsWith('.tmp'));
      expect(Object.fromEntries(files)).toEqual(status === 0 ? original : modded);
      seen.add(status);
    }
    expect(seen).toEqual(new Set([0, 1]));
  },
  300_000,
);
