// Configs as patches handle them: byte for byte as the game reads them, and as lists of entries.
import { decodeLatin1 } from '../../../binary/latin1';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../problem';
import { decodeGameText, type TextFile } from '../../../text/text';
import { isBlock, parseConfigText, type Property } from '../config';
import type { Entry } from '../config-edits';

/** The game knows no UTF-8, so without a BOM each byte is a letter, even where the bytes would pass for UTF-8. */
export function decodeConfig(bytes: Uint8Array): TextFile {
  const file = decodeGameText(bytes);
  if (file.bom || file.encoding.startsWith('utf-16')) return file;
  return { ...file, encoding: 'latin-1', text: decodeLatin1(bytes).replace(/\r\n?/g, '\n') };
}

/** Refuses a config that is nested too deeply to be walked. */
export function parseShallow(file: string, text: string): Property[] {
  const properties = parseConfigText(text);
  for (let [level, depth] = [properties, 0]; level.length > 0; depth++) {
    const message = `It has over ${LIMITS.depth} blocks inside one another.`;
    if (depth > LIMITS.depth) refuse({ code: 'too-deep', file, message, remedy: 'Look for missing braces.' });
    level = level.flatMap(({ children }) => children);
  }
  return properties;
}

export const entriesOf = (properties: readonly Property[]): Entry[] =>
  properties.map((property) => [
    property.key,
    isBlock(property) ? entriesOf(property.children) : property.value,
  ]);

export const readEntries = (file: string, bytes: Uint8Array): Entry[] =>
  entriesOf(parseShallow(file, decodeConfig(bytes).text));

export const keyOf = ([key]: Entry): string => key.toLowerCase();

/** Under a top block with a wildcard, such as `Lego*`, the game reads the last copy of a key. Elsewhere, the first. */
export const inReadOrder = <T>(copies: readonly T[], [top = '']: readonly string[]): readonly T[] =>
  top.includes('*') ? copies.toReversed() : copies;

export const formatPath = (path: readonly string[]): string => path.join('\\');
