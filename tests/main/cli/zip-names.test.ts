import fs from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { brickyard } from '../../support/command';
import { scratch } from '../../support/scratch';
import { zipOf } from '../../support/zip-builder';

function extracted() {
  const folder = scratch({ 'a.zip': zipOf({ '/d/a.txt': 'a' }) });
  expect(brickyard(folder, ['extract', 'a.zip', 'out', '--json']).json.problems).toEqual([]);
  return folder;
}

function expectPackedBack(folder: string) {
  expect(brickyard(folder, ['pack', 'out', 'b.zip', '--json']).json.problems).toEqual([]);
  expect(Object.keys(unzipSync(fs.readFileSync(join(folder, 'b.zip'))))).toEqual(['/d/a.txt']);
}

test('a name with a leading slash is extracted into the target, and packed as it was', () => {
  const folder = extracted();
  expect(fs.readFileSync(join(folder, 'out/d/a.txt'), 'utf8')).toBe('a');
  expectPackedBack(folder);
});

test('a folder that the first release extracted, with %00 for the slash, is packed as it was', () => {
  const folder = extracted();
  const layout = join(folder, 'out/.brickyard-layout.json');
  fs.writeFileSync(
    layout,
    JSON.stringify({ ...JSON.parse(fs.readFileSync(layout, 'utf8')), names: undefined }),
  );
  fs.mkdirSync(join(folder, 'out/%00'));
  fs.renameSync(join(folder, 'out/d'), join(folder, 'out/%00/d'));
  expectPackedBack(folder);
});

test('a mod whose names all start with a slash is installed', () => {
  const folder = scratch({
    'game/Data/Lego.cfg': '',
    'mod.zip': zipOf({ '/package.json': '{"name": "a", "version": "1.0.0"}', '/Data/a.txt': 'a' }),
  });
  brickyard(folder, ['mod', 'install', 'mod.zip', 'game']);
  expect(fs.readFileSync(join(folder, 'game/Data/a.txt'), 'utf8')).toBe('a');
});
