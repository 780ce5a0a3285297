// Two versions of one file, merged against the one that both were made from.
import { fromBytes, sameBytes } from '../binary/byte-source';
import { decodeText, encodeText, unstorableCharacter, withText } from '../text/text';
import { formatOf, type Format } from './formats';
import { LIMITS } from '../limits';
import { readProgram, writeProgram } from '../games/raiders/nerp/bytecode';
import { compile } from '../games/raiders/nerp/compile';
import { decompile } from '../games/raiders/nerp/decompile';
import { isBytecode } from '../games/raiders/nerp/names';
import { sourceFile } from '../games/raiders/nerp/script-files';
import { unlessRefused } from '../problem';
import { readWholeSrf, writeSrf } from '../games/racers/strings/srf';
import { mergeTokens } from '../games/racers/tokens/merge';
import { formatSize } from '../units';
import { hunksByPosition, hunksOf, narrowed } from '../compare/hunks';
import { mergeLists, type Merge, type Merged } from '../compare/three-way';

function mergeLines(base: string, earlier: string, later: string): ReturnType<typeof mergeLists> {
  const lines = base.split('\n');
  return mergeLists(
    lines,
    { earlier: earlier.split('\n'), later: later.split('\n') },
    (other) => hunksOf(lines, other).flatMap((hunk) => narrowed(lines, other, hunk)),
    (index) => `line ${index + 1}`,
  );
}

/** The original's encoding and line ends are kept, whatever a modder's editor has made of them. */
const mergeText: Merge = (_path, ...versions) => {
  const files = [decodeText(versions[0]), decodeText(versions[1]), decodeText(versions[2])] as const;
  const { items, disputes } = mergeLines(files[0].text, files[1].text, files[2].text);
  const text = items.join('\n');
  const model = files.find(({ encoding }) => unstorableCharacter(text, encoding) === undefined);
  return model && { bytes: encodeText(withText(model, text)), disputes };
};

/** Bytecode has no names for its labels, so it merges only while those keep their order. */
const mergeBytecode: Merge = (path, ...versions) => {
  const texts = versions.map((bytes) => decompile(readProgram(bytes)));
  if (new Set(texts.map((text) => text.match(/\S+:$/gm)?.join())).size > 1) return undefined;
  const [base = '', earlier = '', later = ''] = texts;
  const { items, disputes } = mergeLines(base, earlier, later);
  const { program, errors } = compile(sourceFile(path, new TextEncoder().encode(items.join('\n'))));
  return errors.length > 0 ? undefined : { bytes: writeProgram(program), disputes };
};

/** The game asks for a string by its number, so a row never moves. */
const mergeStrings: Merge = (path, base, earlier, later) => {
  const rows = readWholeSrf(path, base);
  const { items, disputes } = mergeLists(
    rows,
    { earlier: readWholeSrf(path, earlier), later: readWholeSrf(path, later) },
    (other) => hunksByPosition(rows, other),
    (index) => `string ${index}`,
  );
  return { bytes: writeSrf(path, items, base), disputes };
};

const MERGES: Partial<Record<Format['editor'], Merge>> = {
  text: mergeText,
  script: (path, ...versions) => (isBytecode(path) ? mergeBytecode : mergeText)(path, ...versions),
  scenario: mergeText,
  tokens: mergeTokens,
  track: mergeTokens,
  strings: mergeStrings,
  'sound-list': mergeText,
};

/** No bytes means no file. */
export type Held = Uint8Array | undefined;

export const isSameFile = (a: Held, b: Held): boolean => (a && b ? sameBytes(a, b) : a === b);

function mergeByFormat(path: string, ...versions: [Uint8Array, Uint8Array, Uint8Array]): Merged | undefined {
  const merge = MERGES[formatOf(path, fromBytes(versions[0])).editor];
  const suits = (bytes: Uint8Array): boolean =>
    bytes.length <= LIMITS.textBytes && MERGES[formatOf(path, fromBytes(bytes)).editor] === merge;
  return versions.every(suits) ? unlessRefused(() => merge?.(path, ...versions)) : undefined;
}

/** What cannot be merged is one dispute, about the whole file. */
export function mergeFiles(path: string, base: Held, earlier: Held, later: Held): Merged {
  if (isSameFile(base, later)) return { bytes: earlier, disputes: [] };
  if (isSameFile(base, earlier) || isSameFile(earlier, later)) return { bytes: later, disputes: [] };
  const inWords = (bytes: Held): string => (bytes ? `its own ${formatSize(bytes.length)}` : 'deleted');
  return (
    (base && earlier && later && mergeByFormat(path, base, earlier, later)) ?? {
      bytes: later,
      isWhole: true,
      disputes: [{ where: 'the whole file', earlier: inWords(earlier), later: inWords(later) }],
    }
  );
}
