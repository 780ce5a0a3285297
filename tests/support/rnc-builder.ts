// An RNC packer written from docs/formats/rock-raiders-files.md. It shares nothing with core/.

/** Literal bytes, and then a copy unless the data ends with them. */
interface Step {
  literals: number[];
  copy?: { distance: number; length: number };
}

function stepsOf(data: Uint8Array, farthest: number, longest: number): Step[] {
  const steps: Step[] = [];
  let literals: number[] = [];
  for (let at = 0; at < data.length;) {
    let copy = { distance: 0, length: 1 };
    for (let distance = 1; distance <= Math.min(at, farthest) && copy.length < longest; distance++) {
      let length = 0;
      while (
        length < longest &&
        at + length < data.length &&
        data[at + length] === data[at + length - distance]
      )
        length++;
      if (length > copy.length && (length > 2 || distance <= 256)) copy = { distance, length };
    }
    if (copy.length === 1) {
      literals.push(data[at]);
    } else {
      steps.push({ literals, copy });
      literals = [];
    }
    at += copy.length;
  }
  return [...steps, { literals }];
}

/** Room for a group of bits is made when its first bit is written, so whole bytes go after it. */
export class RncBits {
  readonly bytes: number[] = [];
  #group = 0;
  #used = 0;

  constructor(readonly method: 1 | 2) {
    this.code('00');
  }

  code(bits: string): this {
    for (const bit of bits) {
      if (this.#used === 0) this.#group = this.bytes.length;
      if (this.#used === 0) this.bytes.push(...(this.method === 1 ? [0, 0] : [0]));
      const place = this.method === 1 ? this.#used % 8 : 7 - this.#used;
      this.bytes[this.#group + (this.#used >> 3)] |= Number(bit) << place;
      this.#used = (this.#used + 1) % (this.method === 1 ? 16 : 8);
    }
    return this;
  }

  number(value: number, width: number): this {
    const lowestFirst = Array.from({ length: width }, (_, place) => (value >> place) & 1);
    return this.code((this.method === 1 ? lowestFirst : lowestFirst.reverse()).join(''));
  }

  whole(...bytes: number[]): this {
    this.bytes.push(...bytes);
    return this;
  }
}

const symbolOf = (value: number) => 32 - Math.clz32(value);

/** Writes a table whose codes get shorter as the symbols rise, and gives a writer of values. */
function writeTable(bits: RncBits, values: number[]) {
  const symbols = [...new Set(values.map(symbolOf))].sort((a, b) => b - a);
  const lengthOf = (symbol: number) => Math.min(symbols.indexOf(symbol) + 1, Math.max(1, symbols.length - 1));
  const count = (symbols[0] ?? -1) + 1;
  bits.number(count, 5);
  for (let symbol = 0; symbol < count; symbol++) bits.number(lengthOf(symbol), 4);

  const canonical = symbols.toSorted((a, b) => lengthOf(a) - lengthOf(b) || a - b);
  return (value: number) => {
    const symbol = symbolOf(value);
    bits.code('1'.repeat(canonical.indexOf(symbol)).padEnd(lengthOf(symbol), '0'));
    if (symbol >= 2) bits.number(value - 2 ** (symbol - 1), symbol - 1);
  };
}

function writeChunk1(bits: RncBits, chunk: Step[]) {
  const steps = chunk.at(-1).copy ? [...chunk, { literals: [] }] : chunk;
  const copies = steps.flatMap((step) => step.copy ?? []);
  const [writeRun, writeDistance, writeLength] = [
    steps.map((step) => step.literals.length),
    copies.map((copy) => copy.distance - 1),
    copies.map((copy) => copy.length - 2),
  ].map((values) => writeTable(bits, values));
  bits.number(steps.length, 16);
  for (const { literals, copy } of steps) {
    writeRun(literals.length);
    bits.whole(...literals);
    if (!copy) continue;
    writeDistance(copy.distance - 1);
    writeLength(copy.length - 2);
  }
}

const LENGTH_CODES = { 3: '1110', 4: '1000', 5: '1010', 6: '10010', 7: '10011', 8: '10110' };
const DISTANCE_CODES =
  '0 110 1000 1001 10101 10111 11101 11111 101000 101001 101100 101101 111000 111001 111100 111101'.split(
    ' ',
  );

function writeChunk2(bits: RncBits, chunk: Step[]) {
  for (const { literals, copy } of chunk) {
    const left = [...literals];
    while (left.length >= 12) {
      const fours = Math.min(15, (left.length - 12) >> 2);
      bits.code('10111').number(fours, 4);
      bits.whole(...left.splice(0, 12 + 4 * fours));
    }
    for (const byte of left) bits.code('0').whole(byte);
    if (!copy) continue;

    const back = copy.distance - 1;
    if (copy.length === 2) bits.code('110');
    else if (copy.length <= 8) bits.code(LENGTH_CODES[copy.length]);
    else bits.code('1111').whole(copy.length - 8);
    if (copy.length > 2) bits.code(DISTANCE_CODES[back >> 8]);
    bits.whole(back & 0xff);
  }
  bits.code('1111').whole(0).code('1');
}

/** A stream behind its header. The checksums are left 0, since the game reads neither. */
export function rncStream(method: number, size: number, packed: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(18 + packed.length);
  const view = new DataView(bytes.buffer);
  bytes.set([0x52, 0x4e, 0x43, method]);
  view.setUint32(4, size);
  view.setUint32(8, packed.length);
  bytes.set(packed, 18);
  return bytes;
}

export function rncOf(data: Uint8Array, method: 0 | 1 | 2, stepsPerChunk = 1000): Uint8Array {
  if (method === 0) return rncStream(0, data.length, data);
  const bits = new RncBits(method);
  const steps = method === 1 ? stepsOf(data, 2 ** 15, 2 ** 15 + 1) : stepsOf(data, 4096, 263);
  while (steps.length > 0) (method === 1 ? writeChunk1 : writeChunk2)(bits, steps.splice(0, stepsPerChunk));
  return rncStream(method, data.length, bits.bytes);
}
