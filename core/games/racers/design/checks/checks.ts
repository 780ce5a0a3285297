// What keeps a design from making a sound track, and what makes a poor one.
import { dot, flatDistance, toDegrees } from '../../../../geometry/vector';
import { itemAtWrapped, range } from '../../../../lists';
import { refuse } from '../../../../problem';
import { capitalize, plural } from '../../../../units';
import { BRICK_LAYOUTS, type Design, placeOf, pointsIn } from '../design';
import { raiseBridge } from './bridges';
import { type Layout, layoutOf } from '../road/layout';
import { describePoint, type Finding, pointNear, refusal, round } from './problems';
import { sectionAt } from '../road/road';
import { checkLength, RoadChecker } from './road-checker';
import { ADVICE, SOUND } from './rules';

/** What must hold before a curve can be drawn through the points. */
export function* checkPoints(design: Design): Generator<Finding> {
  const count = design.points.length;
  if (count < 3) {
    const only =
      count === 0
        ? 'none'
        : `only ${range(0, count - 1)
            .map((index) => describePoint(design, { index }))
            .join(' and ')}`;
    yield refusal(
      'too-few-points',
      `A track needs at least three points, and this has ${only}.`,
      'Add more "points".',
    );
    return;
  }
  let length = 0;
  for (const shortcut of [undefined, ...design.shortcuts.keys()]) {
    const places = pointsIn(design, shortcut).map(placeOf);
    for (const [index, at] of places.entries()) {
      if (index === 0 && shortcut !== undefined) continue;
      const gap = flatDistance(at, itemAtWrapped(places, index - 1));
      length += gap;
      if (gap >= SOUND.pointGap) continue;
      const point = { index, shortcut };
      const message = `${capitalize(describePoint(design, point))} is at the same place on the map as the point before it.`;
      yield refusal('same-point', message, 'Move or delete one of them.', { at, point });
    }
  }
  yield* checkLength(length);
}

function* checkShortcuts(design: Design, { loop, branches }: Layout): Generator<Finding> {
  for (const [shortcut, { road, from, to, junctions }] of branches.entries()) {
    const place = { at: sectionAt(road, road.length / 2).centre, point: { shortcut, index: 0 } };
    const bad = (message: string, remedy: string): Finding =>
      refusal('bad-shortcut', `Shortcut ${shortcut} ${message}.`, remedy, place);
    if (from < SOUND.fromLine || to > loop.length - SOUND.fromLine || to < from)
      yield bad(
        'passes the start line, or is too near it, and the game cannot count laps on such a route',
        `Move the start line, so that the shortcut leaves and joins at least ${SOUND.fromLine} from it, in the direction of the race.`,
      );
    else if (to - from < SOUND.skipped)
      yield bad('joins the road just where it leaves it', 'Move its ends apart.');
    else if (junctions[0].own[1] > junctions[1].own[0])
      yield bad('never gets clear of the road', 'Move its points away from the road.');
    else if (branches.filter((other) => Math.abs(other.from - from) < SOUND.skipped).length > 3)
      yield bad(
        'is one of over three that leave at one place, and a checkpoint has only four links',
        'Move it.',
      );
    for (const [own, onLoop] of [
      [0, from],
      [road.length, to],
    ] as const) {
      const { forward, centre: at } = sectionAt(road, own);
      const angle = toDegrees(Math.acos(dot(forward, sectionAt(loop, onLoop).forward)));
      if (!(angle > ADVICE.fork)) continue;
      const message = `Shortcut ${shortcut} meets the road at ${round(angle)}°, which is too tight a turn.`;
      yield {
        severity: 'warning',
        code: 'too-tight',
        message,
        remedy: 'Let it run more along the road there.',
        ...place,
        at,
      };
    }
  }
}

function* checkBricks(design: Design): Generator<Finding> {
  for (const layout of BRICK_LAYOUTS) {
    const count = (design[layout] ?? []).reduce((total, { colours }) => total + colours.length, 0);
    if (count <= ADVICE.bricks) continue;
    const message = `The ${layout === 'bricks' ? 'race' : 'time trial'} has ${plural(count, 'brick')}. Bricks, cars and weapons share 100 events, and what finds none left does nothing.`;
    yield {
      severity: 'warning',
      code: 'too-many-events',
      message,
      remedy: `Keep to ${ADVICE.bricks} bricks.`,
    };
  }
}

function checkerOf(design: Design, layout: Layout): RoadChecker {
  return new RoadChecker(layout, (span) => {
    const point = pointNear(design, layout, span);
    return { point, where: describePoint(design, point) };
  });
}

/** Raises a bridge at each place where the road is too near another part of itself. */
export function withBridges(design: Design): Design {
  let raised = design;
  for (let attempt = 0; attempt < 12; attempt++) {
    const layout = layoutOf(raised);
    const [crossing] = checkerOf(raised, layout).crossings;
    if (!crossing) return raised;
    raised = raiseBridge(raised, layout, crossing);
  }
  // Roads that run along one another have no such solution.
  return design;
}

function requireBridges(design: Design): Design {
  const raised = withBridges(design);
  if (raised !== design) return raised;
  refuse({
    code: 'no-bridge',
    file: '',
    message: 'No bridge fits: the roads run along one another, or cross too near the end of a shortcut.',
    remedy: 'Move them apart, or let them cross further from the junction.',
  });
}

export function checkLayout(design: Design, layout: Layout): Finding[] {
  const checker = checkerOf(design, layout);
  const found = [...checker.checkRoads(), ...checkShortcuts(design, layout), ...checkBricks(design)];
  // A folded road or a misplaced shortcut overlaps the road as well, which is no help to hear.
  if (found.some(({ code }) => ['road-folds', 'bad-shortcut', 'too-short'].includes(code))) return found;
  const bridge = { fix: { label: 'Raise a bridge' }, repair: () => requireBridges(design) };
  return [
    ...found,
    ...checker.crossings.map((crossing) => ({ ...checker.checkCrossing(crossing), ...bridge })),
  ];
}

/** A design's roads, if its points make any, and all that is wrong with it. */
export function shapeOf(design: Design, spacing?: number): { layout?: Layout; findings: Finding[] } {
  const findings = [...checkPoints(design)];
  if (findings.length > 0) return { findings };
  const layout = layoutOf(design, spacing);
  return { layout, findings: checkLayout(design, layout) };
}
