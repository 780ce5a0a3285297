// What a text editor can do to a config in saving it. The game reads plain bytes, and ends a comment only at LF.
import { beyondLatin1, encodeLatin1, startsWithText } from '../../../binary/latin1';
import { decodeStrictly } from '../../../text/encodings';
import { decodeGameText, decodeText, textWithLineEnds } from '../../../text/text';
import type { ConfigFile } from '../config';
import type { SyntaxFault } from './words';

const [LF, CR] = [0x0a, 0x0d];
const UTF8_BOM = '\xEF\xBB\xBF';
const SAVE_AS_ANSI = 'Save it as 8-bit text, which Notepad calls ANSI.';

/** The editor's fix for every fault of this file is `asGameText`. */
const CONVERT = { label: 'Convert the file' };

function hasBareCr(bytes: Uint8Array): boolean {
  for (let at = bytes.indexOf(CR); at >= 0; at = bytes.indexOf(CR, at + 1))
    if (bytes[at + 1] !== LF && bytes[at + 1] !== CR && at + 1 < bytes.length) return true;
  return false;
}

function lineEndFault({ text }: ConfigFile, bytes: Uint8Array): SyntaxFault | undefined {
  if (!hasBareCr(bytes)) return undefined;
  const { lineEnds } = decodeText(bytes);
  const fault = { code: 'cr-line-ends', remedy: 'Save it with Windows line ends (CRLF).', fix: CONVERT };
  let [at, comment] = [0, -1];
  for (const [index, line] of text.split('\n').entries()) {
    if (comment >= 0 && /^\s*[^\s;]/.test(line)) {
      const message =
        'This line ends in CR alone. The game ends a comment only at LF, so it skips the keys after this one.';
      return { ...fault, severity: 'error', at: comment, message };
    }
    if (comment < 0 && line.includes(';')) comment = at + line.indexOf(';');
    if (lineEnds[index] !== '\r') comment = -1;
    at += line.length + 1;
  }
  if (lineEnds.some((end) => end !== '\r')) return undefined;
  const message = 'The lines end in CR alone, so a comment would hide the rest of the file from the game.';
  return { ...fault, severity: 'warning', at: 0, message };
}

function encodingFault({ text }: ConfigFile, bytes: Uint8Array): SyntaxFault | undefined {
  const fault = { severity: 'error', at: 0, remedy: SAVE_AS_ANSI, fix: CONVERT } as const;
  if (/^\xFF\xFE|^\xFE\xFF/.test(String.fromCharCode(...bytes.subarray(0, 2))) || isUtf16(bytes)) {
    const message =
      'The file is saved as UTF-16 ("Unicode"). The game reads 8-bit text, and finds no key in it.';
    return { ...fault, code: 'utf-16', message };
  }
  if (startsWithText(bytes, UTF8_BOM)) {
    const message =
      'The file starts with a UTF-8 byte order mark (BOM). The game reads that as text, and misses the first block.';
    return { ...fault, code: 'byte-order-mark', message };
  }
  if (!/[^\0-\x7F]/.test(text) || decodeStrictly(bytes, 'utf-8') === undefined) return undefined;
  const found = /^([^;\n]*?)([^\0-\x7F])/mu.exec(text);
  if (!found) return undefined;
  const [, before = '', letter = ''] = found;
  const message = `The file is saved as UTF-8, so the game shows "${letter}" as several other characters.`;
  return { ...fault, severity: 'warning', code: 'utf-8', at: found.index + before.length, message };
}

const isUtf16 = (bytes: Uint8Array): boolean =>
  decodeText(bytes.subarray(0, 8)).encoding.startsWith('utf-16');

export function checkSavedForm(config: ConfigFile, bytes: Uint8Array): SyntaxFault[] {
  const encoding = encodingFault(config, bytes);
  const faults = [encoding, encoding?.code === 'utf-16' ? undefined : lineEndFault(config, bytes)];
  return faults.filter((fault) => fault !== undefined);
}

/** The same text as the game can read it, or the first character that prevents that. */
export function asGameText(bytes: Uint8Array): Uint8Array | string {
  const file = decodeGameText(bytes);
  const lineEnds = file.lineEnds.map((end) => (end === '\r' ? '\r\n' : end));
  return beyondLatin1(file.text) ?? encodeLatin1(textWithLineEnds({ ...file, lineEnds }));
}
