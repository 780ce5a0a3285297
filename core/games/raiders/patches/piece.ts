// A piece of a config: the file that `CFG:InsertCFG` puts into a block.
import type { ByteSource } from '../../../binary/byte-source';
import { beyondLatin1 } from '../../../binary/latin1';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../problem';
import { decodeGameText } from '../../../text/text';
import { TextPlaces } from '../../../text/text-places';
import { readWhole } from '../../../whole-file';
import { forEachToken, isBlock, type Property } from '../config';
import { type Entry, formatEntries } from '../config-edits';
import { encodePatchText, entriesOf, parseShallow } from './config-text';

const flatten = (properties: readonly Property[]): Property[] =>
  properties.flatMap((property) => [property, ...flatten(property.children)]);

interface Fault {
  readonly at: number;
  readonly message: string;
  readonly remedy?: string;
}

const PAIR_THEM =
  'Give each key one word as its value, and each block its }. Only a semicolon starts a comment.';

/** A piece that does not pair up would put the wrong values into the game. */
function findFault(text: string, properties: readonly Property[]): Fault | undefined {
  const all = flatten(properties);
  const unclosed = all.find((property) => isBlock(property) && property.closeAt === undefined);
  if (unclosed) return { at: unclosed.keyAt, message: `The block ${unclosed.key} is never closed.` };
  const paired = new Set(all.flatMap(({ keyAt, valueAt, closeAt }) => [keyAt, valueAt, closeAt]));
  let fault: Fault | undefined;
  forEachToken(text, (token, at) => {
    const letter = beyondLatin1(token);
    if (!paired.has(at))
      fault ??= { at, message: `${token} is left over when the keys are paired with values.` };
    else if (letter)
      fault ??= {
        at,
        message: `The game's text is 8-bit, and cannot hold "${letter}".`,
        remedy: 'Use another letter.',
      };
  });
  return fault;
}

export function readPiece(file: string, source: ByteSource): Entry[] {
  const { text } = decodeGameText(readWhole(file, source, LIMITS.textBytes));
  const properties = parseShallow(file, text);
  const fault = findFault(text, properties);
  if (!fault) return entriesOf(properties);
  const { at, message, remedy = PAIR_THEM } = fault;
  refuse({ code: 'bad-patch-config', file, ...new TextPlaces(text).at(at), message, remedy });
}

export const writePiece = (entries: readonly Entry[]): Uint8Array => encodePatchText(formatEntries(entries));
