// The checklist for a config, an object list or an event table that is being typed.
import { encodeLatin1 } from '../../../binary/latin1';
import { type Files, withContents } from '../../../files';
import { ignoreRefusal, type Problem } from '../../../problem';
import { changedSpan, decodeGameText } from '../../../text/text';
import type { ConfigFile } from '../config';
import { levelsIn, RaidersGame } from '../game';
import { checkMenu } from '../menu/menu-checks';
import { loadMission, missionOf } from '../mission/mission';
import { checkMission } from './checklist';
import { checkBlock } from './file-checks';
import type { Finding } from './finding';
import { isAbsent } from './game-checks';
import { scriptOf } from './goal';

/** Each fix is worked out beforehand, which means reading the text again. */
const MAX_FIXES = 10;

/** Only a fix that changes nothing but this text can be offered in it. */
function inText({ path, text }: ConfigFile, findings: readonly Finding[]): Problem[] {
  return findings
    .filter(({ problem }) => problem.file === path)
    .map(({ problem, fix }, index) => {
      const edit = index < MAX_FIXES ? ignoreRefusal(() => fix?.edit()) : undefined;
      const bytes = edit?.files.size === 1 ? edit.files.get(path) : undefined;
      return {
        ...problem,
        fix: bytes && fix && { label: fix.label, ...changedSpan(text, decodeGameText(bytes).text) },
      };
    });
}

const withTyped = (files: Files, { path, text }: ConfigFile): Files =>
  withContents(files, new Map([[path, encodeLatin1(text)]]));

/** The mission tree and each level's block. `names` need have no contents, since no level is read. */
export function checkTypedConfig(names: Files, typed: ConfigFile): Problem[] {
  const game = RaidersGame.around(withTyped(names, typed), typed.path, (path) => path === typed.path);
  const config = game?.config();
  if (!game || config?.path !== typed.path) return [];
  const findings = levelsIn(config).flatMap((entry) =>
    checkBlock(loadMission(game, entry), !isAbsent(game, entry)),
  );
  return [...checkMenu(config), ...inText(typed, findings)];
}

/** What the checklist finds in an object list or an event table, within its level. */
export function checkTypedPart(
  files: Files,
  typed: ConfigFile,
  isEdited: (path: string) => boolean,
): Problem[] {
  const mission = missionOf(withTyped(files, typed), typed.path, isEdited);
  return inText(typed, checkMission(mission, scriptOf(mission)));
}
