// The files that a token file names. It may name the lost text source (`collide.wdf`), or no extension at all.
import type { Reference } from '../../../formats/references';
import { extensionOf, joinPath, parentOf, withExtension } from '../../../paths';
import { CODE } from './codes';
import { Nesting } from './keywords';
import { TOKEN_EXTENSIONS } from './names';
import type { Tokens } from './tokens';

interface Target {
  readonly extensions: readonly string[];
  readonly isInCommon?: boolean;
  /** The specifications say that the game opens it. Other names are only links. */
  readonly isNeeded?: boolean;
}

const link = (...extensions: string[]): Target => ({ extensions });
const needs = (extension: string): Target => ({ extensions: [extension], isNeeded: true });
const common = (target: Target): Target => ({ ...target, isInCommon: true });
const picture = link('BMP', 'TGA');
const NO_FILE = link();

/** By the latest keyword. Each string after it takes the next target, and the last serves for the rest. */
type Targets = Readonly<Record<number, readonly Target[]>>;

const MODEL_PARTS: Targets = { 0x28: [link('MDB')], 0x29: [link('TDB')], 0x2a: [link('GDB')] };

const INSIDE_BRACES: Readonly<Record<string, Targets>> = {
  rab: {
    0x27: [needs('WDB')],
    0x2b: [needs('WDB'), NO_FILE],
    0x2c: [needs('EVB')],
    0x2e: [needs('WDB')],
    0x2f: [common(needs('IDB'))],
    0x33: [needs('PWB'), common(link('MAB')), common(needs('WDB'))],
    0x37: [needs('TRB')],
    0x38: [needs('TIB')],
    0x39: [needs('TRB')],
    0x3a: [common(needs('EMB')), needs('EMB')],
    0x3b: [needs('WDB')],
    0x3c: [common(needs('SBK'))],
    0x3f: [needs('SBK')],
    0x40: [common(needs('WDB'))],
    0x41: [needs('SPB')],
    0x42: [needs('SKB')],
    0x43: [needs('TMB')],
    0x44: [needs('HZB')],
    0x45: [needs('WDB')],
    0x48: [needs('CPB'), NO_FILE],
    0x4a: [needs('TGB')],
  },
  mdb: { 0x2c: [picture] },
  lsb: { 0x28: [picture] },
  ccb: MODEL_PARTS,
  ddb: MODEL_PARTS,
  cmb: {
    0x34: [link('MDB')],
    0x35: [link('TDB')],
    0x36: [link('GDB')],
    0x37: [link('SDB')],
    0x38: [link('ADB')],
  },
};

/** Sections that are lists of names. */
const NAME_LISTS: Readonly<Record<string, Targets>> = {
  wdb: {
    0x27: [needs('TDB')],
    0x28: [needs('MDB')],
    0x29: [link('ADB')],
    0x2a: [link('GDB')],
    0x2c: [link('SDB')],
    0x2d: [link('BDB')],
    0x3d: [link('MAB')],
    0x40: [needs('BVB')],
  },
  cdb: { 0x28: [link('WDB')] },
  ceb: {
    0x27: [link('EMB')],
    0x28: [link('SRF')],
    0x29: [link('FDB')],
    0x2a: [link('IDB')],
    0x5c: [link('SBK')],
  },
};

/** The keys by which each list of pictures chooses the file, and its see-through colour. */
export const PICTURE_LISTS: Readonly<
  Record<string, { bmp: number; tga: number; colour: number; flip?: number }>
> = {
  tdb: { bmp: 0x2a, tga: 0x2b, colour: 0x2c, flip: 0x28 },
  idb: { bmp: 0x29, tga: 0x2a, colour: 0x2b, flip: 0x28 },
  fdb: { bmp: 0x28, tga: 0x29, colour: 0x2a },
};

/** Whether a file of this name can have a reference that the game is known to follow. */
export const canNeedFiles = (path: string): boolean =>
  ['rab', 'rcb', 'wdb', 'tdb', 'idb'].includes(extensionOf(path));

const RECORD = 0x27;
const TRACK_FOLDER = 0x29;

/** The keys in the braces after the name at `index`, each with its place. */
export function keysOfRecord(tokens: Tokens, index: number): Map<number, number> {
  const keys = new Map<number, number>();
  for (let at = index + 2; at < tokens.length && tokens.code(at) !== CODE.closeBrace; at++) {
    if (tokens.keyword(at) === RECORD) break;
    if (tokens.kind(at) === 'keyword') keys.set(tokens.raw(at), at);
  }
  return keys;
}

function pictureTarget(extension: string, tokens: Tokens, index: number): Target | undefined {
  const keys = PICTURE_LISTS[extension];
  if (!keys || tokens.keyword(index - 1) !== RECORD) return undefined;
  const stated = keysOfRecord(tokens, index);
  if (stated.has(keys.bmp) === stated.has(keys.tga) && (extension !== 'tdb' || stated.has(keys.bmp)))
    return picture;
  // A font's picture may lie in a language's folder.
  return { ...needs(stated.has(keys.bmp) ? 'BMP' : 'TGA'), isNeeded: extension !== 'fdb' };
}

/** Any string with an extension may be a file: that very one, or the binary form of that source. */
function guessedTarget(text: string): Target | undefined {
  const typed = extensionOf(text);
  const binary = `${typed.slice(0, 2)}b`;
  if (typed === '') return undefined;
  return link(
    ...[typed, ...(TOKEN_EXTENSIONS.includes(binary) ? [binary] : [])].map((each) => each.toUpperCase()),
  );
}

export function referencesIn(path: string, tokens: Tokens): Reference[] {
  const [extension, folder] = [extensionOf(path), parentOf(path)];
  const nesting = new Nesting(path, tokens);
  const references: Reference[] = [];
  let [keyword, position] = [0, 0];
  for (let token = 0; token < tokens.length; token++) {
    nesting.pass(token);
    if (tokens.kind(token) === 'keyword') [keyword, position] = [tokens.raw(token), 0];
    const name = tokens.string(token);
    if (name === undefined) continue;

    const targets = NAME_LISTS[extension]?.[nesting.section] ?? INSIDE_BRACES[extension]?.[keyword];
    const known = targets?.at(Math.min(position++, targets.length - 1));
    const target = known ?? pictureTarget(extension, tokens, token) ?? guessedTarget(name);
    if (name === '') continue;
    if (extension === 'rcb' && keyword === TRACK_FOLDER) {
      const base = joinPath(parentOf(folder), 'GAMEDATA');
      references.push({
        name,
        place: { token },
        folder: base,
        candidates: [`${name}/${name}.RAB`],
        isNeeded: true,
      });
    } else if (target && target !== NO_FILE) {
      references.push({
        name,
        place: { token },
        folder: target.isInCommon ? joinPath(parentOf(folder), 'COMMON') : folder,
        candidates: target.extensions.map((each) => withExtension(name, each)),
        isNeeded: target.isNeeded ?? false,
      });
    }
  }
  return references;
}
