// Completes the filter or the value that is being typed in a replay query.
import { distinct } from '../../../lists';
import { memoize } from '../../../memoize';
import { compareText } from '../../../paths';
import { BUTTONS } from '../replay/buttons';
import type { Summary } from './library';
import { namesAndTagsIn, RESULTS } from './me';
import { ANY_KEY, type Key, normalise, quote } from './query-terms';

const MAX_COMPLETIONS = 8;

const KEY_MEANINGS: Readonly<Record<Key, string>> = {
  me: 'Your matches, or those of a name',
  as: 'Your character',
  against: "Your opponent's character",
  vs: 'Your opponent',
  result: 'Your win or loss',
  length: 'How long the match took',
  player: 'Any player',
  character: "Any player's character",
  winner: 'Who won',
  stage: 'The stage',
  date: 'When it was played',
  input: 'Presses, in order',
  within: 'Frames between those presses',
  type: 'Local, online or ranked',
  version: "The game's version",
  players: 'How many played',
  starred: 'Starred in the game',
  title: 'Title or description',
  file: "The file's name",
};

/** Commonest first. */
function countValues(values: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const value of values) if (value !== '') counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, m], [b, n]) => n - m || compareText(a, b)).map(([value]) => value);
}

/** The values that each filter can take in this library, commonest first. */
export const valuesIn = memoize((replays: readonly Summary[]): Partial<Record<Key, readonly string[]>> => {
  const names = namesAndTagsIn(replays).map(({ name }) => name);
  const withCpu = distinct([...names, 'CPU']);
  const characters = countValues(replays.flatMap(({ players }) => players.map(({ character }) => character)));
  return {
    me: names,
    vs: withCpu,
    player: withCpu,
    winner: names,
    as: characters,
    against: characters,
    character: characters,
    stage: countValues(replays.map(({ stage }) => stage)),
    type: countValues(replays.map(({ type }) => type)),
    version: countValues(replays.map(({ version }) => version)),
    date: countValues(replays.map(({ date }) => date.slice(0, 7)))
      .sort()
      .reverse(),
    result: RESULTS,
    length: ['<1m', '1m..3m', '>3m'],
    starred: ['yes', 'no'],
    input: ['wavedash', ...BUTTONS.map(({ name }) => name)],
  };
});

/** These values are syntax, which quotes would only clutter. */
const UNQUOTED: readonly Key[] = ['date', 'length', 'starred'];

export interface Completion {
  readonly label: string;
  readonly detail?: string;
  /** The whole query once the completion is accepted, and the place of the cursor in it. */
  readonly text: string;
  readonly cursor: number;
}

/** The last filter before the cursor, and what has been typed of its value. */
const OPEN_FILTER = new RegExp(`^(|.*?\\s)(-?)(${ANY_KEY}): ?(?!.*\\s-?${ANY_KEY}:)"?([^"]*)$`, 'iu');

/** The same in "me as Cl". */
const OPEN_PHRASE = /^((?:.*\s)?me\s(?:.*\s)?)()(as|against|vs) ([^\s:"]*)$/i;

const normalisedValues = memoize((values: readonly string[]) => values.map(normalise));

/** Values that start with the text come first, then those that have it further on. */
function valuesContaining(values: readonly string[], typed: string): string[] {
  const [wanted, normalised] = [normalise(typed), normalisedValues(values)];
  if (normalised.includes(wanted)) return [];
  const starting = values.filter((_, index) => normalised[index]?.startsWith(wanted));
  const containing = values.filter((_, index) => (normalised[index]?.indexOf(wanted) ?? -1) > 0);
  return [...starting, ...containing].slice(0, MAX_COMPLETIONS);
}

export function completionsOf(
  query: string,
  cursor: number,
  replays: readonly Summary[],
  me: readonly string[] = [],
): Completion[] {
  const [before, after] = [query.slice(0, cursor), query.slice(cursor).replace(/^\S*/, '')];
  const completion = (label: string, start: string, detail?: string): Completion => ({
    label,
    detail,
    text: start + (start.endsWith(' ') ? after.trimStart() : after),
    cursor: start.length,
  });

  const [, head = '', sign = '', typedKey, typed = ''] =
    OPEN_PHRASE.exec(before) ?? OPEN_FILTER.exec(before) ?? [];
  const key = typedKey?.toLowerCase() as Key | undefined;
  if (key) {
    const [, steps = '', last = typed] = /^(.*[,+>])(.*)$/.exec(key === 'input' ? typed : '') ?? [];
    const candidates = valuesIn(replays)[key] ?? [];
    // `date:2024` and `version:1.2` are complete as they are, and Enter must not narrow them.
    const isWholePart = (value: string): boolean =>
      value.startsWith(typed) && /[-.]/.test(value.charAt(typed.length));
    if ((key === 'date' || key === 'version') && candidates.some(isWholePart)) return [];
    const values = valuesContaining(candidates, last).filter((value) =>
      key === 'vs' ? !me.includes(value) : !steps || value !== 'wavedash',
    );
    const written = (value: string): string => (UNQUOTED.includes(key) ? value : quote(value));
    if (values.length > 0 || !/\s/.test(typed))
      return values.map((value) =>
        completion(
          value,
          `${head}${sign}${key}${OPEN_PHRASE.test(before) ? ' ' : ':'}${steps}${written(value)} `,
        ),
      );
  }

  const [, start, word = ''] = /^(|.*\s)-?(\p{L}+)$/u.exec(before) ?? [];
  if (start === undefined || start.split('"').length % 2 === 0) return [];
  return Object.entries(KEY_MEANINGS)
    .filter(([name]) => name.startsWith(word.toLowerCase()))
    .map(([name, meaning]) => completion(`${name}:`, `${before.slice(0, -word.length)}${name}:`, meaning));
}
