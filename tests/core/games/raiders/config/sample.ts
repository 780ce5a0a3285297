import fs from 'node:fs';
import { join } from 'node:path';
import { readConfig } from '../../../../../core/games/raiders/config';
import { archiveContents } from '../../../../support/archive-contents';
import { corpusPath } from '../../../../support/corpus';

export const configOf = (text: string, path = 'Data/Lego.cfg') =>
  readConfig(path, Buffer.from(text, 'latin1'));

export const retailBytes = (): Buffer =>
  Buffer.from(archiveContents(corpusPath('rock-raiders/game/LegoRR1.wad'))['Lego.cfg'], 'latin1');

export function realFiles(): [string, Buffer][] {
  const top = corpusPath('rock-raiders');
  const names = fs
    .readdirSync(top, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(cfg|ol|ptl|ae)$/i.test(name));
  return [
    ['Lego.cfg', retailBytes()],
    ...names.map((name): [string, Buffer] => [name, fs.readFileSync(join(top, name))]),
  ];
}
