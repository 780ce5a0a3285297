// The places that bots attack and defend. See section 5 of docs/formats/bf2-generation.md.
import { lerp, type Vector } from '../../../geometry/vector';
import { memoize } from '../../../memoize';
import { foldCase } from '../../../paths';
import type { Flag } from './gameplay';
import { numberIn, pointIn, type Statement } from './scripts';
import { type MapName, mapNamed } from './settings';

export interface StrategicArea {
  readonly name: string;
  /** An area is either at a flag or between two corners. */
  readonly flagId?: number;
  readonly corners?: readonly [Vector, Vector];
  /** Their names, with the letter case folded. */
  readonly neighbours: string[];
  /** Where bots are sent, on each mesh. */
  readonly orders: Partial<Record<MapName, Vector>>;
  /** The line that creates it, and then every line that selects or sets it. */
  readonly statements: [Statement, ...Statement[]];
}

const PREFIX = 'aistrategicarea.';

/** Such as `addneighbour`. It is undefined for a statement that is not about an area. */
export const verbOf = ({ command }: Statement): string | undefined =>
  command.startsWith(PREFIX) ? command.slice(PREFIX.length) : undefined;

function cornersIn([, one, other, height]: readonly string[]): StrategicArea['corners'] {
  const [a, b] = [one, other].map((word) => pointIn(word?.replace('/', `/${numberIn(height) ?? 0}/`)));
  return a && b && [a, b];
}

export const areasIn = memoize((statements: readonly Statement[]): StrategicArea[] => {
  const areas = new Map<string, StrategicArea>();
  let active: StrategicArea | undefined;
  for (const statement of statements) {
    const [verb, { words }] = [verbOf(statement), statement];
    const [first = '', second] = words;
    if (verb === 'createfromcontrolpoint' || verb === 'create') {
      const location = verb === 'create' ? { corners: cornersIn(words) } : { flagId: numberIn(second) };
      active = { name: first, neighbours: [], orders: {}, statements: [statement], ...location };
      areas.set(foldCase(first), active);
      continue;
    }
    if (verb === 'setactive') active = areas.get(foldCase(first));
    if (!active || verb === undefined) continue;
    active.statements.push(statement);
    const map = mapNamed(first);
    if (verb === 'addneighbour') active.neighbours.push(foldCase(first));
    if (verb === 'setorderposition' && map) active.orders[map] = pointIn(second);
  }
  return [...areas.values()];
});

export const areaNamed = <Area extends { readonly name: string }>(
  areas: readonly Area[],
  name: string,
): Area | undefined => areas.find((area) => foldCase(area.name) === foldCase(name));

export const flagOf = ({ flagId }: StrategicArea, flags: readonly Flag[]): Flag | undefined =>
  flagId === undefined ? undefined : flags.find(({ id }) => id === flagId);

/** No terrain is below zero, so a flag far under it is one that the level hides, only to own some spawns. */
export const isHiddenFlag = ({ position }: Flag): boolean => position[1] < -100;

/** Where an area is shown. */
export function centreOfArea(area: StrategicArea, flags: readonly Flag[]): Vector | undefined {
  const [flag, order] = [flagOf(area, flags), area.orders.Infantry ?? area.orders.Vehicle];
  if (area.corners) return lerp(...area.corners, 0.5);
  return flag && !(isHiddenFlag(flag) && order) ? flag.position : order;
}

export const leadsTo = (from: StrategicArea, to: StrategicArea): boolean =>
  from.neighbours.includes(foldCase(to.name));
