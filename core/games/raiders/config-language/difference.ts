// How two versions of a config differ: key by key, and in a few words.
import { sameBytes } from '../../../binary/byte-source';
import { compareBytes } from '../../../compare/bytes';
import { type Compare, isLinesView, type KeyChange } from '../../../compare/comparison';
import { compareText, isTooLong } from '../../../compare/lines';
import { isReordered, sharedWith, weave } from '../../../compare/order';
import { distinct, sameItems } from '../../../lists';
import { extensionOf } from '../../../paths';
import { isError } from '../../../problem';
import { decodeText, looksLikeText } from '../../../text/text';
import { plural } from '../../../units';
import { type ConfigFile, configFrom, forEachToken, isBlock } from '../config';
import { isOrdered, kindOf } from './kinds';
import { formatPath, isTooDeep, type ReadKey, readKeys } from './read-keys';
import { checkConfigSyntax } from './syntax';

/** As an editor shows it, so that saving a config in another encoding changes none of its values. */
const decodeConfig = (path: string, bytes: Uint8Array): ConfigFile =>
  configFrom(path, decodeText(bytes).text);

const valueOf = ({ read }: ReadKey): string =>
  read.map((property) => (isBlock(property) ? '{ }' : property.value)).join(' ');

const namesIn = ({ read }: ReadKey): string[] =>
  read.flatMap(({ children }) => children.map(({ key }) => key));

function orderChange(before: ReadKey, after: ReadKey): KeyChange[] {
  const idsIn = (block: ReadKey): string[] => distinct(namesIn(block).map((name) => name.toLowerCase()));
  const [old, now] = [idsIn(before), idsIn(after)];
  if (!isReordered(old, now)) return [];
  const spellings = new Map(namesIn(after).map((name) => [name.toLowerCase(), name]));
  const list = (ids: readonly string[]): string => ids.map((id) => spellings.get(id)).join(' ');
  const key = formatPath(after.path);
  return [{ key, before: list(sharedWith(old, now)), after: list(sharedWith(now, old)), isOrder: true }];
}

/** What the game reads differently, in the order of the file. A block that comes or goes is listed by its keys. */
export function keyChanges(before: ConfigFile, after: ConfigFile): KeyChange[] {
  const [olds, nows] = [readKeys(before), readKeys(after)];
  return weave([...nows.keys()], [...olds.keys()]).flatMap((id): KeyChange[] => {
    const [old, now] = [olds.get(id), nows.get(id)];
    const either = now ?? old;
    if (!either) return [];
    if (old?.read.every(isBlock) && now?.read.every(isBlock))
      return isOrdered(kindOf(after.path), now.path) ? orderChange(old, now) : [];
    if (!(old && now) && (id === '' || namesIn(either).length > 0)) return [];
    const values = { before: old && valueOf(old), after: now && valueOf(now) };
    return values.before === values.after ? [] : [{ key: formatPath(either.path), ...values }];
  });
}

function countsOf(changes: readonly KeyChange[]) {
  const count = (test: (change: KeyChange) => unknown): number => changes.filter(test).length;
  const added = count(({ before }) => before === undefined);
  const removed = count(({ after }) => after === undefined);
  const reordered = count(({ isOrder }) => isOrder);
  return { changed: changes.length - added - removed - reordered, added, removed, reordered };
}

function summaryOf(changes: readonly KeyChange[]): string {
  const nouns = { changed: 'value', added: 'key', removed: 'key', reordered: 'block' };
  const counts = countsOf(changes);
  return (['changed', 'added', 'removed', 'reordered'] as const)
    .filter((how) => counts[how] > 0)
    .map((how) => `${plural(counts[how], nouns[how])} ${how}`)
    .join(', ');
}

function tokensOf({ text }: ConfigFile): string[] {
  const tokens: string[] = [];
  forEachToken(text, (token) => tokens.push(token));
  return tokens;
}

/** The errors that put a config's pairs or blocks out of step, which the version before it does not have. */
export function newSlips(before: ConfigFile, after: ConfigFile) {
  const errorsIn = (config: ConfigFile) => checkConfigSyntax(config).filter(isError);
  const errors = errorsIn(after);
  const known = errors.length > 0 ? errorsIn(before).map(({ message }) => message) : [];
  return errors.filter(({ message }) => !known.includes(message));
}

/** A version that is out of step is compared by lines, since one slip changes every key after it. */
export const compareConfigs: Compare = (path, versions) => {
  const byLines = compareText(path, versions);
  const { view: lines } = byLines;
  if (!isLinesView(lines) || !versions.before || !versions.after) return byLines;
  const [before, after] = [decodeConfig(path, versions.before), decodeConfig(path, versions.after)];
  if (sameItems(tokensOf(before), tokensOf(after)))
    return { summary: 'Only comments or spacing differ', isAlike: true, view: lines };
  if (isTooDeep(before.properties) || isTooDeep(after.properties)) return byLines;

  const [slip] = [...newSlips(before, after), ...newSlips(after, before)];
  if (slip) {
    const summary = `${byLines.summary}. Compared by lines, since a version has an error in line ${slip.line ?? 1}: ${slip.message}`;
    return { ...byLines, summary };
  }
  const changes = keyChanges(before, after);
  if (changes.length === 0)
    return { ...byLines, summary: `The game reads the same keys and values (${byLines.summary})` };
  const view = { kind: 'keys', changes };
  return { summary: summaryOf(changes), isAlike: false, view, asText: { title: 'Lines', view: lines } };
};

function byKeys(changes: readonly KeyChange[]): string {
  const { changed, added, removed, reordered } = countsOf(changes);
  const parts = [
    changed > 0 && plural(changed, 'value differs', 'values differ'),
    added > 0 && `${plural(added, 'key is', 'keys are')} only here`,
    removed > 0 && `${plural(removed, 'key is', 'keys are')} only there`,
    reordered > 0 && `${plural(reordered, 'block is', 'blocks are')} in another order`,
  ];
  return parts.filter(Boolean).join(', ') || 'The two have the same keys and values';
}

/** A sentence without its full stop, or undefined if the two are identical. */
export function describeDifference(path: string, here: Uint8Array, there: Uint8Array): string | undefined {
  if (sameBytes(here, there)) return undefined;
  const versions = { before: there, after: here };
  const isText = (bytes: Uint8Array): boolean => looksLikeText(bytes.subarray(0, 4096));
  if (isTooLong(versions) || !isText(here) || !isText(there))
    return `Compared with it: ${compareBytes(path, versions).summary}`;
  if (kindOf(path) === extensionOf(path)) {
    const [before, after] = [decodeConfig(path, there), decodeConfig(path, here)];
    const properties = [...before.properties, ...after.properties];
    if (properties.some(isBlock) && !isTooDeep(properties)) return byKeys(keyChanges(before, after));
  }
  const { summary, isAlike } = compareText(path, versions);
  return isAlike ? summary : `Compared with it: ${summary}`;
}
