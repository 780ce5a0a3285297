// Says in a player's words what a change of a control is.
import { formatNumber, plural } from '../../../../units';
import { titleOfType } from '../../mission/object-types';
import { INITIAL_STATE } from '../functions';
import { getterText } from '../run/scenario';
import { type Control, PER_GROUND_CELL, PER_PATH_CELL } from './controls';

interface Change {
  readonly before: number;
  readonly value: number;
  /** By how much it rises. */
  readonly more: number;
  /** What the key's pattern has captured. */
  readonly name: string;
  readonly pointer: string;
  readonly key: string;
}

const SKILLS = ['pilot', 'sailor', 'driver', 'explosives expert', 'engineer', 'geologist'];

export const times = (count: number): string => ['', '', ' twice'][count] ?? ` ${formatNumber(count)} times`;

/** "a Tool Store", or "2 Tool Stores". */
function some(count: number, thing: string): string {
  if (count === 1) return `${/^[aeio]|^Up/i.test(thing) ? 'an' : 'a'} ${thing}`;
  return plural(count, thing, thing.endsWith('s') ? thing : undefined);
}

const removal = (verb: string, { value, more }: Change, thing: string): string =>
  value === 0
    ? `${verb} ${more === -1 ? 'the' : 'every'} ${thing}`
    : `${verb} ${some(-more, thing)}, leaving ${formatNumber(value)}`;

const arrival = (verb: string, { before, value, more }: Change, thing: string): string =>
  `${verb} ${some(more, thing)}${before > 0 ? `, making ${formatNumber(value)}` : ''}`;

const counted = (add: string, remove: string, thing?: string) => (change: Change) =>
  change.more > 0
    ? arrival(add, change, thing ?? titleOfType(change.name))
    : removal(remove, change, thing ?? titleOfType(change.name));

function stored({ before, value, more, name }: Change): string {
  const amount = name === 'ore' ? `${formatNumber(value)} ore` : plural(value, 'crystal');
  if (more < 0)
    return value === 0 ? `Spend all the ${name}` : `Spend ${name}, down to ${formatNumber(value)}`;
  return before === 0 ? `Store ${amount}` : `Bring the store up to ${amount}`;
}

/** The first pattern that matches a control's key says it. */
const WORDINGS: readonly [RegExp, (change: Change) => string][] = [
  [/^(crystals|ore)\.stored/, stored],
  [
    /^(crystals|ore)\.pickedUp/,
    ({ value, name }) => `Pick up ${name}, until ${formatNumber(value)} have been`,
  ],
  [/^oxygen/, ({ value, more }) => `Let the air ${more < 0 ? 'fall' : 'rise'} to ${value}%`],
  [
    /^icon\./,
    ({ key, more }) =>
      `Click ${INITIAL_STATE[key]?.description.replace(/^Clicks on |\.$/g, '')}${times(more)}`,
  ],
  [/^block\[\]\.clicks/, ({ pointer, more }) => `Click the block at ${pointer}${times(more)}`],
  [
    /^block\[\]\.groundCells/,
    ({ pointer, more }) =>
      `Dig ${more === PER_GROUND_CELL ? 'the wall' : `${more / PER_GROUND_CELL} walls`} at ${pointer}`,
  ],
  [
    /^block\[\]\.pathCells/,
    ({ pointer, more }) =>
      `${more > 0 ? 'Lay' : 'Remove'} ${some(Math.abs(more) / PER_PATH_CELL, 'power path')} at ${pointer}`,
  ],
  [
    /^block\[\]\.recordObject$/,
    ({ pointer, value }) =>
      value > 0 ? `Move record object ${value} to ${pointer}` : `Move the record objects off ${pointer}`,
  ],
  [
    /^block\[\]\.(objects|recordObjectCount)/,
    ({ pointer, name, value }) => {
      const thing = name === 'objects' ? 'unit' : 'record object';
      return value > 0 ? `Have ${some(value, thing)} at ${pointer}` : `Have no ${thing} at ${pointer}`;
    },
  ],
  [/^camera\./, ({ pointer, value }) => `Move the camera ${value > 0 ? 'to' : 'away from'} ${pointer}`],
  [/^count\.Pilot/, counted('Teleport down', 'Lose', 'Rock Raider')],
  [
    /^count\.Slug/,
    (change) =>
      change.more > 0 ? arrival('Wait for', change, 'slug') : removal('Drive off', change, 'slug'),
  ],
  [/^count\.monsters/, counted('Wait for', 'Defeat', 'monster')],
  [/^count\.Path/, counted('Lay', 'Remove', 'power path')],
  [/^count\.ProcessedOre/, counted('Make', 'Use up', 'building stud')],
  [
    /^count\.(.*)\.powered/,
    ({ name, value }) =>
      `${value > 0 ? 'Build and power' : 'Cut the power to'} ${some(1, titleOfType(name))}`,
  ],
  [
    /^count\.(.*)\.level\d/,
    ({ name, key, value }) =>
      `Have ${value > 0 ? some(value, titleOfType(name)) : `no ${titleOfType(name)}`} at upgrade level ${key.slice(-1)}`,
  ],
  [/^count\.((?:Small|Walker).*)/, counted('Teleport down', 'Lose')],
  [/^count\.(.*)/, counted('Build', 'Lose')],
  [
    /^selected\.recordObject/,
    ({ value }) => (value > 0 ? `Select record object ${value}` : 'Deselect the record object'),
  ],
  [
    /^selected\.(.*)/,
    ({ name, value }) =>
      value > 0 ? `Select ${some(value, titleOfType(name))}` : `Deselect the ${titleOfType(name)}`,
  ],
  [/^driven\.(.*)/, counted('Put a driver in', 'Take the driver out of')],
  [/^hiddenObjectsFound/, counted('Find', '', 'hidden Rock Raider')],
  [/^monsters\.destroyed/, counted('Destroy', '', 'monster')],
  [/^monsters\.fleeing/, counted('Put to flight', 'Wait for the end of', 'fleeing monster')],
  [/^buildingsTeleported/, counted('Teleport up', '', 'building')],
  [/^callToArms/, ({ value }) => `Turn Action Stations ${value > 0 ? 'on' : 'off'}`],
  [/^input\.anyKey/, ({ value }) => (value > 0 ? 'Press a key' : 'Let go of the key')],
  [
    /^trainFlags/,
    ({ more }) =>
      `Train ${SKILLS.filter((_, bit) => (more >> bit) & 1)
        .map((skill) => some(1, skill))
        .join(' and ')}`,
  ],
];

/** A sentence without its full stop. */
export function describeChange(control: Control, before: number, value: number): string {
  const { key } = control;
  for (const [pattern, say] of WORDINGS) {
    const match = pattern.exec(key);
    if (match)
      return say({
        before,
        value,
        more: value - before,
        name: match[1] ?? '',
        pointer: `pointer ${control.pointer}`,
        key,
      });
  }
  return `Bring ${getterText(control)} to ${formatNumber(value)}`;
}
