// The first promise, against a model: no bytes that the user made ever vanish, and Restore gives the original.
import fs from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { archiveContents } from '../../support/archive-contents';
import { jamOf } from '../../support/archives';
import { readFiles, renameInCase, writeFiles } from '../../support/folders';
import { latin1, PACKED, RACERS_GAME, SURFACES, surfaces, writePackage } from '../../support/mods';
import { scratch } from '../../support/scratch';
import { startWorkbench, upload } from '../../support/workbench';

const MODS = {
  road: { [SURFACES]: surfaces({ road: 1 }), 'added.tun': 'of the mod' },
  tunes: { [SURFACES]: surfaces({ sand: 2 }), 'theme.tun': 'of the mod' },
};
const GAME_FILES = ['LEGO.JAM', 'theme.tun', 'added.tun'];
const EXPORTS = ['map.png', 'GAMEDATA/table.csv', 'LEGO-mod.JAM', 'mine.zip'];

const step = (kind: string, names: string[]) =>
  fc.record({ kind: fc.constant(kind), name: fc.constantFrom(...names) });

const steps = fc.array(
  fc.oneof(
    step('edit', GAME_FILES),
    step('renameInApp', ['theme.tun', 'added.tun']),
    step('install', Object.keys(MODS)),
    step('uninstall', Object.keys(MODS)),
    step('export', EXPORTS),
    step('output', GAME_FILES),
    step('changeOutside', [...GAME_FILES, 'map.png']),
    step('renameOutside', ['theme.tun', 'added.tun', 'mine.zip']),
    step('changeCase', GAME_FILES),
    step('loseRecord', ['originals.json']),
    step('restore', ['']),
  ),
  { minLength: 8, maxLength: 20, size: 'max' },
);

/** By paths in upper case, as Windows would see them. */
function filesIn(game: string): Map<string, string> {
  const files = Object.entries(readFiles(game)).filter(([path]) => !path.endsWith('/'));
  const byPath = new Map(files.map(([path, content]) => [path.toUpperCase(), content]));
  expect(byPath.size, 'no two names differ only in case').toBe(files.length);
  return byPath;
}

class Modder {
  readonly game = scratch(RACERS_GAME);
  /** What Restore must give, the user's own files included. */
  readonly original = filesIn(this.game);
  /** The files that Brickyard has left unlike their original. */
  readonly changed = new Set<string>();
  /** Contents that no project and no package holds. */
  readonly made = new Set(this.original.values());
  #count = 0;

  constructor(
    private readonly bench,
    private readonly packages: Record<string, string>,
  ) {}

