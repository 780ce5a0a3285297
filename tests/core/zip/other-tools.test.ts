import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { open, rebuilt, textOf, textsOf } from '../archive/workbench';

const FILES = { 'z.txt': 'brick '.repeat(5000), 'd/a.txt': 'a', 'd/empty': '' };
const PATHS = ['z.txt', 'd', 'd/a.txt', 'd/empty'];

const has = (program: string, flag: string) => spawnSync(program, [flag]).status === 0;
const hasPython = has('python3', '--version');

let folder: string;
const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: folder });
const made = () => readFileSync(join(folder, 'out.zip'));

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'brickyard-zip-'));
  mkdirSync(join(folder, 'd'));
  for (const [path, text] of Object.entries(FILES)) writeFileSync(join(folder, path), text);
});
afterEach(() => rmSync(folder, { recursive: true }));

function expectReadAndEdited(bytes: Uint8Array) {
  const archive = open(bytes);
  expect(archive.damage).toEqual([]);
  expect(textsOf(archive)).toEqual(Object.entries(FILES));

  const edited = Object.entries(unzipSync(rebuilt(archive, { 'd/a.txt': 'changed' })));
  const texts = Object.fromEntries(edited.map(([path, content]) => [path, textOf(content)]));
  expect(texts).toEqual({ ...FILES, 'd/': '', 'd/a.txt': 'changed' });
}

describe.skipIf(!has('zip', '-v'))('a ZIP made by Info-ZIP', () => {
  it.each(['-0', '-9', '-fd', '-fz', '-s64k'])('with %s is read and edited', (option) => {
    run('zip', option, 'out.zip', ...PATHS);
    expectReadAndEdited(made());
  });
});

describe.skipIf(!hasPython)("Python's zipfile", () => {
  const script = (target: string, method: string, setUp = '') => `
import sys, zipfile
${setUp}
with zipfile.ZipFile(${target}, 'w', zipfile.${method}) as archive:
    for path in sys.argv[1:]: archive.write(path)`;

  it.each([
    ['stored', script("'out.zip'", 'ZIP_STORED')],
    ['ZIP64', script("'out.zip'", 'ZIP_DEFLATED', 'zipfile.ZIP64_LIMIT = 10')],
  ])('makes a %s archive that is read and edited', (_kind, source) => {
    run('python3', '-c', source, ...PATHS);
    expectReadAndEdited(made());
  });

  it('streams an archive with descriptors that is read and edited', () => {
    expectReadAndEdited(run('python3', '-c', script('sys.stdout.buffer', 'ZIP_DEFLATED'), ...PATHS));
  });

  it('finds a rebuilt archive valid', () => {
    const streamed = run('python3', '-c', script('sys.stdout.buffer', 'ZIP_DEFLATED'), ...PATHS);
    writeFileSync(join(folder, 'out.zip'), rebuilt(open(streamed), { 'd/a.txt': 'changed', 'é/new': 'n' }));
    expect(run('python3', '-m', 'zipfile', '-t', 'out.zip').toString().trim()).toBe('Done testing');
  });
});
