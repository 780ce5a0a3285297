// Configs as patches handle them: byte for byte as the game reads them, and as lists of entries.
import { decodeLatin1, encodeLatin1 } from '../../../binary/latin1';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../problem';
import { decodeGameText, type TextFile } from '../../../text/text';
import { isBlock, parseConfigText, type Property } from '../config';
import type { Entry } from '../config-edits';
import { isTooDeep } from '../config-language/read-keys';

/** The game knows no UTF-8, so without a BOM each byte is a letter, even where the bytes would pass for UTF-8. */
export function decodeConfig(bytes: Uint8Array): TextFile {
  const file = decodeGameText(bytes);
  if (file.bom || file.encoding.startsWith('utf-16')) return file;
  return { ...file, encoding: 'latin-1', text: decodeLatin1(bytes).replace(/\r\n?/g, '\n') };
}

/** No UTF-8 has this lone byte, so the letters after it are read back as the very bytes that they were. */
const EIGHT_BIT_MARK = '; 8-bit text, in which é is one byte\n';

/** For a script or a piece of a config. In both, a semicolon starts a comment. */
export const encodePatchText = (text: string): Uint8Array =>
  encodeLatin1(((/[\x80-\xFF]/.test(text) ? EIGHT_BIT_MARK : '') + text).replaceAll('\n', '\r\n'));

/** Refuses a config that is nested too deeply to be walked. */
export function parseShallow(file: string, text: string): Property[] {
  const properties = parseConfigText(text);
  if (!isTooDeep(properties)) return properties;
  const message = `It has over ${LIMITS.depth} blocks inside one another.`;
  refuse({ code: 'too-deep', file, message, remedy: 'Look for missing braces.' });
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
