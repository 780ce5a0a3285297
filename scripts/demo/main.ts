// `npm run demo`: writes the demo's made-up LEGO Racers files, which are binary, into resources/demo.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { courseFiles } from './course';
import { menuFiles } from './menus';
import { withRace } from './race';
import { soundFiles } from './sounds';
import { textureFiles } from './textures';

const ARCHIVE = join(import.meta.dirname, '../../resources/demo/LEGO.JAM');

export function main(): void {
  const track = Object.entries({ ...textureFiles(), ...soundFiles(), ...withRace(courseFiles()) }).map(
    ([name, bytes]) => [`GAMEDATA/KILN/${name}`, bytes] as const,
  );
  for (const [path, bytes] of [...track, ...Object.entries(menuFiles())]) {
    fs.mkdirSync(dirname(join(ARCHIVE, path)), { recursive: true });
    fs.writeFileSync(join(ARCHIVE, path), bytes);
  }
}
