// What the level editor loads: the level, and what its script asks of the map.
import { memoizeByFiles } from '../../../file-snapshot';
import type { Files } from '../../../files';
import { scriptOf, sourcesOf } from '../checklist/goal';
import { type Mission, missionOf } from '../mission/mission';
import { firstDifference } from '../nerp/bytecode';
import type { Compilation } from '../nerp/compile';
import { type PointerUse, pointerUsesOf } from '../nerp/pointer-uses';
import { loadScript } from '../nerp/script-files';

export interface LevelScript {
  /** The file to open, which is its source if there is one. */
  readonly path: string;
  readonly script: Compilation;
  readonly uses: readonly PointerUse[];
}

export interface OpenLevel {
  readonly mission: Mission;
  readonly script?: LevelScript;
}

/** The source gives the lines, so it is preferred to the bytecode that it compiles to. */
export function levelScriptOf(mission: Mission): LevelScript | undefined {
  const program = scriptOf(mission);
  if (!program) return undefined;
  const sources = sourcesOf(mission).flatMap((path) => {
    const bytes = mission.files.read(path);
    return bytes ? [loadScript(mission.files, path, bytes)] : [];
  });
  const isCurrent = (source: Compilation): boolean =>
    source.errors.length === 0 && firstDifference(source.program, program.program) === undefined;
  const script = program.map ? program : (sources.find(isCurrent) ?? program);
  return { path: script.name, script, uses: pointerUsesOf(script) };
}

/** The script is compiled again only when its files have changed, and not after every stroke. */
export function levelOpener(isEdited: (path: string) => boolean): (files: Files, path: string) => OpenLevel {
  let last: { key: string; scriptIn: (files: Files) => LevelScript | undefined } | undefined;
  return (files, path) => {
    const mission = missionOf(files, path, isEdited);
    const sources = sourcesOf(mission).map((source) => [source, mission.game?.isEdited(source)]);
    const key = JSON.stringify([mission.paths.get('NERPFile'), sources]);
    if (last?.key !== key)
      last = { key, scriptIn: memoizeByFiles((own) => levelScriptOf({ ...mission, files: own })) };
    return { mission, script: last.scriptIn(files) };
  };
}
