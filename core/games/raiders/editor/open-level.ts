// What the level editor loads: the level, and what its script asks of the map.
import { memoizeByFiles } from '../../../file-snapshot';
import type { Files } from '../../../files';
import { sameItems } from '../../../lists';
import { parentOf } from '../../../paths';
import { readableScriptOf, sourcesOf } from '../checklist/goal';
import { type Mission, missionOf } from '../mission/mission';
import type { Compilation } from '../nerp/compile';
import { type PointerUse, pointerUsesOf } from '../nerp/pointer-uses';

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

export function levelScriptOf(mission: Mission): LevelScript | undefined {
  const script = readableScriptOf(mission);
  return script && { path: script.name, script, uses: pointerUsesOf(script) };
}

/** The script is compiled again only when its files have changed, and not after every stroke. */
function scriptLoader(): (mission: Mission) => LevelScript | undefined {
  let last: { key: string; scriptIn: (files: Files) => LevelScript | undefined } | undefined;
  return (mission) => {
    const sources = sourcesOf(mission).map((source) => [source, mission.game?.isEdited(source)]);
    const key = JSON.stringify([mission.paths.get('NERPFile'), sources]);
    if (last?.key !== key)
      last = { key, scriptIn: memoizeByFiles((files) => levelScriptOf({ ...mission, files })) };
    return last.scriptIn(mission.files);
  };
}

/** Gives the same level again while its files are the same, as they are when the project confirms a stroke. */
export function levelOpener(isEdited: (path: string) => boolean): (files: Files, path: string) => OpenLevel {
  const loadScriptOf = scriptLoader();
  let last: OpenLevel | undefined;
  return (files, path) => {
    const mission = missionOf(files, path, isEdited);
    const script = loadScriptOf(mission);
    if (!last || last.script !== script || !sameItems(inputsOf(last.mission), inputsOf(mission)))
      last = { mission, script };
    return last;
  };
}

/** Readers remember their results by the bytes, so these are the same objects for the same files. */
function inputsOf(mission: Mission): unknown[] {
  const { name, files, paths, entry, layerFiles, objectList, eventTable, messages, objectiveText, types } =
    mission;
  const neighbours = Array.from(paths.values(), (path) => files.list(parentOf(path)).toSorted());
  return [
    JSON.stringify([name, [...paths], neighbours, entry?.config.path, types.offered]),
    ...[entry?.config, objectList, eventTable].map((file) => file?.properties),
    ...Object.values(layerFiles).map((file) => file?.bytes),
    messages?.value,
    objectiveText?.value,
  ];
}
