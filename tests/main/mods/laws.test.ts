import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeMods, listMods, previewMods } from '../../../main/mods/manage';
import { jamOf } from '../../support/archives';
import { RACERS_INSTALL, readFiles } from '../../support/folders';
import { PACKED, RACERS_GAME, SURFACES, surfaces, TITLES, titles, writePackage } from '../../support/mods';
import { scratch } from '../../support/scratch';
import { withTools } from '../../support/tools';

const MODS = {
  road: { [SURFACES]: surfaces({ road: 1 }), 'GAMEDATA/NEW/A.DAT': 'road' },
  sand: { [SURFACES]: surfaces({ sand: 2 }), 'theme.tun': 'sand' },
  clash: { [SURFACES]: surfaces({ road: 3 }), 'gamedata/new/a.dat': 'clash', 'added.tun': 'clash' },
  words: { [TITLES]: titles('OVEN', 'DUNES'), 'GAMEDATA/A.DAT': '\0a' },
  deleter: { 'MENUDATA/B.DAT': 'b' },
};
const DELETES = {
  brickyard: { version: 1, files: [{ path: 'GAMEDATA/A.DAT', home: 'jam', deleted: true }] },
};

const steps = fc.array(
  fc.record({
    kind: fc.constantFrom('install', 'install', 'uninstall', 'switch', 'move'),
    name: fc.constantFrom(...Object.keys(MODS)),
    enabled: fc.boolean(),
    to: fc.nat(4),
  }),
  { minLength: 4, maxLength: 14 },
);

/** The later mod wins, as it would unasked. */
function change(folder: string, wanted) {
  const { overlaps } = withTools((tools) => previewMods({ folder, change: wanted }, tools));
  const winners = Object.fromEntries(overlaps.map(({ path, mods }) => [path, mods.at(-1)]));
  withTools((tools) => changeMods({ folder, change: wanted, winners }, tools));
}

test.each([
  ['an archive', RACERS_GAME],
  ['loose files', { ...RACERS_INSTALL, ...PACKED, 'LEGO.JAM': jamOf({}) }],
])('with %s, any run of changes ends at the original once every mod is gone', async (_kind, files) => {
  const shelf = scratch();
  const packages = Object.fromEntries(
    Object.entries(MODS).map(([name, held]) => [
      name,
      writePackage(shelf, name, held, name === 'deleter' ? DELETES : {}),
    ]),
  );
  const law = fc.property(steps, (run) => {
    const game = scratch(files);
    const before = readFiles(game);
    for (const step of run) {
      if (step.kind === 'install') change(game, { kind: 'install', from: packages[step.name] });
      else if (listMods(game).mods.some(({ name }) => name === step.name)) change(game, step);
    }
    for (const { name } of listMods(game).mods) change(game, { kind: 'uninstall', name });
    expect(readFiles(game)).toEqual(before);
  });
  await fc.assert(law, { numRuns: 20 });
});
