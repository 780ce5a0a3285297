// Edits of a config's text. Each replaces or adds whole tokens, and leaves comments and layout alone.
import { decodeGameText, encodeGameText, withText } from '../../text/text';
import { isBlock, lookUp, parseConfigText, type Property } from './config';

/** A key with its value, or with the entries of its block. */
export type Entry = readonly [key: string, value: string | readonly Entry[]];

/** Keys from inside the top block, such as `['Stats', 'Bat', 'CanScare']`. */
export type KeyPath = readonly string[];

const DEFAULT_ROOT = 'Lego*';

const lineStartAt = (text: string, at: number): number => text.slice(0, at).lastIndexOf('\n') + 1;

/** The white space before a token, if that is all there is on its line. */
function indentAt(text: string, at: number): string | undefined {
  const before = text.slice(lineStartAt(text, at), at);
  return before.trim() === '' ? before : undefined;
}

export const replaceSpan = (text: string, from: number, to: number, insert: string): string =>
  text.slice(0, from) + insert + text.slice(to);

/** The offset after a property's value, or after its `}`. */
export const endOf = (text: string, property: Property): number =>
  isBlock(property) ? (property.closeAt ?? text.length - 1) + 1 : property.valueAt + property.value.length;

export function formatEntries(entries: readonly Entry[], indent = '', step = '\t'): string {
  const lines = entries.map(([key, value]) =>
    typeof value === 'string'
      ? `${indent}${key}\t${value}\n`
      : `${indent}${key} {\n${formatEntries(value, indent + step, step)}${indent}}\n`,
  );
  return lines.join('');
}

/** A spare word before the `}` would take a new key for its value, so the entries then go before the first token. */
function insertionPoint(text: string, block: Property): number {
  const end = block.closeAt ?? text.length;
  const firstTokenFrom = (start: number): number =>
    start + (/^(?:[ \t\n]+|;.*)*/.exec(text.slice(start, end))?.[0].length ?? 0);
  const last = block.children.at(-1);
  const hasSpareWord = firstTokenFrom(last ? endOf(text, last) : block.valueAt + 1) < end;
  return hasSpareWord ? firstTokenFrom(block.valueAt + 1) : end;
}

/** Adds entries at the end of a block, indented like those that are there. */
export function appendTo(text: string, block: Property, entries: readonly Entry[]): string {
  const outer = indentAt(text, block.keyAt) ?? '';
  const indents = block.children.flatMap(({ keyAt }) => indentAt(text, keyAt) ?? []);
  const inner = indents.at(-1) ?? `${outer}\t`;
  const step = inner.startsWith(outer) && inner !== outer ? inner.slice(outer.length) : '\t';
  const lines = formatEntries(entries, inner, step);
  const end = insertionPoint(text, block);
  if (indentAt(text, end) === undefined) return replaceSpan(text, end, end, `\n${lines}${outer}`);
  const start = lineStartAt(text, end);
  return replaceSpan(text, start, start, lines);
}

/** Adds entries to the block at a path, and makes the blocks that are missing. */
export function addEntries(text: string, path: KeyPath, entries: readonly Entry[]): string {
  const blocks = lookUp(parseConfigText(text), ...path).filter(isBlock);
  // Retail has a small `LegoRR` block of overrides beside `Lego*`, and new keys belong with the bulk.
  const [block] = blocks.toSorted((a, b) => b.children.length - a.children.length);
  if (block) return appendTo(text, block, entries);
  const name = path.at(-1);
  if (name !== undefined) return addEntries(text, path.slice(0, -1), [[name, entries]]);
  return `${text}${/[^\n]$/.test(text) ? '\n' : ''}${formatEntries([[DEFAULT_ROOT, entries]])}`;
}

export const replaceValue = (text: string, property: Property, value: string): string =>
  replaceSpan(text, property.valueAt, endOf(text, property), value);

/** Changes the copy of a key that the game reads, or adds the key. The value must be one token. */
export function setValue(text: string, path: KeyPath, value: string): string {
  const [property] = lookUp(parseConfigText(text), ...path);
  if (property) return replaceValue(text, property, value);
  return addEntries(text, path.slice(0, -1), [[path.at(-1) ?? '', value]]);
}

/** Takes its lines too, unless something else is on them. */
export function removeProperty(text: string, property: Property): string {
  const end = endOf(text, property);
  const between = text.slice(property.keyAt + property.key.length, property.valueAt);
  if (between.includes(';')) return replaceSpan(text, property.keyAt, end, between);
  const rest = /^[ \t]*(?:\n|$)/.exec(text.slice(end))?.[0];
  const isAlone = rest !== undefined && indentAt(text, property.keyAt) !== undefined;
  return isAlone
    ? replaceSpan(text, lineStartAt(text, property.keyAt), end + rest.length, '')
    : replaceSpan(text, property.keyAt, end, '');
}

/** Removes every copy of a key, since an earlier one would take over. */
export const removeKey = (text: string, path: KeyPath): string =>
  lookUp(parseConfigText(text), ...path)
    .sort((a, b) => b.keyAt - a.keyAt)
    .reduce(removeProperty, text);

/** Keeps the file's encoding, and the end of each line. */
export function editText(bytes: Uint8Array, edit: (text: string) => string): Uint8Array {
  const file = decodeGameText(bytes);
  const text = edit(file.text);
  // ASCII would grow into Windows-1252, which lacks some of the bytes that the game's font has letters for.
  const encoding = file.encoding === 'ascii' ? 'latin-1' : file.encoding;
  return text === file.text ? bytes : encodeGameText(withText({ ...file, encoding }, text));
}
