// Gives "me as Clairen against Absa" the colons that make it a query.
import type { Summary } from './library';
import { nameKey } from './me';
import { textTest } from './query-texts';

const START = /(?<=^|[^:] )me (?:as|against|vs\.?) [^\s:]+/;
/** Text in quotes is matched only so that it is passed over. */
const WORDS = /"[^"]*"?|(?<=^|[^:] )(?:(me)(?= (?:as|against|vs\.?) [^:])|(as|against|vs)\.? (?!:))/g;

/** The words stay text if a replay has them, or has a player called Me. `text` is normalised. */
export function withColons(text: string, replays: readonly Summary[]): string {
  const [start] = START.exec(text) ?? [];
  if (start === undefined) return text;
  const [hasWords, mayHaveMe] = [textTest(undefined, start), textTest('player', 'me')];
  const isText = (replay: Summary): boolean =>
    hasWords(replay) || (mayHaveMe(replay) && replay.players.some(({ name }) => nameKey(name) === 'me'));
  if (replays.some(isText)) return text;
  let isSentence = false;
  return text.replace(WORDS, (typed, me?: string, key?: string) => {
    isSentence ||= me !== undefined;
    const filter = me ?? key;
    return isSentence && filter !== undefined ? `${filter}:` : typed;
  });
}
