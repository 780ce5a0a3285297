// Finds the files that a token file names. A name may have its text source's extension (`collide.wdf`), or none.
import type { Reference } from '../../../formats/references';
import { extensionOf, foldCase, joinPath, nameOf, parentOf, withExtension } from '../../../paths';
import { CODE } from './codes';
import { Nesting } from './keywords';
import { TOKEN_EXTENSIONS } from './extensions';
import type { Tokens } from './tokens';

interface Target {
  readonly extensions: readonly string[];
  readonly isInCommon?: boolean;
  /** The game is known to open the file. Other names are only links. */
  readonly isNeeded?: boolean;
}

const link = (...extensions: string[]): Target => ({ extensions });
const needs = (extension: string): Target => ({ extensions: [extension], isNeeded: true });
const common = (target: Target): Target => ({ ...target, isInCommon: true });
const PICTURE = link('BMP', 'TGA');
const NO_FILE = link();

/** Targets by keyword. Each string after the keyword takes the next target, and the last target repeats. */
type Targets = Readonly<Record<number, Target | Target[]>>;

const MODEL_PARTS: Targets = { 0x28: needs('MDB'), 0x29: needs('TDB'), 0x2a: needs('GDB') };

const INSIDE_BRACES: Readonly<Record<string, Targets>> = {
  rab: {
    0x27: needs('WDB'),
    0x2b: [needs('WDB'), NO_FILE],
    0x2c: needs('EVB'),
    0x2e: needs('WDB'),
    0x2f: common(needs('IDB')),
    0x33: [needs('PWB'), common(link('MAB')), common(needs('WDB'))],
    0x37: needs('TRB'),
    0x38: needs('TIB'),
    0x39: needs('TRB'),
    0x3a: [common(needs('EMB')), needs('EMB')],
    0x3b: needs('WDB'),
    0x3c: common(needs('SBK')),
    0x3f: needs('SBK'),
    0x40: common(needs('WDB')),
    0x41: needs('SPB'),
    0x42: needs('SKB'),
    0x43: needs('TMB'),
    0x44: needs('HZB'),
    0x45: needs('WDB'),
    0x48: [needs('CPB'), NO_FILE],
    0x4a: needs('TGB'),
  },
  mdb: { 0x2c: PICTURE },
  lsb: { 0x28: PICTURE },
  ccb: MODEL_PARTS,
  ddb: MODEL_PARTS,
  cmb: { 0x34: needs('MDB'), 0x35: needs('TDB'), 0x36: needs('GDB'), 0x37: needs('SDB'), 0x38: needs('ADB') },
};

/** Sections that are lists of names. */
const NAME_LISTS: Readonly<Record<string, Targets>> = {
  wdb: {
    0x27: needs('TDB'),
    0x28: needs('MDB'),
    0x29: needs('ADB'),
    0x2a: needs('GDB'),
    0x2b: needs('GDB'),
    0x2c: needs('SDB'),
    0x2d: needs('BDB'),
    0x3d: needs('MAB'),
    0x40: needs('BVB'),
  },
  cdb: { 0x28: link('WDB') },
  ceb: { 0x27: link('EMB'), 0x28: link('SRF'), 0x29: link('FDB'), 0x2a: link('IDB'), 0x5c: link('SBK') },
};

type PictureKeys = Readonly<{ bmp: number; tga: number; colour: number; flip?: number }>;

/** The keywords with which each picture list chooses the file type, the transparent colour and flipping. */
export const PICTURE_LISTS: Readonly<Record<string, PictureKeys>> = {
  tdb: { bmp: 0x2a, tga: 0x2b, colour: 0x2c, flip: 0x28 },
  idb: { bmp: 0x29, tga: 0x2a, colour: 0x2b, flip: 0x28 },
  fdb: { bmp: 0x28, tga: 0x29, colour: 0x2a },
};

/** Whether a file of this name can have a reference that the game is known to follow. */
export const canNeedFiles = (path: string): boolean =>
  ['rab', 'rcb', 'wdb', 'tdb', 'idb', 'ddb', 'ccb', 'cmb'].includes(extensionOf(path));

const RECORD = 0x27;
const TRACK_FOLDER = 0x29;

/** Maps each keyword in the braces after the name at `index` to its token index. */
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
  const present = keysOfRecord(tokens, index);
  const [isBmp, isTga] = [present.has(keys.bmp), present.has(keys.tga)];
  if (isBmp === isTga && (extension !== 'tdb' || isBmp)) return PICTURE;
  // A font's picture may be in a language's folder.
  return { ...needs(isBmp ? 'BMP' : 'TGA'), isNeeded: extension !== 'fdb' };
}

/** Any string with an extension may name a file: either that file itself, or the binary compiled from it. */
function guessTarget(text: string): Target | undefined {
  const extension = extensionOf(text);
  if (extension === '') return undefined;
  const binary = `${extension.slice(0, 2)}b`;
  const extensions = TOKEN_EXTENSIONS.includes(binary) ? [extension, binary] : [extension];
  return link(...extensions.map((each) => each.toUpperCase()));
}

export function referencesIn(path: string, tokens: Tokens): Reference[] {
  const [extension, ownFolder] = [extensionOf(path), parentOf(path)];
  const siblingFolder = (name: string): string => joinPath(parentOf(ownFolder), name);
  const nesting = new Nesting(path, tokens);
  const references: Reference[] = [];
  let [keyword, position] = [0, 0];
  for (const token of tokens.landmarks) {
    nesting.advance(token);
    if (tokens.kind(token) === 'keyword') [keyword, position] = [tokens.raw(token), 0];
    const name = tokens.string(token);
    if (name === undefined) continue;

    const targets = NAME_LISTS[extension]?.[nesting.section] ?? INSIDE_BRACES[extension]?.[keyword];
    const known = Array.isArray(targets) ? targets[Math.min(position++, targets.length - 1)] : targets;
    const target = known ?? pictureTarget(extension, tokens, token) ?? guessTarget(name);
    if (name === '') continue;
    // The menus have second copies of the lists of cars, whose models are elsewhere.
    const isOnlyLink = ['ddb', 'ccb', 'cmb'].includes(extension) && foldCase(nameOf(ownFolder)) !== 'COMMON';
    const add = (folder: string, candidates: string[], isNeeded = false) =>
      references.push({ name, place: { token }, folder, candidates, isNeeded });
    if (extension === 'rcb' && keyword === TRACK_FOLDER) {
      add(siblingFolder('GAMEDATA'), [`${name}/${name}.RAB`], true);
    } else if (target && target !== NO_FILE) {
      const candidates = target.extensions.map((each) => withExtension(name, each));
      add(
        target.isInCommon ? siblingFolder('COMMON') : ownFolder,
        candidates,
        target.isNeeded && !isOnlyLink,
      );
    }
  }
  return references;
}
