// `npm run demo`: writes the demo's generated files into resources/demo.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { battlefieldFiles, levelWithoutBots } from './battlefield';
import { carFiles, spareLiveries } from './cars';
import { commonFiles } from './common';
import type { DemoFiles } from './files';
import { menuFiles } from './menus';
import { millFiles } from './mill';
import { replayFiles } from './replays';
import { seasonFiles } from './season';
import { trackFiles } from './track';

const DEMO = join(import.meta.dirname, '../../resources/demo');
const TRACK = 'LEGO.JAM/GAMEDATA/KILN';

/** By their paths in the demo. */
export function generatedFiles(): DemoFiles {
  const folders = {
    [TRACK]: trackFiles(),
    'LEGO.JAM/GAMEDATA/MILL': millFiles(),
    'LEGO.JAM/GAMEDATA/COMMON': { ...carFiles(), ...commonFiles() },
    'LEGO.JAM': menuFiles(),
    Replays: replayFiles(),
    'Replays/Season': seasonFiles(),
    'Brick_Quarry/server.zip': battlefieldFiles({ hasGate: true }),
    'Old_Quarry/server.zip': levelWithoutBots(),
    Paint: spareLiveries(),
  };
  return Object.fromEntries(
    Object.entries(folders).flatMap(([folder, files]) =>
      Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]),
    ),
  );
}

export function main(): void {
  const files = generatedFiles();
  // Which files a track has depends on its design, so those of the last build may not all be replaced.
  fs.rmSync(join(DEMO, TRACK), { recursive: true, force: true });
  for (const [path, bytes] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(DEMO, path)), { recursive: true });
    fs.writeFileSync(join(DEMO, path), bytes);
  }
}
