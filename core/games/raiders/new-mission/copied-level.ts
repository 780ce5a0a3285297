// A duplicate of a level, which shares no file that the editors change with its original.
import { note, refuseAll } from '../../../problem';
import { checkBlock } from '../checklist/file-checks';
import { withoutFixes } from '../checklist/finding';
import { placeOfKey } from '../checklist/finding';
import { isBlock, lookUp, parseConfigText, type Property, valueAt } from '../config';
import {
  addEntries,
  endOf,
  type KeyPath,
  removeKey,
  replaceSpan,
  replaceValue,
  setValue,
} from '../config-edits';
import type { LevelEntry, RaidersGame } from '../game';
import { PLACE_KEYS } from '../menu/menu-edits';
import { FILE_KEYS, fileNamedBy, loadMission, pathsOf, REQUIRED_FILE_KEYS } from '../mission/mission';
import { newTextFile } from '../mission/saving';
import { copyOfBriefing, formatBriefing } from '../settings/briefing';
import { storedTitle } from '../settings/game-text';
import { copyScript } from './copied-script';
import { fileNameFor, gamePathFor, type LevelDraft } from './level-draft';

const blockIn = (text: string, name: string): Property | undefined =>
  lookUp(parseConfigText(text), 'Levels', name)[0];

const keyPathsIn = ({ children }: Property): KeyPath[] =>
  children.flatMap((child) =>
    isBlock(child) ? keyPathsIn(child).map((path) => [child.key, ...path]) : [[child.key]],
  );

/** A config that holds only the level's block, under the new name, with its comments. */
function blockAlone(original: LevelEntry, name: string): string {
  const { text, properties } = original.config;
  const blocks = lookUp(properties, 'Levels', original.name).filter(isBlock);
  const [largest] = blocks.toSorted((a, b) => b.children.length - a.children.length);
  const body = largest ? text.slice(largest.keyAt + largest.key.length, endOf(text, largest)) : ' { }';
  const indent =
    /[ \t]*$/.exec(text.slice(text.lastIndexOf('\n', largest?.keyAt) + 1, largest?.keyAt))?.[0] ?? '';
  let alone = `Lego* { Levels {\n${indent}${name}${body}\n} }`;
  // The game reads blocks of one name together, so another one may add to this one or override it.
  for (const path of blocks.filter((block) => block !== largest).flatMap(keyPathsIn)) {
    const value = original.value(...path) ?? '';
    if (valueAt(parseConfigText(alone), 'Levels', name, ...path) !== value)
      alone = setValue(alone, ['Levels', name, ...path], value);
  }
  return alone;
}

/** Changes every copy of the key, so that none leads back to the original's file. */
function withFile(text: string, name: string, key: string, suffix: string): string {
  const [path, value] = [['Levels', name, key], gamePathFor(name, key) + suffix];
  const copies = lookUp(parseConfigText(text), ...path).sort((a, b) => b.keyAt - a.keyAt);
  return copies.length === 0
    ? setValue(text, path, value)
    : copies.reduce((result, copy) => replaceValue(result, copy, value), text);
}

const hasRequiredFiles = (paths: ReadonlyMap<string, string>): boolean =>
  REQUIRED_FILE_KEYS.every((key) => paths.has(key));

export const copyableLevels = (game: RaidersGame): LevelEntry[] =>
  game.levels().filter((level) => hasRequiredFiles(pathsOf(game, level)));

export function copiedLevel(
  game: RaidersGame,
  original: LevelEntry,
  name: string,
  title: string,
): LevelDraft {
  const mission = loadMission(game, original);
  if (!hasRequiredFiles(mission.paths))
    refuseAll(withoutFixes(checkBlock(mission).filter(({ row }) => row === 1)));
  const { files, notes } = copyScript(mission, fileNameFor(name, 'NERPFile'));
  const briefing = copyOfBriefing(mission, name) ?? newTextFile(formatBriefing(name, { Objective: title }));
  let alone = setValue(blockAlone(original, name), ['Levels', name, 'FullName'], storedTitle(title));
  for (const key of PLACE_KEYS) alone = removeKey(alone, ['Levels', name, key]);

  for (const key of FILE_KEYS) {
    const [own, path, named] = [fileNameFor(name, key), mission.paths.get(key), fileNamedBy(original, key)];
    const bytes =
      key === 'ObjectiveText'
        ? briefing
        : (files.get(own) ?? (path === undefined ? undefined : game.files.read(path)));
    if (bytes) {
      files.set(own, bytes);
      alone = withFile(alone, name, key, original.value(key)?.slice(named?.length) ?? '');
    } else if (named !== undefined) {
      alone = removeKey(alone, ['Levels', name, key]);
      const message = `The ${key} of ${original.name}, ${named}, is not in the game, so the copy has no such key.`;
      notes.push(note({ code: 'file-not-copied', ...placeOfKey(original, key), message, remedy: '' }));
    }
  }

  const copy = blockIn(alone, name);
  function addBlock(text: string): string {
    const withEmpty = addEntries(text, ['Levels'], [[name, []]]);
    const empty = blockIn(withEmpty, name);
    if (!empty || !copy) throw new Error(`The block of ${name} was not added.`);
    return replaceSpan(
      withEmpty,
      empty.keyAt,
      endOf(withEmpty, empty),
      alone.slice(copy.keyAt, endOf(alone, copy)),
    );
  }
  return { files, addBlock, notes };
}
