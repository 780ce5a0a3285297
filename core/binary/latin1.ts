// True Latin-1, one character a byte. `TextDecoder('latin1')` is Windows-1252 and would not write back.

const CALL_ARGUMENTS = 8192;

export function decodeLatin1(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += CALL_ARGUMENTS) {
    text += String.fromCharCode(...bytes.subarray(start, start + CALL_ARGUMENTS));
  }
  return text;
}

/** The first character that Latin-1 lacks. */
export function beyondLatin1(text: string): string | undefined {
  return /[\u{100}-\u{10FFFF}]/u.exec(text)?.[0];
}

export function encodeLatin1(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function startsWithText(bytes: Uint8Array, text: string): boolean {
  return decodeLatin1(bytes.subarray(0, text.length)) === text;
}