  async edit(name: string) {
    const [path, text] = [this.#spelled(name), `edit ${++this.#count}`];
    if (name === 'LEGO.JAM') await this.bench.write(`${path}/GAMEDATA/A.DAT`, text);
    else await this.bench.edit('upload', { folder: '', files: upload({ [path]: text }) });
    await this.#apply();
  }

  async renameInApp(name: string) {
    const path = this.#spelled(name);
    if (!(await this.bench.paths()).includes(path)) return;
    await this.bench.edit('rename', { path, name: `renamed${++this.#count}.tun` });
    await this.#apply();
  }

  install = (name: string) => this.#changeMods({ kind: 'install', from: this.packages[name] });

  async uninstall(name: string) {
    if ((await this.bench.call('mods')).mods.some((mod) => mod.name === name))
      await this.#changeMods({ kind: 'uninstall', name });
  }

  async export(name: string) {
    const to = join(this.game, name);
    const details = { name: `mine${++this.#count}`, version: '1.0.0', author: '', description: '' };
    if (name === 'mine.zip') {
      const problems = await this.bench.refusal('exportMod', { to, details });
      if (problems) return expect(problems).toMatchObject([{ code: 'empty-mod' }]);
      expect(Object.keys(archiveContents(to)).filter((path) => /\.(png|csv|zip|jam)$/i.test(path))).toEqual(
        [],
      );
    } else if (name === 'LEGO-mod.JAM') {
      await this.bench.call('exportArchive', { path: this.#spelled('LEGO.JAM'), to });
    } else {
      await this.bench.call('saveFile', { to, bytes: Buffer.from(details.name) });
    }
    this.original.set(name.toUpperCase(), fs.readFileSync(to, 'latin1'));
    this.made.add(fs.readFileSync(to, 'latin1'));
    expect((await this.bench.changes()).filter((change) => change.includes(name))).toEqual([]);
  }

  async output(name: string) {
    const bytes = this.#fresh(name);
    await this.#changing(() =>
      this.bench.call('saveFile', { to: join(this.game, this.#spelled(name)), bytes }),
    );
    this.made.add(latin1(bytes));
  }

  changeOutside(name: string) {
    const bytes = this.#fresh(name);
    // The user's own doing.
    this.made.delete(filesIn(this.game).get(name.toUpperCase()));
    writeFiles(this.game, { [this.#spelled(name)]: bytes });
    this.made.add(latin1(bytes));
    if (!this.changed.has(name.toUpperCase())) this.original.set(name.toUpperCase(), latin1(bytes));
  }

  renameOutside(name: string) {
    const [content, to] = [filesIn(this.game).get(name.toUpperCase()), `OWN${++this.#count}.DAT`];
    if (content === undefined) return;
    fs.renameSync(join(this.game, this.#spelled(name)), join(this.game, to));
    this.original.set(to, content);
    this.made.add(content);
    if (!this.changed.has(name.toUpperCase())) this.original.delete(name.toUpperCase());
  }

  changeCase(name: string) {
    const from = this.#spelled(name);
    const to = from === from.toUpperCase() ? from.toLowerCase() : from.toUpperCase();
    if (fs.existsSync(join(this.game, from))) renameInCase(join(this.game, from), join(this.game, to));
  }

  loseRecord(name: string) {
    fs.rmSync(join(this.game, '.brickyard', name), { force: true });
  }

  async restore() {
    await this.bench.call('restore');
    this.changed.clear();
    expect(filesIn(this.game)).toEqual(this.original);
  }

  expectNothingLost() {
    const kept = [join(this.game, '.brickyard'), join(this.bench.home, 'replaced')].filter(fs.existsSync);
    const found = new Set([this.game, ...kept].flatMap((folder) => Object.values(readFiles(folder))));
    expect([...this.made].filter((content) => !found.has(content))).toEqual([]);
  }

  #fresh(name: string): Uint8Array {
    const text = `made ${this.game} ${++this.#count}`;
    return name === 'LEGO.JAM' ? jamOf({ ...PACKED, 'GAMEDATA/B.DAT': text }) : Buffer.from(text);
  }

  #spelled(name: string): string {
    return fs.readdirSync(this.game).find((each) => each.toUpperCase() === name.toUpperCase()) ?? name;
  }

  async #apply() {
    const { changes } = await this.bench.state();
    await this.bench.call('keepMine', {
      paths: changes.filter((each) => each.conflict).map(({ path }) => path),
    });
    await this.#changing(() => this.bench.call('apply'));
  }

  #changeMods(change: object) {
    return this.#changing(() => this.bench.call('changeMods', { change, winners: {} }));
  }

  async #changing(work: () => Promise<unknown>) {
    const before = filesIn(this.game);
    await work();
    const after = filesIn(this.game);
    for (const path of new Set([...before.keys(), ...after.keys()])) {
      if (before.get(path) === after.get(path)) continue;
      if (after.get(path) === this.original.get(path)) this.changed.delete(path);
      else this.changed.add(path);
    }
  }
}

test('whatever is exported, changed outside, renamed, installed and applied, nothing is lost and Restore gives the original', async () => {
  const shelf = scratch();
  const packages = Object.fromEntries(
    Object.entries(MODS).map(([name, files]) => [name, writePackage(shelf, name, files)]),
  );
  const bench = startWorkbench();
  const law = fc.asyncProperty(steps, async (run) => {
    const modder = new Modder(bench, packages);
    await bench.open(modder.game);
    for (const { kind, name } of [...run, { kind: 'restore' }]) {
      await modder[kind](name);
      await bench.call('refresh');
      modder.expectNothingLost();
    }
  });
  await fc.assert(law, { numRuns: Number(process.env.BRICKYARD_RUNS ?? 25) });
}, 3_600_000);
