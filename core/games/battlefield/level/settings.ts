// What a mod and a level set for their meshes and units. See section 2 of docs/formats/bf2-navmesh.md.
import { MATERIALS, type Unit } from '../mesh/navmesh';
import { numberIn, type Statement } from './scripts';

export const MAPS = ['Infantry', 'Vehicle'] as const;
export type MapName = (typeof MAPS)[number];

export const mapNamed = (name: string | undefined): MapName | undefined =>
  MAPS.find((map) => name?.toLowerCase().includes(map.toLowerCase()));

const unit = (name: string, ground: number, shallows: number, deep: number, title = name): Unit => ({
  name,
  title,
  costs: [-1, ground, ground, shallows, deep],
});

const DEFAULT_UNITS = [
  unit('Infantery', 1, 1.5, 6, 'Infantry'),
  unit('Tank', 1, 1.5, -1),
  unit('Car', 1, 1.8, -1),
  unit('ArmedCar', 1, 1, 2),
  unit('Boat', -1, -1, 1),
  unit('LandingCraft', 10, 2, 1),
];

const DEFAULT_MAPS = {
  Infantry: { maxSlope: 30, headClearance: 1.9, radius: 0.25, allowedHeightDiff: 2.5, units: ['Infantery'] },
  Vehicle: {
    maxSlope: 20,
    headClearance: 3.5,
    radius: 3.5,
    allowedHeightDiff: 5,
    units: ['Tank', 'ArmedCar'],
  },
};

const DEFAULT_WATER_DEPTH = 0.7;

/** Each is set by `aiPathfinding.map.<name>`. */
const MEASURES = ['maxSlope', 'headClearance', 'radius', 'allowedHeightDiff'] as const;

/** The slope is in degrees, and the rest are in metres. */
export interface MapSettings extends Readonly<Record<(typeof MEASURES)[number], number>> {
  /** Shallows are at most this deep. */
  readonly maxWaterDepth: number;
  /** One for each cost type. */
  readonly units: readonly Unit[];
  /** Whether the level's scripts name the units. If so, the cluster graph must match them. */
  readonly namesUnits: boolean;
}

const same = (a: string, b: string | undefined): boolean => a.toLowerCase() === b?.toLowerCase();

/** An unknown unit gets a tank's default costs. */
export const unitNamed = (name: string, units: readonly Unit[]): Unit =>
  units.find((each) => same(each.name, name) || same(each.title, name)) ?? unit(name, 1, 1.5, -1);

export function unitsIn(statements: readonly Statement[]): Unit[] {
  let units = DEFAULT_UNITS;
  for (const { command, words } of statements) {
    const [name = '', material, value] = words;
    const [index, cost] = [MATERIALS.findIndex((each) => same(each, material)), numberIn(value)];
    if (command !== 'aisettings.setvehiclematerialcost' || index <= 0 || cost === undefined) continue;
    const old = unitNamed(name, units);
    const changed = { ...old, costs: old.costs.with(index, cost) };
    units = units.includes(old) ? units.map((each) => (each === old ? changed : each)) : [...units, changed];
  }
  return units;
}

/** The mod's statements come first, and the level's after them. */
export function settingsOf(
  map: MapName,
  statements: readonly Statement[],
  units: readonly Unit[] = DEFAULT_UNITS,
): MapSettings {
  const measures = { ...DEFAULT_MAPS[map], maxWaterDepth: DEFAULT_WATER_DEPTH };
  const named: string[] = [];
  let isActive = false;
  for (const { command, words } of statements) {
    const [word] = words;
    if (command === 'aipathfinding.createmap' || command === 'aipathfinding.setactivemap')
      isActive = same(map, word);
    if (command === 'aipathfinding.maxwaterdepth')
      measures.maxWaterDepth = numberIn(word) ?? measures.maxWaterDepth;
    if (!isActive) continue;
    const measure = MEASURES.find((name) => same(`aipathfinding.map.${name}`, command));
    if (measure) measures[measure] = numberIn(word) ?? measures[measure];
    if (command === 'aipathfinding.map.addvehicleforclustercost' && word) named.push(word);
  }
  const namesUnits = named.length > 0;
  const names = namesUnits ? named : DEFAULT_MAPS[map].units;
  return { ...measures, units: names.map((name) => unitNamed(name, units)), namesUnits };
}
