// The demo's game, with edits laid over it.
import fs from 'node:fs';
import { join } from 'node:path';
import { checkMission } from '../../../../../core/games/raiders/checklist/checklist';
import { scriptOf } from '../../../../../core/games/raiders/checklist/goal';
import { loadMission } from '../../../../../core/games/raiders/mission/mission';
import {
  createMission,
  type MissionOptions,
} from '../../../../../core/games/raiders/new-mission/new-mission';
import type { FilesEdit } from '../../../../../core/formats/loader';
import { ROOT } from '../../../../support/folders';
import { type Contents, gameIn } from '../../../../support/raiders';

export const CONFIG = 'Data/Lego.cfg';
export const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');

export function demoGame(editConfig = (text: string) => text): Contents {
  const text = fs.readFileSync(join(ROOT, 'resources/demo', CONFIG), 'latin1');
  return new Map([[CONFIG, Buffer.from(editConfig(text.replaceAll('\r\n', '\n')), 'latin1')]]);
}

export const withEdit = (contents: Contents, { files }: FilesEdit): Contents =>
  new Map([...contents, ...files]);

export function missionIn(contents: Contents, name: string) {
  const game = gameIn(contents);
  return loadMission(
    game,
    game.levels().find((level) => level.name === name),
  );
}

export function make(contents: Contents, options: Partial<MissionOptions> = {}) {
  const edit = createMission(gameIn(contents), {
    name: 'Mine',
    content: { size: { width: 12, height: 12 }, goal: 5 },
    placement: { kind: 'open', screen: 'missions' },
    ...options,
  });
  const after = withEdit(contents, edit);
  return { edit, after, mission: missionIn(after, edit.name) };
}

export const findingsOf = (mission) =>
  checkMission(mission, scriptOf(mission)).map(({ problem }) => problem.code);
