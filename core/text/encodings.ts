// Bytes to text and back. This entry of iconv-lite brings only the encodings that are named.
import { utf16be, utf16le, utf8, windows1252 } from 'iconv-lite/codecs';

/** Scripts read these names in `info --json`. As on the web, `latin-1` means Windows-1252, which has all 256 bytes. */
export const CODECS = {
  ascii: windows1252,
  'latin-1': windows1252,
  'utf-8': utf8,
  'utf-16le': utf16le,
  'utf-16be': utf16be,
};

export type Encoding = keyof typeof CODECS;

/** iconv-lite creates one of these for each call, which slows the listing of a large ZIP by a tenth. */
const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Returns undefined if the bytes are not valid in that encoding, and so would not be written back the same. */
export function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    if (encoding === 'utf-8') return STRICT_UTF8.decode(bytes);
    return CODECS[encoding].decode(bytes, { fatal: true, stripBOM: false });
  } catch {
    return undefined;
  }
}
