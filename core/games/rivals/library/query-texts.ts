// The texts of a replay that a query searches.
import { getOrInsert } from '../../../lists';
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
const EVERY_FIELD = TEXT_KEYS.filter((key) => key !== 'winner');

const cache = new WeakMap<Summary, Partial<Record<TextKey | 'any', string>>>();

/** The normalised texts of one field or of all, a line each. No value has a line end, so none can match across two. */
function textsOf(replay: Summary, key: TextKey | undefined): string {
  let known = cache.get(replay);
  if (!known) cache.set(replay, (known = {}));
  if (key) return (known[key] ??= TEXTS[key](replay).map(normalise).join('\n'));
  return (known.any ??= EVERY_FIELD.map((each) => textsOf(replay, each)).join('\n'));
}

/** Normalising takes far longer than searching, so doing it ahead keeps the first query as quick as the rest. */
export function prepareSearch(replays: readonly Summary[]): void {
  for (const replay of replays) textsOf(replay, undefined);
}

/** For the names and characters of a library, which repeat. */
export function cachedNormalise(): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => known.get(text) ?? getOrInsert(known, text, () => normalise(text));
}

export type Test = (replay: Summary) => boolean;

/** Without a key, the value may be in any field. `needed` is the number of texts that must contain it. */
export function textTest(key: TextKey | undefined, value: string, needed = 1): Test {
  const contains = (text: string): boolean => text.includes(value);
  return (replay) => {
    const texts = textsOf(replay, key);
    return contains(texts) && (needed === 1 || texts.split('\n').filter(contains).length >= needed);
  };
}

/** Like `textTest`, but matches whole words only: "up" is not found in "Kiln Cup". */
export function wordsTest(key: TextKey | undefined, words: string): Test {
  const padWords = (text: string): string => ` ${text} `.replace(/[^\p{L}\p{N}]+/gu, ' ');
  const wanted = padWords(words);
  const [firstWord = ''] = wanted.trim().split(' ');
  return (replay) => {
    const texts = textsOf(replay, key);
    return texts.includes(firstWord) && texts.split('\n').some((text) => padWords(text).includes(wanted));
  };
}
