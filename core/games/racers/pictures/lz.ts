// The compression of one block of the game's own BMP. See docs/formats/racers-assets.md.

const [MIN_LENGTH, LONG_LENGTH, MAX_LENGTH] = [3, 18, 273];
const MAX_DISTANCE = 4095;

/** Fills `output`, or returns what is wrong with the block. */
export function unpackBlock(input: Uint8Array, output: Uint8Array): string | undefined {
  output.set(input.subarray(0, 1));
  let [at, filled] = [1, 1];
  while (at < input.length) {
    const flags = input[at++] ?? 0;
    for (let bit = 0x80; bit > 0 && at < input.length; bit >>= 1) {
      const first = input[at++] ?? 0;
      if (!(flags & bit)) {
        if (filled === output.length) return 'unpacks to more than its size';
        output[filled++] = first;
        continue;
      }
      const distance = ((first & 0xf0) << 4) | (input[at++] ?? 0);
      if (at > input.length) break;
      if (distance === 0) return filled === output.length ? undefined : 'unpacks to less than its size';
      const length = first & 0x0f ? LONG_LENGTH - (first & 0x0f) : LONG_LENGTH + (input[at++] ?? 0);
      if (distance > filled) return 'refers to before its own start';
      if (filled + length > output.length) return 'unpacks to more than its size';
      for (const end = filled + length; filled < end; filled++)
        output[filled] = output[filled - distance] ?? 0;
    }
  }
  return 'has no end mark';
}

/** Finds the nearest of the longest earlier matches. `earlier` links positions that start with the same two bytes. */
function longestMatch(input: Uint8Array, earlier: Int16Array, at: number) {
  const max = Math.min(MAX_LENGTH, input.length - at);
  const earliest = Math.max(0, at - MAX_DISTANCE);
  let [distance, length] = [0, 0];
  for (let from = earlier[at] ?? -1; from >= earliest && length < max; from = earlier[from] ?? -1) {
    let same = 0;
    while (same < max && input[from + same] === input[at + same]) same++;
    if (same > length) [distance, length] = [at - from, same];
  }
  return { distance, length };
}

export function packBlock(input: Uint8Array): Uint8Array {
  const latest = new Map<number, number>();
  const earlier = Int16Array.from(input, (byte, at) => {
    const key = (byte << 8) | (input[at + 1] ?? 0);
    const before = latest.get(key) ?? -1;
    latest.set(key, at);
    return before;
  });

  const output = [input[0] ?? 0];
  let [flagsAt, bit] = [0, 0];
  function writeItem(isReference: boolean, ...bytes: number[]): void {
    if (bit === 0) [flagsAt, bit] = [output.push(0) - 1, 0x80];
    if (isReference) output[flagsAt] = (output[flagsAt] ?? 0) | bit;
    bit >>= 1;
    output.push(...bytes);
  }

  for (let at = 1; at < input.length;) {
    const { distance, length } = longestMatch(input, earlier, at);
    const [high, low] = [(distance >> 4) & 0xf0, distance & 0xff];
    if (length < MIN_LENGTH) writeItem(false, input[at] ?? 0);
    else if (length < LONG_LENGTH) writeItem(true, high | (LONG_LENGTH - length), low);
    else writeItem(true, high, low, length - LONG_LENGTH);
    at += length < MIN_LENGTH ? 1 : length;
  }
  writeItem(true, 0, 0);
  return Uint8Array.from(output);
}
