// The texts of a replay that a query searches.
import { fileNameOf } from '../replay/file-names';
import type { PlayerSummary, Summary } from './library';
import { normalise, TEXT_KEYS, type TextKey } from './query-terms';

/** The list shows a computer player as CPU, whatever the file calls it. */
function namesOf(players: readonly PlayerSummary[]): string[] {
  const names = players.map(({ name, tag }) => `${name} ${tag}`);
  if (players.some(({ human }) => !human)) names.push('CPU');
  return names;
}

const TEXTS: Readonly<Record<TextKey, (replay: Summary) => string[]>> = {
  player: ({ players }) => namesOf(players),
  winner: ({ players }) => namesOf(players.filter(({ won }) => won)),
  character: ({ players }) => players.map(({ character }) => character),
  stage: ({ stage }) => [stage],
  title: ({ title, description }) => [title, description],
  type: ({ type }) => [type],
  file: ({ path }) => [fileNameOf(path)],
};

/** A winner is one of the players, and need not be searched twice. */
const EVERY_FIELD = TEXT_KEYS.filter((key) => key !== 'winner').map((key) => TEXTS[key]);

export type Test = (replay: Summary) => boolean;

const fieldsFor = (key: TextKey | undefined): typeof EVERY_FIELD => (key ? [TEXTS[key]] : EVERY_FIELD);

/** Without a key, the value may be in any field. */
export function textTest(key: TextKey | undefined, value: string, needed = 1): Test {
  const contains = (text: string): boolean => normalise(text).includes(value);
  const fields = fieldsFor(key);
  return (replay) => fields.some((textsOf) => textsOf(replay).filter(contains).length >= needed);
}

/** Like `textTest`, but matches whole words only: "up" is not found in "Kiln Cup". */
export function wordsTest(key: TextKey | undefined, words: string): Test {
  const padWords = (text: string): string => ` ${text} `.replace(/[^\p{L}\p{N}]+/gu, ' ');
  const contains = (text: string): boolean => padWords(normalise(text)).includes(padWords(words));
  const fields = fieldsFor(key);
  return (replay) => fields.some((textsOf) => textsOf(replay).some(contains));
}
