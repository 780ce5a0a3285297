// The demo's track, built from kiln.track.json as the designer would build it.
import fs from 'node:fs';
import { join } from 'node:path';
import { encodeLatin1 } from '../../core/binary/latin1';
import { buildTrack, planDesign } from '../../core/games/racers/design/build/build';
import { readDonor } from '../../core/games/racers/design/build/donor';
import { readDesign } from '../../core/games/racers/design/design-file';
import { writeLsb } from '../../core/games/racers/design/caption';
import { writeTokens } from '../../core/games/racers/tokens/entries';
import { refuseAll } from '../../core/problem';
import { NO_PROGRESS } from '../../core/progress';
import { filesOf } from '../../core/source/tree-files';
import { SHARED_KEYS } from './common';
import type { DemoFiles } from './files';
import { TRACK_CAPTION } from './menus';
import { ovenFiles } from './oven';

const DESIGN = 'kiln.track.json';

/** A plain text for the first edit. The game has no such file. */
const NOTES = `; Past the ovens, over the bridge and round the mill.

Name     Kiln Run
Laps     3
Road     NTROAD.BMP
Walls    NTWALL.BMP
`;

const folderOf = (contents: DemoFiles) => ({
  files: filesOf(Object.keys(contents), (path) => contents[path]),
  path: '',
});

export function trackFiles(): DemoFiles {
  const { design, problems } = readDesign(DESIGN, fs.readFileSync(join(import.meta.dirname, DESIGN)));
  const oven = ovenFiles();
  const own = folderOf(oven);
  // The demo has no other track to be the donor. Once it is built, this one is its own.
  const donor = readDonor(
    folderOf({
      'KILN.RAB': writeTokens(`k_35 "" { ${SHARED_KEYS} }`),
      'LOADSCRN.LSB': writeLsb(TRACK_CAPTION),
    }),
  );
  const plan = planDesign(design, { file: DESIGN, own, tracks: folderOf({}) });
  const build = buildTrack(plan, { ...own, name: 'KILN', donor }, NO_PROGRESS);
  // Even a warning would greet each user who opens the design.
  refuseAll([...problems, ...build.problems]);
  const built = [...build.changes].flatMap(([name, bytes]) => (bytes ? [[name, bytes] as const] : []));
  return { ...oven, ...Object.fromEntries(built), 'TRACK.TXT': encodeLatin1(NOTES.replaceAll('\n', '\r\n')) };
}
