import { join } from 'node:path';
import { range } from '../../core/lists';
import { Project } from '../../main/project/project';
import { jamOf } from '../support/archives';
import { BRICKYARD } from '../support/command';
import { RACERS_INSTALL, sha256, writeFiles } from '../support/folders';
import { writePackage } from '../support/mods';
import { tokenFile } from '../support/tokens';
import { median, report, run, timed } from './measure';
import { retailShape } from './retail-shape';
import { inFreshApps, whenDrawn, withBrowser } from './running';

const [MODS, FILES_EACH, EDITS, EDITED_FILES] = [20, 50, 10_000, 500];
const SHARED = 'GAMEDATA/SHARED.TMB';

/** Each mod changes a value of its own. */
const sharedFile = (mod: number) =>
  tokenFile(
    range(0, 999)
      .map((row) => `k_27 "r${row}" { k_33 (float)${Number(row === mod)} }`)
      .join(' '),
  );

function writeProject(file: string, folder: string, paths: string[], files): void {
  const project = new Project(file);
  const stored = (bytes: Uint8Array) => {
    project.blobs.put(sha256(bytes), bytes);
    return { state: sha256(bytes), size: bytes.length };
  };
  project.transaction(() => {
    project.setMeta('source', { folder });
    const latest = new Map();
    for (let step = 0; step < EDITS; step++) {
      const inner = paths[step % EDITED_FILES];
      const before = latest.get(inner) ?? stored(files[inner]);
      latest.set(inner, stored(Buffer.from(`edit ${step}`)));
      const change = { path: `LEGO.JAM/${inner}`, before, after: latest.get(inner) };
      project.record(`Edit ${inner}`, undefined, [change], () => before.state);
    }
  });
  project.close();
}

export async function benchMods(top: string): Promise<void> {
  const files = { ...retailShape(1), [SHARED]: sharedFile(-1) };
  const paths = Object.keys(files);
  const changesOf = (mod: number) => ({
    ...Object.fromEntries(
      paths.slice(mod * FILES_EACH, (mod + 1) * FILES_EACH).map((path) => [path, files[path].toReversed()]),
    ),
    [SHARED]: sharedFile(mod),
  });
  const folder = writeFiles(join(top, 'mods'), {
    'A.JAM': jamOf(files),
    'B.JAM': jamOf(Object.assign({}, files, ...range(0, 3).map(changesOf))),
  });
  const [game, plain] = ['game', 'plain'].map((name) =>
    writeFiles(join(folder, name), { ...RACERS_INSTALL, 'LEGO.JAM': jamOf(files) }),
  );
  const command = (...args: string[]) => timed(() => run(process.execPath, [BRICKYARD, ...args], folder));
  async function middleOf(...args: string[]) {
    const times = [];
    for (let round = 0; round < 5; round++) times.push(await command(...args));
    return median(times);
  }

  report({
    what: 'diff two archives',
    value: await middleOf('diff', 'A.JAM', 'B.JAM'),
    unit: 'ms',
    target: 1000,
  });
  for (let mod = 0; mod < MODS; mod++)
    await command('mod', 'install', writePackage(folder, `m${mod}`, changesOf(mod)), game);
  const rebuilds = [];
  for (let round = 0; round < 5; round++) {
    await command('mod', 'disable', 'm0', game);
    rebuilds.push(await command('mod', 'enable', 'm0', game));
  }
  report({ what: 'rebuild with 20 mods', value: median(rebuilds), unit: 'ms', target: 2000 });

  const project = join(folder, 'long.brickyard');
  writeProject(project, plain, paths, files);
  const { open } = await withBrowser((browser) =>
    inFreshApps(browser, top, 5, async ({ page, call }) => {
      const drawn = whenDrawn(page, '[role=treeitem]');
      const start = Date.now();
      await call('open', { from: project });
      return { open: (await drawn) - start };
    }),
  );
  report({ what: 'open a project of 10,000 edits', value: open, unit: 'ms', target: 500 });
}
