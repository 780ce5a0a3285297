import { readdirSync, readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { corpusJson, corpusPath, hasCorpus } from '../../support/corpus';
import { codesOf, contentsOf, open, rebuilt, repacked, sha256 } from './workbench';

const load = (...parts: string[]) => new Uint8Array(readFileSync(corpusPath(...parts)));
const hashesOf = (files: Record<string, Uint8Array>) =>
  Object.entries(files)
    .filter(([path]) => !path.endsWith('/'))
    .map(([path, content]) => [path, sha256(content)]);

function listingOf(archive) {
  const contents = contentsOf(archive);
  return archive.files.map(({ storedPath, offset, size }, index) => ({
    path: storedPath,
    offset,
    size,
    sha256: sha256(contents[index].content),
  }));
}

describe.skipIf(!hasCorpus)('the corpus', () => {
  const containers = hasCorpus ? Object.entries(corpusJson('racers/containers/expected.json')) : [];
  const jams = containers.filter(([, expected]) => expected.kind === 'jam');
  const wads = hasCorpus ? Object.entries(corpusJson('rock-raiders/expected.json').wads) : [];
  const zips = ['racers/containers/real/rpm', 'bf2'].flatMap((folder) =>
    (hasCorpus ? readdirSync(corpusPath(folder), { recursive: true }) : [])
      .filter((path) => path.endsWith('.zip'))
      .map((path) => `${folder}/${path}`),
  );

  it('holds archives of every kind, damaged ones included', () => {
    const damaged = jams.filter(([, { error }]) => error).length;
    expect(Math.min(damaged, jams.length - damaged, wads.length, zips.length)).toBeGreaterThan(0);
  });

  it.each(jams.filter(([, { error }]) => !error))('lists and repacks %s', (path, expected) => {
    const bytes = load('racers/containers', path);
    const archive = open(bytes);
    expect(archive.damage).toEqual([]);
    expect(listingOf(archive)).toEqual(expected.files);
    expect(archive.folders.map((folder) => folder.storedPath)).toEqual(
      expected.folders.map((folder) => folder.path),
    );
    expect([rebuilt(archive), repacked(archive)].map(sha256)).toEqual([expected.sha256, expected.sha256]);
  });

  it.each(jams.filter(([, { error }]) => error))('finds the damage in %s', (path) => {
    expect(codesOf(open(load('racers/containers', path)).damage)).toContain('bad-offset');
  });

  it.each(wads)('lists and repacks %s', (path, expected) => {
    const archive = open(load('rock-raiders', path));
    expect(archive.damage).toEqual([]);
    expect(listingOf(archive)).toEqual(
      expected.entries.map(({ name, offset, size, sha256 }) => ({
        path: name.replaceAll('\\', '/'),
        offset,
        size,
        sha256,
      })),
    );
    expect([rebuilt(archive), repacked(archive)].map(sha256)).toEqual([expected.sha256, expected.sha256]);
  });

  it.each(zips)('reads %s as fflate does, and keeps its entries when one is added', (path) => {
    const bytes = load(path);
    const archive = open(bytes);
    const expected = hashesOf(unzipSync(bytes));
    expect(archive.damage).toEqual([]);
    expect(listingOf(archive).map((file) => [file.path, file.sha256])).toEqual(expected);

    const added = Uint8Array.of(1, 2, 3);
    expect(hashesOf(unzipSync(rebuilt(archive, { 'new.bin': added })))).toEqual([
      ...expected,
      ['new.bin', sha256(added)],
    ]);
  });
});
