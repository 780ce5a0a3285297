// Names and strings inside the games' binary files: one character a byte, whatever a game's font makes of it.
import { binary } from 'iconv-lite/codecs';

export const decodeLatin1 = (bytes: Uint8Array): string => binary.decode(bytes);

export const encodeLatin1 = (text: string): Uint8Array => binary.encode(text);

/** The first character that Latin-1 lacks. */
export const beyondLatin1 = (text: string): string | undefined => /[\u{100}-\u{10FFFF}]/u.exec(text)?.[0];

export const startsWithText = (bytes: Uint8Array, text: string): boolean =>
  decodeLatin1(bytes.subarray(0, text.length)) === text;
