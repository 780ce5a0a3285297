import { extname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { brickyard } from '../../support/command';
import { corpusJson, corpusPath, hasCorpus } from '../../support/corpus';
import { hashOfFile } from '../../support/folders';
import { scratch } from '../../support/scratch';

function corpusArchives() {
  const jams = Object.entries(corpusJson('racers/containers/expected.json'))
    .filter(([, { kind }]) => kind === 'jam')
    .map(([name, expected]) => ({ ...expected, name: `racers/containers/${name}` }));
  const wads = Object.entries(corpusJson('rock-raiders/expected.json').wads).map(
    ([name, { sha256, entries }]) => ({
      name: `rock-raiders/${name}`,
      sha256,
      files: entries.map((entry) => ({ ...entry, path: entry.name.replaceAll('\\', '/') })),
    }),
  );
  return [...jams, ...wads];
}

const archives = hasCorpus ? corpusArchives() : [];

describe.skipIf(!hasCorpus)('the corpus', () => {
  test('holds valid archives and an invalid one', () => {
    expect(new Set(archives.map(({ error }) => error === undefined))).toEqual(new Set([true, false]));
  });

  test.each(archives.filter(({ error }) => !error))(
    '$name lists, extracts and repacks',
    ({ name, sha256, files, folders }) => {
      const folder = scratch();
      const { json } = brickyard(folder, ['list', corpusPath(name), '--json']);
      expect(json.files).toMatchObject(files.map(({ path, size }) => ({ path, size })));
      if (folders) expect(json.folders).toEqual(folders.map(({ path }) => path).filter(Boolean));

      expect(brickyard(folder, ['extract', corpusPath(name), 'out']).status).toBe(0);
      const hashes = json.files.map(({ path, extractsAs = path }) =>
        hashOfFile(join(folder, 'out', extractsAs)),
      );
      expect(hashes).toEqual(files.map((file) => file.sha256));

      expect(brickyard(folder, ['pack', 'out', `again${extname(name)}`]).status).toBe(0);
      expect(hashOfFile(join(folder, `again${extname(name)}`))).toBe(sha256);
    },
  );

  test.each(archives.filter(({ error }) => error))('$name is refused', ({ name }) => {
    for (const args of [['list'], ['check'], ['extract', 'out']]) {
      expect(brickyard(scratch(), args.toSpliced(1, 0, corpusPath(name))).status).toBe(1);
    }
  });
});
