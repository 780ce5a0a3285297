import fs from 'node:fs';
import { basename, join } from 'node:path';
import { archiveContents } from '../support/archive-contents';
import { corpusPath, hasCorpus } from '../support/corpus';
import { hashOfFile, writeFiles } from '../support/folders';
import { expect, test } from './fixtures';

test.skip(!hasCorpus, 'The corpus is not available.');

for (const [archive, entry] of [
  ['rock-raiders/game/LegoRR1.wad', 'Levels/GameLevels/Level01/01.txt'],
  ['racers/containers/peer-made/jam-extractor/NESTED.JAM', 'GAMEDATA/COMMON/GO.PCM'],
]) {
  test(`${basename(archive)}: replace a file, apply, and restore the original`, async ({
    folder,
    launch,
  }) => {
    writeFiles(folder, { [basename(archive)]: fs.readFileSync(corpusPath(archive)), 'mine.txt': 'My own' });
    const copy = join(folder, basename(archive));
    const before = archiveContents(copy);
    const app = await launch();
    await app.host.pick(() => app.page.getByRole('button', { name: /^Open archive/ }).click(), copy, 'file');
    await expect(app.tree).toBeVisible();

    await app.goToFile(entry);
    await app.replaceFile(basename(entry), join(folder, 'mine.txt'), entry.endsWith('.PCM'));
    await app.page.getByRole('button', { name: 'Hex' }).click();
    await expect(app.bytes).toContainText('My own');
    await app.apply();
    expect(archiveContents(copy)).toEqual({ ...before, [entry]: 'My own' });

    await app.restore();
    expect(hashOfFile(copy)).toBe(hashOfFile(corpusPath(archive)));
    await expect(
      app.row(basename(entry)).getByRole('img', { name: 'Modified, not applied yet' }),
    ).toBeVisible();
  });
}
