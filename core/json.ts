import { assertSize } from './binary/whole-file';
import { decodeTyped } from './csv';
import { LIMITS } from './limits';
import { refuse } from './problem';
import { TextPlaces } from './text-places';

export const writeJson = (value: unknown): Uint8Array =>
  new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);

/** In any encoding that an editor may have saved it in. */
export function readJson(
  file: string,
  bytes: Uint8Array,
  mostBytes: number = LIMITS.parsedTextBytes,
): unknown {
  assertSize(file, bytes.length, mostBytes);
  const text = decodeTyped(bytes);
  try {
    return JSON.parse(text);
  } catch (thrown) {
    const reason = thrown instanceof Error ? thrown.message : '';
    const offset = /position (\d+)/.exec(reason)?.[1];
    refuse({
      code: 'bad-json',
      file,
      ...(offset !== undefined && new TextPlaces(text).at(Number(offset))),
      message: `This is not JSON: ${reason.replace(/ in JSON.*| is not valid JSON/s, '').replace(/\s+/g, ' ')}.`,
      remedy: 'Look for a missing quote, or a comma too many or too few.',
    });
  }
}
