// `Stats` as a table: a row for each unit, and a column for each figure at each upgrade level.
import { parseNumber } from '../../../units';
import { range } from '../../../lists';
import { booleanOf, type ConfigFile, isBlock, lookUp, numberOf, type Property } from '../config';
import { removeKey, setValue } from '../config-edits';
import { TYPE_BLOCKS } from './keys';
import { entriesAt } from './scope';
import { STATS_KEYS } from './stats-keys';
import { figureError, figureKindOf, tokenError } from './values';

export interface Unit {
  readonly name: string;
  readonly group: string;
  readonly at: number;
  readonly levels: number;
  /** The copy of each figure that the game reads, by its key in lower case. */
  readonly figures: ReadonlyMap<string, Property>;
}

export interface Figure {
  readonly key: string;
  readonly help?: string;
  readonly kind?: 'number' | 'boolean';
  /** How many columns it needs. */
  readonly levels: number;
  /** Some unit has a value of it for each upgrade level. */
  readonly isPerLevel: boolean;
}

export interface StatsCell {
  readonly unit: Unit;
  readonly figure: Figure;
  readonly level: number;
}

/** Vehicles have 16. A figure with more parts than this keeps the rest in its last column. */
const MOST_LEVELS = 32;
const OTHER_GROUP = 'Other';

function partsOf(value: string): string[] {
  const parts = value.split(':');
  return parts.length > MOST_LEVELS ? [...parts.splice(0, MOST_LEVELS - 1), parts.join(':')] : parts;
}

export function unitsOf(config: ConfigFile): Unit[] {
  const { properties } = config;
  const blocks = entriesAt(config, 'Stats').filter(isBlock);
  const units = Array.from(
    Map.groupBy(blocks, ({ key }) => key.toLowerCase()),
    ([name, same]): Unit => {
      const first = same.reduce((a, b) => (a.keyAt < b.keyAt ? a : b));
      const keys = new Set(same.flatMap(({ children }) => children.map(({ key }) => key.toLowerCase())));
      const read = [...keys].flatMap((key) => lookUp(properties, 'Stats', name, key).slice(0, 1));
      const values = read.filter((each) => !isBlock(each) && !each.key.startsWith('//'));
      const figures = new Map(values.map((each) => [each.key.toLowerCase(), each]));
      const type = Object.entries(TYPE_BLOCKS).find(([block]) => lookUp(properties, block, name).length > 0);
      const levels = Math.min(MOST_LEVELS, Math.max(1, Math.trunc(numberOf(figures.get('levels')?.value))));
      return { name: first.key, group: type?.[1] ?? OTHER_GROUP, at: first.keyAt, levels, figures };
    },
  );
  return units.sort((a, b) => a.at - b.at);
}

const copiesByKey = (units: readonly Unit[]): Map<string, Property[]> =>
  Map.groupBy(
    units.flatMap(({ figures }) => [...figures.values()]),
    ({ key }) => key.toLowerCase(),
  );

/** A key that is not known is of the kind that all its values have, if there is one. */
function kindOfFigure(known: string | undefined, copies: readonly Property[]): Figure['kind'] {
  if (known === 'number' || known === 'boolean') return known;
  const [kind, ...others] = new Set(copies.map(({ value }) => figureKindOf(value)));
  return others.length === 0 ? kind : undefined;
}

export interface StatsTable {
  readonly units: readonly Unit[];
  readonly figures: readonly Figure[];
}

/**
 * Each word of the filter picks the units that it is in the name of, or else the figures. The figures are those that
 * the units have, the most common first, and also any that the filter asks for.
 */
