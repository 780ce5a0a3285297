// The texts of a replay that a query searches.
import type { Contestant, Summary } from './library';
import { normalise, TEXT_KEYS, type TextKey } from './query-terms';

/** The list shows a computer player as CPU, whatever the file calls it. */
const namesOf = ({ name, tag, human }: Contestant): string[] => [`${name} ${tag}`, ...(human ? [] : ['CPU'])];

const TEXTS: Readonly<Record<TextKey, (replay: Summary) => string[]>> = {
  player: ({ players }) => players.flatMap(namesOf),
  winner: ({ players }) => players.filter(({ won }) => won).flatMap(namesOf),
  character: ({ players }) => players.map(({ character }) => character),
  stage: ({ stage }) => [stage],
  title: ({ title, description }) => [title, description],
  type: ({ type }) => [type],
  file: ({ path }) => [path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)],
};

const keysFor = (key: TextKey | undefined): readonly TextKey[] => (key ? [key] : TEXT_KEYS);

/** Without a key, the value may be in any field. */
export function textTest(key: TextKey | undefined, value: string, needed = 1): (replay: Summary) => boolean {
  const holds = (text: string): boolean => normalise(text).includes(value);
  return (replay) => keysFor(key).some((each) => TEXTS[each](replay).filter(holds).length >= needed);
}

/** As `textTest`, but "up" is not found in "Kiln Cup". */
export function wordsTest(key: TextKey | undefined, words: string): (replay: Summary) => boolean {
  const spaced = (text: string): string => ` ${text} `.replace(/[^\p{L}\p{N}]+/gu, ' ');
  const holds = (text: string): boolean => spaced(normalise(text)).includes(spaced(words));
  return (replay) => keysFor(key).some((each) => TEXTS[each](replay).some(holds));
}
