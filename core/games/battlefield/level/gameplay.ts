// The flags, spawns and areas of one game mode and size. See section 9.2 of docs/formats/bf2-navmesh.md.
import type { Vector } from '../../../geometry/vector';
import { numberIn, numbersIn, pointIn, readScript } from './scripts';
import { type MapName, mapNamed } from './settings';

export interface LevelObject {
  readonly name: string;
  readonly position: Vector;
}

export interface Flag extends LevelObject {
  readonly id?: number;
  /** The capture radius, which is 0 for a flag that cannot be captured. */
  readonly radius: number;
}

export interface Spawn extends LevelObject {
  /** Whether bots spawn here on foot. */
  readonly isForBots: boolean;
}

export interface Objects {
  readonly flags: readonly Flag[];
  readonly spawns: readonly Spawn[];
  readonly vehicles: readonly LevelObject[];
  readonly combatAreas: readonly { readonly outline: readonly Vector[]; readonly boundsMesh: boolean }[];
}

interface Template {
  readonly type: string;
  readonly values: Map<string, number | undefined>;
}

export function readObjects(name: string, bytes: Uint8Array): Objects {
  const templates = new Map<string, Template>();
  const placed: { name: string; position?: Vector }[] = [];
  const combatAreas: { outline: Vector[]; boundsMesh: boolean }[] = [];
  let template: Template | undefined;
  for (const { command, words } of readScript(name, bytes).statements) {
    const [first = '', second = ''] = words;
    const [object, area] = [placed.at(-1), combatAreas.at(-1)];
    if (command === 'objecttemplate.create' || command === 'objecttemplate.activesafe') {
      template = templates.get(second.toLowerCase()) ?? { type: first.toLowerCase(), values: new Map() };
      templates.set(second.toLowerCase(), template);
    } else if (command.startsWith('objecttemplate.')) {
      template?.values.set(command.slice('objecttemplate.'.length), numberIn(first));
    } else if (command === 'object.create') {
      placed.push({ name: first });
    } else if (command === 'object.absoluteposition' && object) {
      object.position = pointIn(first);
    } else if (command === 'combatarea.create') {
      combatAreas.push({ outline: [], boundsMesh: false });
    } else if (command === 'combatarea.addareapoint') {
      const [x, z = 0] = numbersIn(first, 2) ?? [];
      if (x !== undefined) area?.outline.push([x, 0, z]);
    } else if (command === 'combatarea.usedbypathfinding' && area) {
      area.boundsMesh = numberIn(first) === 1;
    }
  }

  function ofType<T>(type: string, more: (values: Template['values']) => T): (LevelObject & T)[] {
    return placed.flatMap(({ name: own, position }) => {
      const its = templates.get(own.toLowerCase());
      return position && its?.type === type ? { name: own, position, ...more(its.values) } : [];
    });
  }
  return {
    flags: ofType('controlpoint', (values) => ({
      id: values.get('controlpointid'),
      radius: values.get('radius') ?? 0,
    })),
    spawns: ofType('spawnpoint', (values) => ({
      isForBots: ['setonlyforhuman', 'setenteronspawn', 'setaienteronspawn'].every(
        (key) => values.get(key) !== 1,
      ),
    })),
    vehicles: ofType('objectspawner', () => ({})),
    combatAreas,
  };
}

export interface StrategicArea {
  readonly name: string;
  /** An area is either at a flag or between two corners. */
  readonly flagId?: number;
  readonly corners?: readonly [Vector, Vector];
  readonly neighbours: string[];
  /** Where bots are sent, on each mesh. */
  readonly orders: Partial<Record<MapName, Vector>>;
}

function cornersIn([, one, other, height]: readonly string[]): StrategicArea['corners'] {
  const [a, b] = [one, other].map((word) => pointIn(word?.replace('/', `/${numberIn(height) ?? 0}/`)));
  return a && b && [a, b];
}

export function readStrategicAreas(name: string, bytes: Uint8Array): { areas: StrategicArea[] } {
  const areas = new Map<string, StrategicArea>();
  let active: StrategicArea | undefined;
  for (const { command, words } of readScript(name, bytes).statements) {
    const [first = '', second] = words;
    const verb = command.replace('aistrategicarea.', '');
    if (verb === 'createfromcontrolpoint' || verb === 'create') {
      const location = verb === 'create' ? { corners: cornersIn(words) } : { flagId: numberIn(second) };
      active = { name: first, neighbours: [], orders: {}, ...location };
      areas.set(first.toLowerCase(), active);
    } else if (verb === 'setactive') {
      active = areas.get(first.toLowerCase());
    } else if (verb === 'addneighbour') {
      active?.neighbours.push(first.toLowerCase());
    } else if (verb === 'setorderposition') {
      const map = mapNamed(first);
      if (active && map) active.orders[map] = pointIn(second);
    }
  }
  return { areas: [...areas.values()] };
}
