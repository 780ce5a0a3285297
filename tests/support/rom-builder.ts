import { joined } from './archives';

/** An N64 ROM round a JAM, with each group of `width` bytes reversed as cartridge copiers did. */
export function romOf(jam: Uint8Array, width: 1 | 2 | 4, after = 'unrelated bytes'): Uint8Array {
  // The first `LJAM` is a string in the game's code. The archive starts at an odd offset, 0x41.
  const rom = joined(
    '\x80\x37\x12\x40'.padEnd(0x20, '\0'),
    'LEGORacers  LJAM Error'.padEnd(0x21),
    jam,
    after,
  );
  const whole = joined(rom, new Uint8Array((width - (rom.length % width)) % width));
  return whole.map((_, index) => whole[index - (index % width) + width - 1 - (index % width)]);
}
