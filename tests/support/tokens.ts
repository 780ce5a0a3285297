import * as fc from 'fast-check';
import { parseTokens } from '../../core/games/racers/tokens/text/parse';
import { writeFlat } from '../../core/games/racers/tokens/write';

export const fromHex = (hex: string): Uint8Array =>
  Uint8Array.from(Buffer.from(hex.replace(/\s/g, ''), 'hex'));

export const toHex = (bytes: Uint8Array): string =>
  Buffer.from(bytes).toString('hex').toUpperCase().replace(/..\B/g, '$& ');

export function tokensOf(text: string) {
  const { tokens, errors } = parseTokens('typed.txt', text);
  if (errors.length > 0) throw new Error(errors[0].message);
  return tokens;
}

export const tokenFile = (text: string): Uint8Array => writeFlat(tokensOf(text));

const VALUE_SIZES = { 3: 4, 4: 4, 11: 1, 12: 1, 13: 2, 14: 2, 15: 2, 16: 2, 17: 2, 18: 1 };
const byte = fc.integer({ min: 0, max: 255 });

/** A code reference, as bytes. */
const reference = fc.oneof(
  fc.integer({ min: 2, max: 0x12 }).map((code) => [code]),
  fc.integer({ min: 0x27, max: 0xff }).map((code) => [code]),
  fc.integer({ min: 0x27, max: 0xffff }).map((id) => [0x13, id & 0xff, id >> 8]),
);

const item = fc.record({
  kind: fc.constantFrom('single', 'single', 'run', 'definition', 'instance', 'struct run'),
  references: fc.array(reference, { minLength: 1, maxLength: 16, size: 'small' }),
  slot: fc.integer({ min: 0x17, max: 0x1a }),
  count: fc.nat(5),
});

/** Written from the specification, apart from the product's writer: a file, and its flat expansion. */
export const arbitraryTokenFile = fc
  .tuple(fc.array(item, { maxLength: 25 }), fc.array(byte, { minLength: 7, maxLength: 61 }))
  .map(([items, noise]) => {
    const [bytes, flat] = [[], []];
    const slots = new Map();
    let drawn = 0;
    const draw = (length: number) => Array.from({ length }, () => noise[drawn++ % noise.length]);
    function values(members: number[][], count: number) {
      for (const member of Array(count).fill(members).flat()) {
        const value =
          member[0] === 2 ? [...draw(draw(1)[0] % 6).filter(Boolean), 0] : draw(VALUE_SIZES[member[0]] ?? 0);
        bytes.push(...value);
        flat.push(...member, ...value);
      }
    }
    for (const { kind, references, slot, count } of items) {
      const isStruct = slots.has(slot) && (kind === 'instance' || kind === 'struct run');
      if (kind === 'definition') {
        bytes.push(0x16, slot, references.length, ...references.flat());
        slots.set(slot, references);
        continue;
      }
      if (kind.endsWith('run')) bytes.push(0x14, count, 0);
      bytes.push(...(isStruct ? [slot] : references[0]));
      values(isStruct ? slots.get(slot) : [references[0]], kind.endsWith('run') ? count : 1);
    }
    return { bytes: Uint8Array.from(bytes), flat: Uint8Array.from(flat) };
  });
