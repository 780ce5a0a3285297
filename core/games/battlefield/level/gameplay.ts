// The flags, spawns and areas of one game mode and size. See section 9.2 of docs/formats/bf2-navmesh.md.
import type { Vector } from '../../../geometry/vector';
import { memoize } from '../../../memoize';
import { numberIn, numbersIn, pointIn, type Statement } from './scripts';

export interface LevelObject {
  readonly name: string;
  readonly position: Vector;
}

export interface Flag extends LevelObject {
  /** The line that places it. */
  readonly origin: Statement;
  readonly id?: number;
  /** The capture radius, which is 0 for a flag that cannot be captured. */
  readonly radius: number;
  /** Whether a team has it at the start. */
  readonly isOwned: boolean;
}

export interface Spawn extends LevelObject {
  readonly flagId?: number;
  /** Whether bots spawn here on foot. */
  readonly isForBots: boolean;
}

export interface Objects {
  readonly flags: readonly Flag[];
  readonly spawns: readonly Spawn[];
  readonly vehicles: readonly LevelObject[];
  readonly combatAreas: readonly { readonly outline: readonly Vector[]; readonly boundsMesh: boolean }[];
  /** All that these were read from. */
  readonly statements: readonly Statement[];
}

interface Template {
  readonly type: string;
  readonly values: Map<string, number | undefined>;
}

export const objectsIn = memoize((statements: readonly Statement[]): Objects => {
  const templates = new Map<string, Template>();
  const placed: { name: string; origin: Statement; position?: Vector }[] = [];
  const combatAreas: { outline: Vector[]; boundsMesh: boolean }[] = [];
  let template: Template | undefined;
  for (const statement of statements) {
    const { command, words } = statement;
    const [first = '', second = ''] = words;
    const [object, area] = [placed.at(-1), combatAreas.at(-1)];
    if (command === 'objecttemplate.create' || command === 'objecttemplate.activesafe') {
      template = templates.get(second.toLowerCase()) ?? { type: first.toLowerCase(), values: new Map() };
      templates.set(second.toLowerCase(), template);
    } else if (command.startsWith('objecttemplate.')) {
      template?.values.set(command.slice('objecttemplate.'.length), numberIn(first));
    } else if (command === 'object.create') {
      placed.push({ name: first, origin: statement });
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

  function ofType<T>(
    type: string,
    more: (values: Template['values'], origin: Statement) => T,
  ): (LevelObject & T)[] {
    return placed.flatMap(({ name: own, position, origin }) => {
      const its = templates.get(own.toLowerCase());
      return position && its?.type === type ? { name: own, position, ...more(its.values, origin) } : [];
    });
  }
  return {
    flags: ofType('controlpoint', (values, origin) => ({
      origin,
      id: values.get('controlpointid'),
      radius: values.get('radius') ?? 0,
      isOwned: (values.get('team') ?? 0) !== 0,
    })),
    spawns: ofType('spawnpoint', (values) => ({
      flagId: values.get('setcontrolpointid'),
      isForBots: ['setonlyforhuman', 'setenteronspawn', 'setaienteronspawn'].every(
        (key) => values.get(key) !== 1,
      ),
    })),
    vehicles: ofType('objectspawner', () => ({})),
    combatAreas,
    statements,
  };
});
