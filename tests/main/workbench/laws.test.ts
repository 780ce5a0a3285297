import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { archiveContents } from '../../support/archive-contents';
import { jamOf, wadOf } from '../../support/archives';
import { readFiles } from '../../support/folders';
import { scratch } from '../../support/scratch';
import { startWorkbench, upload } from '../../support/workbench';

const INSIDE = { 'D/A': 'a', 'D/E/B': 'b', C: 'c' };
const GAME = { 'L.JAM': jamOf(INSIDE), 'W.WAD': wadOf(INSIDE), 'D/A': 'loose', 'D/E/': '', B: 'top' };
const ARCHIVES = ['L.JAM', 'W.WAD'];

const action = fc.record({
  kind: fc.constantFrom(
    'write',
    'upload',
    'folder',
    'rename',
    'move',
    'delete',
    'revert',
    'undo',
    'redo',
    'apply',
    'restore',
    'reopen',
  ),
  first: fc.nat(),
  second: fc.nat(),
  name: fc.constantFrom('A', 'a', 'B', 'D', 'E', 'N'),
  text: fc.constantFrom('a', 'b', 'other', ''),
});

/** The request that an action comes to, with its numbers standing for paths that exist. */
function requestFor({ kind, first, second, name, text }, contents) {
  const pick = (paths, number) => paths[number % paths.length]?.replace(/\/$/, '') ?? '';
  const all = Object.keys(contents).sort();
  const path = pick(
    all.filter((each) => !ARCHIVES.includes(each.slice(0, -1))),
    first,
  );
  const folder = pick(['', ...all.filter((each) => each.endsWith('/'))], second);
  const edits = {
    write: { path, bytes: Buffer.from(text) },
    upload: { folder, files: upload({ [name]: text }) },
    folder: { kind: 'create', folder, name, what: 'folder' },
    rename: { path, name },
    move: { paths: [path], folder },
    delete: { paths: [path] },
    revert: { paths: [path] },
  };
  return kind in edits ? ['edit', { kind, ...edits[kind] }] : [kind, {}];
}

const filesIn = (contents) =>
  Object.fromEntries(Object.entries(contents).filter(([path]) => !path.endsWith('/')));

function filesOnDisk(game) {
  const loose = Object.entries(filesIn(readFiles(game))).filter(([path]) => !ARCHIVES.includes(path));
  const packed = ARCHIVES.flatMap((archive) =>
    Object.entries(archiveContents(join(game, archive))).map(([path, text]) => [`${archive}/${path}`, text]),
  );
  return Object.fromEntries([...loose, ...packed]);
}

test('whatever is done in whatever order, undo retraces it, Apply writes what is shown, and Restore takes it back', async () => {
  const bench = startWorkbench();
  const shown = async () => filesIn(await bench.contents());

  async function check(actions) {
    const game = scratch(GAME);
    const original = readFiles(game);
    await bench.open(game);
    const history = [await shown()];
    let now = 0;

    for (const each of actions) {
      if (each.kind === 'reopen') {
        await bench.call('close');
        await bench.open(game);
      } else {
        const [method, request] = requestFor(each, await bench.contents());
        const { value, problems } = await bench.workbench.call(method, request);
        if (method !== 'edit' || problems?.[0].code === 'bug') expect(problems).toBeUndefined();
        if (method === 'edit' && value?.didChange) history.splice(++now, Infinity, await shown());
        if (method === 'undo' && value.didChange) now--;
        if (method === 'redo' && value.didChange) now++;
        if (method === 'apply') expect(filesOnDisk(game)).toEqual(history[now]);
        if (method === 'restore') expect(readFiles(game)).toEqual(original);
      }
      expect(await shown()).toEqual(history[now]);
    }

    await bench.call('apply');
    expect(filesOnDisk(game)).toEqual(history[now]);
    expect((await bench.state()).changes.filter(({ pending }) => pending)).toEqual([]);
    await bench.call('restore');
    expect(readFiles(game)).toEqual(original);
  }
  const runs = Number(process.env.BRICKYARD_RUNS ?? 25);
  await fc.assert(fc.asyncProperty(fc.array(action, { minLength: 6, maxLength: 16 }), check), {
    numRuns: runs,
  });
});
