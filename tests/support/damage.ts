import * as fc from 'fast-check';

/** Sound files with a few bytes changed, and perhaps cut short. */
export function damaged(files: fc.Arbitrary<Uint8Array>): fc.Arbitrary<Uint8Array> {
  const patch = fc.tuple(
    fc.oneof(fc.nat(60), fc.nat()),
    fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 0x7f, 0xff)),
  );
  return fc
    .tuple(files, fc.array(patch, { maxLength: 4 }), fc.option(fc.nat(), { freq: 2 }))
    .map(([file, patches, cut]) => {
      const bytes = file.slice(0, cut === null ? undefined : cut % (file.length + 1));
      for (const [at, value] of patches) bytes[at % bytes.length] = value;
      return bytes;
    });
}
