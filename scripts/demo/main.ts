// `npm run demo`: writes the demo's generated files into resources/demo.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { battlefieldFiles } from './battlefield';
import { carFiles } from './cars';
import { courseFiles } from './course';
import { menuFiles } from './menus';
import { withRace } from './race';
import { replayFiles } from './replays';
import { sceneryFiles } from './scenery';
import { soundFiles } from './sounds';
import { textureFiles } from './textures';

const DEMO = join(import.meta.dirname, '../../resources/demo');

export function main(): void {
  const folders = {
    'LEGO.JAM/GAMEDATA/KILN': {
      ...textureFiles(),
      ...soundFiles(),
      ...sceneryFiles(),
      ...withRace(courseFiles()),
    },
    'LEGO.JAM/GAMEDATA/COMMON': carFiles(),
    'LEGO.JAM': menuFiles(),
    Replays: replayFiles(),
    'Brick_Quarry/server.zip': battlefieldFiles({ hasGate: true }),
  };
  for (const [folder, files] of Object.entries(folders)) {
    for (const [path, bytes] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(DEMO, folder, path)), { recursive: true });
      fs.writeFileSync(join(DEMO, folder, path), bytes);
    }
  }
}
