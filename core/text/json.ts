import { assertSize } from '../binary/size-limit';
import { LIMITS } from '../limits';
import { refuse } from '../problem';
import { decodeText } from './text';
import { TextPlaces } from './text-places';

export const writeJson = (value: unknown): Uint8Array =>
  new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);

/** TypeScript's library does not declare the reviver's third argument yet. */
type Reviver = (key: string, value: unknown, context?: { readonly source?: string }) => unknown;

/** Gives each number as the text that was typed, so that 1.10 does not become 1.1. */
export const numbersAsTyped: Reviver = (_key, value, context) =>
  typeof value === 'number' ? context?.source : value;

/** Reads JSON in any encoding that an editor may have saved it in. */
export function readJson(
  file: string,
  bytes: Uint8Array,
  maxBytes: number = LIMITS.parsedTextBytes,
  reviver?: Reviver,
): unknown {
  assertSize(file, bytes.length, maxBytes);
  const { text } = decodeText(bytes);
  try {
    return JSON.parse(text, reviver);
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
