// The SKB file: the colours of the sky, which is a dome round the camera.
import { translation } from '../../../../geometry/matrix';
import { toRadians } from '../../../../geometry/vector';
import { itemAt, range } from '../../../../lists';
import { type Entity, type Geometry, plainMaterial, rgbaOf } from '../../../../scene/scene';
import { type Entry, type EntryFile, readEntries } from '../../tokens/entries';
import { errorAt } from '../../tokens/problems';
import { duplicateNames, withProblems } from './rules';

const SKB = { states: 0x2c, start: 0x2d, height: 0x2e };
const KEY = { ms: 0x28, horizon: 0x29, middle: 0x2a, top: 0x2b };

const RADIUS = 100;
const BELOW_CAMERA = 10;
const POINTS = 11;
/** The game's dome has only the three middle rings. A viewer's camera can look anywhere, so both ends are closed. */
const RINGS = [
  { degrees: -90, key: KEY.horizon },
  { degrees: 0, key: KEY.horizon },
  { degrees: 24.5, key: KEY.middle },
  { degrees: 57.3, key: KEY.top },
  { degrees: 90, key: KEY.top },
];

const DOME: Geometry = {
  positions: Float32Array.from(
    RINGS.flatMap(({ degrees }) =>
      range(0, POINTS - 1).flatMap((point) => {
        const [around, up] = [(2 * Math.PI * point) / POINTS, toRadians(degrees)];
        return [Math.cos(around) * Math.cos(up), Math.sin(around) * Math.cos(up), Math.sin(up)].map(
          (part) => RADIUS * part,
        );
      }),
    ),
  ),
  indices: Uint32Array.from(
    range(0, POINTS * (RINGS.length - 1) - 1).flatMap((point) => {
      const next = point - (point % POINTS) + ((point + 1) % POINTS);
      return [point, point + POINTS, next, next, point + POINTS, next + POINTS];
    }),
  ),
};

export interface Sky extends EntryFile {
  readonly states: readonly string[];
  /** The state that a race starts in. */
  readonly start: string;
  readonly height: number;
  readonly dome?: Entity;
}

const stateName = ({ tokens, open }: Entry): string => tokens.string(open - 1) ?? '';

function domeOf({ children }: Entry, height: number): Entity | undefined {
  const fades = children.map((key) => ({
    ms: Math.max(0, key.number(KEY.ms) ?? 1000),
    colours: Uint8Array.from(
      RINGS.flatMap((ring) => range(1, POINTS).flatMap(() => rgbaOf(key.child(ring.key)?.numbers ?? []))),
    ),
  }));
  if (fades.length === 0) return undefined;
  const part = {
    geometry: { ...DOME, colours: itemAt(fades, 0).colours },
    material: plainMaterial('skymat'),
    fades,
  };
  return { name: 'sky', matrix: translation([0, 0, height - BELOW_CAMERA]), parts: [part], isBackdrop: true };
}

export function readSkb(name: string, bytes: Uint8Array): Sky {
  const entries = readEntries(name, bytes);
  const { top } = entries;
  const [states, start, height] = [
    top.records(SKB.states),
    top.child(SKB.start),
    top.number(SKB.height) ?? 0,
  ];
  const problems = duplicateNames(states, stateName);
  const named = states.find((state) => stateName(state) === start?.name);
  if (start && !named)
    problems.push(
      errorAt(
        'unknown-sky',
        start.first,
        `The sky is to start as "${start.name}", which is not in the list.`,
        'Correct the name. Letter case counts.',
      ),
    );
  const first = named ?? states[0];
  return {
    ...entries,
    states: states.map(stateName),
    start: first ? stateName(first) : '',
    height,
    dome: first && domeOf(first, height),
    problems: withProblems(name, entries, problems),
  };
}
