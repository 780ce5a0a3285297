// What a level's script asks of the player.
import { withExtension } from '../../../paths';
import { numberOf } from '../config';
import { fileNamedBy, type Mission } from '../mission/mission';
import { functionIn, KIND, kindOf, operandOf, OPERATOR, operatorIn, type Program } from '../nerp/bytecode';
import type { Compilation } from '../nerp/compile';
import { SOURCE_EXTENSIONS } from '../nerp/names';
import { compilesTo, loadScript, sourcesBeside } from '../nerp/script-files';

/** The sources of a level's script, in every layer of the game. */
export function sourcesOf({ game, entry, files, paths }: Mission): string[] {
  const [named, built] = [entry && fileNamedBy(entry, 'NERPFile'), paths.get('NERPFile')];
  if (game && named !== undefined)
    return SOURCE_EXTENSIONS.flatMap((extension) => game.copyToEdit(withExtension(named, extension)) ?? []);
  return built === undefined ? [] : sourcesBeside(files, built).flatMap((path) => path ?? []);
}

/** The program that the game will run after Apply: an edited source that compiles, or else the bytecode. */
export function scriptOf(mission: Mission): Compilation | undefined {
  const { files, game, paths } = mission;
  const edited = sourcesOf(mission).filter((path) => game?.isEdited(path));
  for (const path of [...edited, paths.get('NERPFile') ?? []].flat()) {
    const bytes = files.read(path);
    const script = bytes && loadScript(files, path, bytes);
    if (script?.errors.length === 0) return script;
  }
  return undefined;
}

/** The source gives the lines, so it is preferred to the bytecode that it compiles to. */
export function readableScriptOf(mission: Mission): Compilation | undefined {
  const script = scriptOf(mission);
  if (!script || script.map) return script;
  const sources = sourcesOf(mission).flatMap((path) => {
    const bytes = mission.files.read(path);
    return bytes ? [loadScript(mission.files, path, bytes)] : [];
  });
  return sources.find((source) => compilesTo(source, script.program)) ?? script;
}

export interface Goal {
  readonly crystals: number;
  /** The word of the program that has the number. */
  readonly index: number;
}

/** The fewest stored crystals that complete the level by a plain test, if the script has one. */
export function goalOf({ words }: Program): Goal | undefined {
  const indices = [...words.keys()].filter((index) => operatorIn(words[index]) !== OPERATOR.then);
  const goals = indices.flatMap((first, position): Goal[] => {
    if (functionIn(words[first])?.name !== 'GetCrystalsCurrentlyStored') return [];
    const [comparison = -1, index = -1, action = -1] = indices.slice(position + 1, position + 4);
    const [operator = -1, constant = 0] = [operatorIn(words[comparison]), words[index]];
    const isTest = ([OPERATOR.above, OPERATOR.atLeast, OPERATOR.equal] as number[]).includes(operator);
    if (
      !isTest ||
      kindOf(constant) !== KIND.constant ||
      functionIn(words[action])?.name !== 'SetLevelCompleted'
    )
      return [];
    return [{ crystals: operandOf(constant) + Number(operator === OPERATOR.above), index }];
  });
  return goals.sort((a, b) => a.crystals - b.crystals)[0];
}

/** The number of crystals that the score is measured against. */
export const quotaOf = ({ entry }: Mission): number | undefined =>
  Math.trunc(numberOf(entry?.value('Reward', 'Quota', 'Crystals'))) || undefined;

/** These can bring crystals into a level, or open rock that the player cannot. */
export const SCRIPT_HELP = ['AddPoweredCrystals', 'SetTutorialCrystals', 'SetTutorialBlockIsGround'];

export const callsAny = ({ words }: Program, ...names: string[]): boolean =>
  words.some((word) => names.includes(functionIn(word)?.name ?? ''));
