// Says what a generated mesh does not reach.
import { distance, type Vector } from '../../../geometry/vector';
import { distinct } from '../../../lists';
import { type Problem, warning } from '../../../problem';
import { formatNumber, listOf, plural } from '../../../units';
import { formatList } from '../checks/mesh-problem';
import type { MapName } from '../level/settings';
import type { CutOff } from './reach';
import type { Target } from './targets';

/** A problem, with the lines that a bridge or a ramp would have to span. */
export interface Gap {
  readonly map: MapName;
  readonly problem: Problem;
  readonly lines: readonly CutOff['gap'][];
}

export const formatArea = (squareMetres: number): string =>
  squareMetres < 10_000
    ? `${formatNumber(Math.round(squareMetres))} m²`
    : `${(squareMetres / 10_000).toFixed(1)} ha`;

const formatPlace = ([x, , z]: Vector): string => `x ${x.toFixed(0)}, z ${z.toFixed(0)}`;

/** Such as "2 flags (Mill, Ford) and 1 spawn (Mill_1)". */
const nameTargets = (targets: readonly Target[]): string =>
  listOf(
    Array.from(
      Map.groupBy(targets, ({ kind }) => kind),
      ([kind, group]) =>
        `${plural(group.length, kind)} (${formatList(distinct(group.map(({ name }) => name)))})`,
    ),
    'and',
  );

function describeGap([from, to]: CutOff['gap']): string {
  const [length, rise] = [distance(from, to), to[1] - from[1]];
  const size =
    Math.abs(rise) > 0.9 * length
      ? `${Math.abs(rise).toFixed(1)} m ${rise > 0 ? 'up' : 'down'} from the mesh`
      : `${length.toFixed(1)} m wide`;
  return `The nearest gap is ${size}, at ${formatPlace(from)}.`;
}

/** `outside` are the targets that are not in the area. A vehicle need not get to a spawn. */
export function gapsOf(
  file: string,
  map: MapName,
  cutOff: readonly CutOff[],
  outside: readonly Target[],
): Gap[] {
  const needed = (targets: readonly Target[]): Target[] =>
    targets.filter(({ kind }) => map === 'Infantry' || kind !== 'spawn');
  const gaps: Gap[] = [];
  const add = (code: string, message: string, remedy: string, lines: Gap['lines']): void => {
    gaps.push({ map, problem: warning({ code, file, message, remedy }), lines });
  };

  for (const { targets, area, isLarge, gap } of cutOff) {
    const names = nameTargets(needed(targets));
    if (area === 0 || (names === '' && !isLarge)) continue;
    const message = `The ground falls into parts, and the game takes only one. The ${map} mesh leaves out ${formatArea(area)}${names && `, and cannot reach ${names} there`}. ${describeGap(gap)}`;
    const remedy = 'Place a bridge or a ramp there, or widen the area, and generate again.';
    add(names ? 'unreachable' : 'cut-off', message, remedy, [gap]);
  }
  const groundless = cutOff.filter(({ area, targets }) => area === 0 && needed(targets).length > 0);
  const [first] = groundless;
  if (first) {
    const message = `The ${map} mesh cannot reach ${nameTargets(groundless.flatMap(({ targets }) => targets))}, since there is no ground there with room for a bot. ${describeGap(first.gap)}`;
    const remedy = 'Look for an object that is missing or in the way.';
    add(
      'unreachable',
      message,
      remedy,
      groundless.map(({ gap }) => gap),
    );
  }
  if (needed(outside).length > 0) {
    const message = `The ${map} mesh cannot reach ${nameTargets(needed(outside))}, outside the area or in a no-go outline.`;
    add(
      'outside-area',
      message,
      'Widen the area if bots should go there.',
      needed(outside).map(({ position }) => [position, position]),
    );
  }
  return gaps;
}
