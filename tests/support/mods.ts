// A made-up game, and mods for it as other tools write them.
import fs from 'node:fs';
import { join } from 'node:path';
import { writeSrf } from '../../core/games/racers/strings/srf';
import { archiveContents } from './archive-contents';
import { jamOf } from './archives';
import { type Files, RACERS_INSTALL } from './folders';
import { tokenFile } from './tokens';
import { zipOf } from './zip-builder';

export const SURFACES = 'GAMEDATA/KILN/KILN.TMB';
export const TITLES = 'MENUDATA/ENGLISH/CIRCUIT.SRF';

export const surfaces = ({ road = 0.25, sand = 0.5 } = {}) =>
  tokenFile(`k_27 [2] { k_27 "road" { k_33 (float)${road} } k_27 "sand" { k_33 (float)${sand} } }`);

export const titles = (...strings: string[]) => writeSrf('A.SRF', strings);

export const PACKED = { [SURFACES]: surfaces(), [TITLES]: titles('KILN', 'DUNES'), 'GAMEDATA/A.DAT': '\0a' };

export const RACERS_GAME = { ...RACERS_INSTALL, 'LEGO.JAM': jamOf(PACKED), 'theme.tun': 'old tune' };

export const rpmPackage = (name: string, files: Files, more = {}) =>
  zipOf({
    'package.json': JSON.stringify({ name, version: '1.0.0', author: 'a', description: 'd', ...more }),
    ...files,
  });

/** Gives its path. */
export function writePackage(folder: string, name: string, files: Files, more = {}): string {
  fs.writeFileSync(join(folder, `${name}.zip`), rpmPackage(name, files, more));
  return join(folder, `${name}.zip`);
}

export const latin1 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('latin1');

export const inJam = (game: string) => archiveContents(join(game, 'LEGO.JAM'));
