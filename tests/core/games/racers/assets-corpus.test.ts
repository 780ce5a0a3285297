import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fromBytes } from '../../../../core/binary/byte-source';
import { writeGameBmp } from '../../../../core/games/racers/pictures/game-bmp';
import { readPicture } from '../../../../core/games/racers/pictures/read';
import { readAlp } from '../../../../core/games/racers/sound/alp';
import { readSrf, writeSrf } from '../../../../core/games/racers/strings/srf';
import { readTokens } from '../../../../core/games/racers/tokens/read';
import { formatToken } from '../../../../core/games/racers/tokens/notation';
import { printTokens } from '../../../../core/games/racers/tokens/text/print';
import { writeFlat } from '../../../../core/games/racers/tokens/write';
import { NO_PROGRESS } from '../../../../core/progress';
import { exportsOf } from '../../../../core/registry/conversions';
import { decodeText } from '../../../../core/text/text';
import { corpusJson, corpusPath, hasCorpus } from '../../../support/corpus';
import { sha256 } from '../../../support/folders';
import { checkFile, convert, formatOf } from '../../../support/formats';
import { tokensOf } from '../../../support/tokens';

describe.skipIf(!hasCorpus)('the corpus', () => {
  const all = hasCorpus ? Object.entries(corpusJson('racers/containers/expected.json')) : [];
  const ofKind = (...kinds: string[]) => all.filter(([, { kind }]) => kinds.includes(kind));
  const bytesOf = (path: string) => new Uint8Array(fs.readFileSync(corpusPath('racers/containers', path)));
  const ASSETS = ['tokens', 'bmp-windows', 'bmp-game', 'srf', 'music', 'sound'];

  test.each(ofKind(...ASSETS, 'sound-list'))('%s is described and checked as expected', (path, expected) => {
    const source = fromBytes(bytesOf(path));
    const format = formatOf(path, source);
    const shared = Object.entries(format.describe(path, source)).filter(([key]) => key in expected);
    expect(format.id).toBe(expected.kind);
    expect(shared.length).toBeGreaterThan(0);
    expect(expected).toMatchObject(Object.fromEntries(shared));
    const codes =
      expected.fitsEngineBuffer === false
        ? ['picture-refused']
        : path.endsWith('.BIN')
          ? ['wrong-count']
          : [];
    expect(checkFile(path, source, NO_PROGRESS).map(({ code }) => code)).toEqual(codes);
  });

  test.each(ofKind(...ASSETS))('%s comes back from each export as the same bytes', (path) => {
    const like = bytesOf(path);
    for (const extension of path.endsWith('.BIN') ? ['txt'] : exportsOf(path)) {
      const name = `${path}.${extension}`;
      const back = convert(name, convert(path, like, { name }).bytes, {
        name: path,
        like,
        keepsErrors: true,
      });
      expect(sha256(back.bytes)).toBe(sha256(like));
    }
  });

  test.each(ofKind('tokens'))('%s has the expected flat form and token count', (path, expected) => {
    const { tokens } = readTokens(path, bytesOf(path));
    expect(sha256(writeFlat(tokensOf(printTokens(path, tokens))))).toBe(expected.flatSha256);
    expect(tokens.length).toBe(expected.tokenCount);
  });

  const withTokenLists = ofKind('tokens').filter(([, { tokens }]) => tokens);

  test('lists the tokens of some files', () => {
    expect(withTokenLists).not.toEqual([]);
  });

  test.each(withTokenLists)('%s decodes to the listed tokens', (path, expected) => {
    const { tokens } = readTokens(path, bytesOf(path));
    const seen = Array.from({ length: tokens.length }, (_, index) => {
      const kind = tokens.kind(index);
      const text = formatToken(tokens, index).replace('(comma)', ',').replace('(semicolon)', ';');
      return kind === 'punctuation' ? text : [kind, tokens.string(index) ?? tokens.number(index)];
    });
    expect(seen).toEqual(expected.tokens);
  });

  test.each(ofKind('token-text'))('%s parses', (path, { flatSha256, printedFrom }) => {
    const { text } = decodeText(bytesOf(path));
    expect(sha256(writeFlat(tokensOf(text)))).toBe(flatSha256);
    if (!printedFrom) return;
    const bare = (labelled: string) => labelled.replace(/ +\/\/.*/g, '');
    expect(bare(printTokens(path, readTokens(path, bytesOf(printedFrom)).tokens))).toBe(bare(text));
  });

  test.each(ofKind('bmp-windows', 'bmp-game'))(
    '%s has its pixels, also as a PNG and imported again',
    (path, expected) => {
      const picture = readPicture(path, bytesOf(path));
      const png = convert(path, bytesOf(path), { name: 'a.png' }).bytes;
      const forms = [
        picture,
        readPicture('a.png', png),
        readPicture('A.BMP', convert('a.png', png, { name: 'A.BMP' }).bytes),
      ];
      expect(forms.map(({ rgba }) => sha256(rgba))).toEqual(Array(3).fill(expected.rgbaSha256));
    },
  );

  test.each(ofKind('bmp-game').filter(([path]) => /LZ|TINY/.test(path)))(
    '%s is recompressed byte for byte',
    (path) => {
      const picture = readPicture(path, bytesOf(path));
      expect(writeGameBmp(picture, picture.bitsPerPixel)).toEqual(bytesOf(path));
    },
  );

  test.each(ofKind('srf'))('%s is rewritten byte for byte', (path) => {
    expect(writeSrf(path, readSrf(path, bytesOf(path)).strings)).toEqual(bytesOf(path));
  });

  test.each(ofKind('music', 'sound'))('%s has its samples', (path, { s16leSha256 }) => {
    expect(sha256(new Uint8Array(readAlp(path, bytesOf(path)).samples.buffer))).toBe(s16leSha256);
  });
});