export function statsTable(all: readonly Unit[], filter: string, group?: string): StatsTable {
  const words = filter
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const everyCopy = copiesByKey(all);
  const inGroup = all.filter((unit) => (group ?? unit.group) === unit.group);
  const [names, allKeys] = [inGroup.map(({ name }) => name.toLowerCase()), [...everyCopy.keys()]];
  // "Ore" starts the name of a unit, and so means that, although it is also in CostOre.
  const isUnitWord = (word: string): boolean =>
    names.some((name) => name.startsWith(word)) ||
    (names.some((name) => name.includes(word)) && !allKeys.some((key) => key.includes(word)));
  const [unitWords, figureWords] = [words.filter(isUnitWord), words.filter((word) => !isUnitWord(word))];
  const has = (name: string, wanted: readonly string[]): boolean =>
    wanted.length === 0 || wanted.some((word) => name.toLowerCase().includes(word));

  const units = inGroup.filter(({ name }) => has(name, unitWords));
  const shown = copiesByKey(units);
  const keys = [...(figureWords.length > 0 ? everyCopy : shown).keys()].filter((key) =>
    has(key, figureWords),
  );
  const countOf = (key: string): number => shown.get(key)?.length ?? 0;
  const figures = keys
    .sort((a, b) => countOf(b) - countOf(a))
    .map((key): Figure => {
      const copies = everyCopy.get(key) ?? [];
      const known = STATS_KEYS.get(key);
      const counts = (shown.get(key) ?? []).map(({ value }) => partsOf(value).length);
      return {
        key: known?.name ?? copies[0]?.key ?? key,
        help: known?.help,
        kind: kindOfFigure(known?.value, copies),
        levels: counts.reduce((a, b) => Math.max(a, b), 1),
        isPerLevel: copies.some(({ value }) => value.includes(':')),
      };
    });
  return { units, figures };
}

/** Keeps the columns where they were, so that an edit which makes a figure more common does not move it from under the cursor. */
export function inOrderOf(earlier: StatsTable, { units, figures }: StatsTable): StatsTable {
  const places = new Map(earlier.figures.map(({ key }, index) => [key.toLowerCase(), index]));
  const placeOf = ({ key }: Figure): number => places.get(key.toLowerCase()) ?? places.size;
  return { units, figures: figures.toSorted((a, b) => placeOf(a) - placeOf(b)) };
}

export const propertyOf = ({ unit, figure }: StatsCell): Property | undefined =>
  unit.figures.get(figure.key.toLowerCase());

const partsIn = (cell: StatsCell): string[] => {
  const property = propertyOf(cell);
  return property ? partsOf(property.value) : [];
};

/** Empty if the unit has no value there. */
export const textIn = (cell: StatsCell): string => partsIn(cell)[cell.level] ?? '';

/** Whether the unit has that upgrade level, or at least a value for it. */
export const isInUse = (cell: StatsCell): boolean =>
  cell.level < Math.max(cell.unit.levels, partsIn(cell).length);

/** The retail config pads its numbers, as in `01.100`. */
export const plainText = (text: string): string =>
  /^-?\d{1,9}(?:\.\d{0,6})?$/.test(text) ? String(Number(text)) : text;

/** The opposite of a cell that is on or off. */
export const toggled = (cell: StatsCell): string | undefined =>
  cell.figure.kind === 'boolean' ? (booleanOf(textIn(cell)) ? 'FALSE' : 'TRUE') : undefined;

/** A decimal comma is taken, as in any field for a number. */
export const typedValue = ({ figure }: StatsCell, typed: string): string =>
  figure.kind === 'number' && typed.includes(',') && Number.isFinite(parseNumber(typed))
    ? String(parseNumber(typed))
    : typed.trim();

/** Why a text cannot go in a cell. The empty text takes the value out. */
export function cellError(cell: StatsCell, text: string): string | undefined {
  if (!isInUse(cell)) return `${cell.unit.name} has no level ${cell.level}. Raise its Levels first.`;
  if (text === '')
    return cell.level < partsIn(cell).length - 1
      ? 'The levels after this one would move down. Clear the last first.'
      : undefined;
  if (text.includes(':')) return 'A cell holds the value of one level.';
  return tokenError(text) ?? figureError(text, cell.figure.kind);
}

/** Changes only that part of the value. Levels that had no value, and need one, get that of the level before or the new one. */
export function setCell(config: ConfigFile, cell: StatsCell, text: string): string {
  const { unit, figure, level } = cell;
  const path = ['Stats', unit.name, figure.key];
  const old = partsIn(cell);
  if (text === '' && level >= old.length) return config.text;
  if (text === '')
    return level === 0
      ? removeKey(config.text, path)
      : setValue(config.text, path, old.slice(0, level).join(':'));
  const count = Math.max(level + 1, old.length || (figure.isPerLevel ? unit.levels : 1));
  const parts = range(0, count - 1).map((each) =>
    each === level ? text : (old[each] ?? old.at(-1) ?? text),
  );
  return setValue(config.text, path, parts.join(':'));
}
