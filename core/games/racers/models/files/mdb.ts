// The MDB file: materials, as the game defines them.
import { sameVector } from '../../../../geometry/vector';
import { ignoreRefusal } from '../../../../problem';
import {
  type AlphaTest,
  type BlendFactor,
  type Material,
  ORDINARY_BLEND,
  type Rgba,
  rgbaOf,
  type Texture,
  WHITE,
} from '../../../../scene/scene';
import {
  type Entry,
  type EntryFile,
  formatList,
  formatRecord,
  writeTokens,
  readEntries,
} from '../../tokens/entries';
import { formatKeyword, formatString } from '../../tokens/notation';
import { duplicateNames, LIST, withProblems } from './rules';

export const MDB = {
  ambient: 0x28,
  diffuse: 0x29,
  texture: 0x2c,
  alphaTest: 0x2f,
  blend: 0x38,
  opacity: 0x46,
};
const OPACITY_KEYS = [MDB.opacity, 0x4d, 0x4e, 0x4f, 0x50];

/** The key that turns each on, and the one that turns it off again. */
const SWITCHES = {
  usesVertexColours: [0x2d, 0x2e],
  isFlat: [0x2a, 0x2b],
  isNearest: [0x45, 0x44],
  isClamped: [0x49, 0x48],
  showsBack: [0x47],
  receivesShadows: [0x4a],
  // These choose routines of the software renderer.
  has4B: [0x4b],
  has4C: [0x4c],
} as const;

type Switch = keyof typeof SWITCHES;
const SWITCH_NAMES = Object.keys(SWITCHES) as Switch[];

const FIRST_FACTOR = 0x39;
const FACTORS: readonly BlendFactor[] = [
  'zero',
  'one',
  'source colour',
  'target colour',
  'inverse source colour',
  'inverse target colour',
  'source alpha',
  'target alpha',
  'inverse source alpha',
  'inverse target alpha',
  'saturated source alpha',
];

export const AT_LEAST = 0x33;
const COMPARISONS: Readonly<Record<number, (value: number) => AlphaTest>> = {
  0x30: () => ({ min: 0, max: 255 }),
  0x31: (value) => ({ min: value, max: value }),
  0x32: (value) => ({ min: value + 1, max: 255 }),
  [AT_LEAST]: (value) => ({ min: value, max: 255 }),
  0x34: (value) => ({ min: 0, max: value - 1 }),
  0x35: (value) => ({ min: 0, max: value }),
  0x36: () => ({ min: 0, max: 255, isInverted: true }),
  0x37: (value) => ({ min: value, max: value, isInverted: true }),
};

export interface MaterialDefinition extends Partial<Record<Switch, boolean>> {
  texture?: string;
  ambient?: Rgba;
  diffuse?: Rgba;
  opacity?: number;
  blend?: Material['blend'];
  alphaTest?: { readonly comparison: number; readonly value?: number };
}

/** The keywords after `38` and `2F` are their values, though they are read as keys of their own. */
function definitionOf({ children }: Entry): MaterialDefinition {
  const definition: MaterialDefinition = {};
  const factorAt = (index: number): BlendFactor =>
    FACTORS[(children[index]?.keyword ?? 0) - FIRST_FACTOR] ?? 'one';
  for (const [index, key] of children.entries()) {
    const { keyword } = key;
    const bytes = key.numbers.map((value) => value & 0xff);
    const next = children[index + 1];
    if (keyword === MDB.texture) definition.texture = key.name;
    else if (keyword === MDB.ambient) definition.ambient = rgbaOf(bytes);
    else if (keyword === MDB.diffuse) definition.diffuse = rgbaOf(bytes);
    else if (keyword === MDB.alphaTest && next)
      definition.alphaTest = { comparison: next.keyword, value: next.numbers[0] };
    else if (keyword === MDB.blend)
      Object.assign(definition, { blend: [factorAt(index + 1), factorAt(index + 2)], opacity: undefined });
    else if (OPACITY_KEYS.includes(keyword))
      Object.assign(definition, { blend: undefined, opacity: bytes[0], usesVertexColours: true });
    for (const name of SWITCH_NAMES) {
      const [on, off] = SWITCHES[name];
      if (keyword === on || keyword === off) definition[name] = keyword === on;
    }
  }
  return definition;
}

/** The keys of a material as token text. Definitions that mean the same give the same text. */
export function formatMaterial(definition: MaterialDefinition): string {
  const { texture, ambient = WHITE, diffuse = WHITE, opacity, blend, alphaTest } = definition;
  const key = (keyword: number, ...values: (string | number)[]): string =>
    [formatKeyword(keyword), ...values].join(' ');
  const isImplied = (name: Switch): boolean =>
    name === 'usesVertexColours' && (texture === undefined || opacity !== undefined);
  return [
    texture !== undefined && key(MDB.texture, formatString(texture)),
    ...SWITCH_NAMES.map((name) => definition[name] === true && !isImplied(name) && key(SWITCHES[name][0])),
    !sameVector(ambient, WHITE) && key(MDB.ambient, ...ambient),
    !sameVector(diffuse, WHITE) && key(MDB.diffuse, ...diffuse),
    opacity !== undefined && key(MDB.opacity, opacity),
    blend && key(MDB.blend, ...blend.map((factor) => formatKeyword(FIRST_FACTOR + FACTORS.indexOf(factor)))),
    alphaTest && key(MDB.alphaTest, key(alphaTest.comparison, alphaTest.value ?? '').trim()),
  ]
    .filter(Boolean)
    .join(' ');
}

export interface ListedMaterial {
  readonly entry: Entry;
  readonly definition: MaterialDefinition;
}

export interface MaterialList extends EntryFile {
  readonly all: readonly ListedMaterial[];
}

export function readMdb(name: string, bytes: Uint8Array): MaterialList {
  const entries = readEntries(name, bytes);
  const records = entries.top.records(LIST);
  const all = records.map((entry) => ({ entry, definition: definitionOf(entry) }));
  return { ...entries, all, problems: withProblems(name, entries, duplicateNames(records)) };
}

/** Reads what `formatMaterial` wrote. Text that is no material gives undefined. */
export const parseMaterial = (text: string): MaterialDefinition | undefined =>
  ignoreRefusal(
    () => readMdb('.mdb', writeTokens(formatList(LIST, [formatRecord('', text)]))).all[0]?.definition,
  );

/** How the game draws a material. */
export function materialOf(
  name: string,
  definition: MaterialDefinition,
  texture: Texture | undefined,
): Material {
  const {
    ambient = WHITE,
    diffuse = WHITE,
    opacity,
    blend,
    alphaTest,
    isFlat,
    isNearest,
    isClamped,
  } = definition;
  return {
    name,
    texture,
    colour: WHITE,
    usesVertexColours:
      definition.texture === undefined || opacity !== undefined || definition.usesVertexColours === true,
    opacity,
    blend: opacity === undefined ? blend : ORDINARY_BLEND,
    alphaTest: alphaTest && COMPARISONS[alphaTest.comparison]?.((alphaTest.value ?? 0) & 0xff),
    side: definition.showsBack ? 'back' : 'front',
    isFlat,
    isNearest,
    isClamped,
    lighting: { ambient, diffuse },
    definition: formatMaterial(definition),
  };
}
