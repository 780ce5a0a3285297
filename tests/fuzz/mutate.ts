// Seeded damage. A case depends only on its seed, so any one can be made again.
const INTEGERS = [
  0, 1, 2, -1, 0x7f, 0x80, 0xff, 0x100, 0x7fff, 0x8000, 0xffff, 0x10000, 0x7fffffff, -0x80000000,
];
const FLOATS = [NaN, Infinity, -Infinity, 3e38, -3e38, 1e-40, 9e6, -0];
const WORDS = [
  '',
  '0',
  '-1',
  '1e999',
  '99999999999',
  '65536',
  '0.5',
  'NaN',
  '__proto__',
  'constructor',
  '"',
  '\0',
  'é',
];

function randomFrom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((again ^ (again >>> 15)) >>> 0) / 2 ** 32) * below);
  };
}

export function mutate(sample: Uint8Array, seed: number): Uint8Array {
  const random = randomFrom(seed);
  const oneOf = <T>(choices: readonly T[]): T => choices[random(choices.length)];
  let bytes = Buffer.from(sample);

  // Headers decide most.
  const place = () => random(random(3) === 0 ? Math.min(64, bytes.length) : bytes.length);
  const splice = (at: number, length: number, fresh: Uint8Array) =>
    (bytes = Buffer.concat([bytes.subarray(0, at), fresh, bytes.subarray(at + length)]));
  const overwrite = ({ buffer }, at = place()) => Buffer.from(buffer).copy(bytes, at);
  const piece = (at = place()) => bytes.subarray(at, at + 1 + random(40));

  function replaceWord() {
    const at = place();
    const { 0: word = '', index = 0 } = /[\w.-]+/.exec(bytes.toString('latin1', at, at + 80)) ?? {};
    splice(at + index, word.length, Buffer.from(oneOf(WORDS)));
  }

  const mutations = [
    () => (bytes[place()] ^= 1 << random(8)),
    () => (bytes[place()] += random(5) - 2),
    () => overwrite(Uint8Array.of(random(256))),
    () => overwrite(Int16Array.of(oneOf(INTEGERS))),
    () => overwrite(Int32Array.of(oneOf(INTEGERS))),
    () => overwrite(Int32Array.of(random(2 * bytes.length)), place() & ~3),
    () => overwrite(Float32Array.of(oneOf(FLOATS))),
    () => overwrite(Float32Array.of(oneOf(FLOATS)), place() & ~3),
    () => Buffer.from(piece()).copy(bytes, place()),
    () => splice(place(), 1 + random(16), new Uint8Array()),
    () => splice(place(), 0, piece()),
    () => splice(place(), 0, Buffer.concat(Array(random(60)).fill(piece()))),
    () => (bytes = bytes.subarray(0, place())),
    replaceWord,
  ];
  for (let left = oneOf([1, 1, 1, 2, 2, 3, 6]); left > 0; left--) oneOf(mutations)();
  return new Uint8Array(bytes);
}
