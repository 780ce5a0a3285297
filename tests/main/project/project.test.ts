import fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Blobs } from '../../../main/project/blobs';
import { MIGRATIONS, openDatabase } from '../../../main/project/schema';
import { hashOfFile, sha256 } from '../../support/folders';
import { scratch } from '../../support/scratch';
import { openWorkbench, startWorkbench } from '../../support/workbench';

function projectWithNote() {
  const file = join(scratch(), 'a.brickyard');
  const database = openDatabase(file);
  database.exec(`INSERT INTO meta VALUES ('note', '"kept"')`);
  database.close();
  return file;
}

test('an older project is migrated with its contents, and is then refused by the older program', () => {
  const file = projectWithNote();
  const newer = openDatabase(file, [...MIGRATIONS, 'ALTER TABLE meta ADD COLUMN extra INTEGER DEFAULT 7']);
  expect(newer.prepare('SELECT * FROM meta').all()).toEqual([{ key: 'note', json: '"kept"', extra: 7 }]);
  newer.close();
  expect(() => openDatabase(file)).toThrow(/A newer Brickyard saved this project/);
});

test('a migration that fails leaves the project as it was', () => {
  const file = projectWithNote();
  expect(() => openDatabase(file, [...MIGRATIONS, 'DELETE FROM meta', 'NOT SQL'])).toThrow(/syntax error/);
  const database = openDatabase(file);
  expect(database.prepare('SELECT key FROM meta').pluck().all()).toEqual(['note']);
  database.close();
});

test("a file that is not a project, even another program's database, is refused untouched", async () => {
  const folder = scratch({ 'text.brickyard': 'Just some text, long enough to be taken for a header.' });
  new Database(join(folder, 'other.brickyard')).exec('CREATE TABLE theirs (id)').close();
  for (const file of fs.readdirSync(folder).map((name) => join(folder, name))) {
    const before = hashOfFile(file);
    const [{ message }] = await startWorkbench().refusal('open', { from: file });
    expect(message).toMatch(/not a Brickyard project/);
    expect(hashOfFile(file)).toBe(before);
  }
});

test('contents come back whole, however they were stored', async () => {
  const blobs = new Blobs(openDatabase(':memory:'));
  const splice = fc.tuple(fc.nat(400), fc.nat(20), fc.array(fc.nat(2), { maxLength: 20 }));
  const law = fc.property(
    fc.array(fc.nat(2), { minLength: 300, maxLength: 400 }),
    fc.array(splice),
    (start, splices) => {
      const versions = [Buffer.from(start)];
      for (const [at, removed, added] of splices)
        versions.push(Buffer.from([...versions.at(-1)].toSpliced(at, removed, ...added)));
      versions.forEach((bytes, index) =>
        blobs.put(sha256(bytes), bytes, index > 0 ? sha256(versions[index - 1]) : undefined),
      );
      expect(versions.map((bytes) => blobs.get(sha256(bytes)))).toEqual(versions);
    },
  );
  await fc.assert(law);
});

test('fifty steps of typing in a large file do not store it fifty times', async () => {
  const large = 'A line of a large configuration file.\r\n'.repeat(10_000);
  const { write, state, close } = await openWorkbench(scratch({ 'Lego.cfg': large }));
  for (let step = 1; step <= 50; step++) await write('Lego.cfg', large + 'x'.repeat(step));
  const { project } = await state();
  await close();
  expect(fs.statSync(project).size).toBeLessThan(2 * large.length);
});

test('a project of the first version opens with its edits and history', async () => {
  const folder = scratch({ 'a.txt': 'old' });
  const file = join(scratch(), 'a.brickyard');
  const first = openDatabase(file, MIGRATIONS.slice(0, 1));
  const [before, after] = ['old', 'new'].map((text) => sha256(Buffer.from(text)));
  first.prepare(`INSERT INTO meta VALUES ('source', ?)`).run(JSON.stringify({ folder }));
  first.exec(`
    INSERT INTO blobs VALUES ('${before}', NULL, 0, 0, CAST('old' AS BLOB)), ('${after}', NULL, 0, 0, CAST('new' AS BLOB));
    INSERT INTO edits VALUES ('a.txt', '${after}', 3, '${before}');
    INSERT INTO steps VALUES (1, 'Edit a.txt', 0, NULL, 0);
    INSERT INTO step_changes VALUES (1, 'a.txt', '${before}', 3, '${after}', 3);`);
  first.close();
  const { text, call } = await openWorkbench(file);
  expect(await text('a.txt')).toBe('new');
  await call('undo');
  expect(await text('a.txt')).toBe('old');
});
