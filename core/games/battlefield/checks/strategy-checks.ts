// Whether a game mode tells bots where to go. See section 5 of docs/formats/bf2-generation.md.
import type { Vector } from '../../../geometry/vector';
import { itemAt } from '../../../lists';
import type { Severity } from '../../../problem';
import { plural } from '../../../units';
import type { GameLayer } from '../level/level';
import { numberIn, type Statement } from '../level/scripts';
import {
  areaNamed,
  centreOfArea,
  flagOf,
  isHiddenFlag,
  leadsTo,
  type StrategicArea,
  verbOf,
} from '../level/strategic-areas';
import { formatList, type MeshProblem } from './mesh-problem';

/** Stock levels with bots set `teamOnVehicle`, so that is only a note. */
const HARMFUL = [
  ['setScatterSpawnPositions', 'warning', 'Delete those lines.'],
  ['teamOnVehicle', 'note', 'Stock levels set it too. If the level crashes, delete those lines.'],
] as const;

const linesSetting = ({ statements }: GameLayer, setting: string): Statement[] =>
  statements.filter(
    ({ command, words }) => command === `objecttemplate.${setting.toLowerCase()}` && numberIn(words[0]) !== 0,
  );

/** The lines that turn on a setting which is reported to break a layer for bots. */
export const harmfulSettingsIn = (layer: GameLayer): Statement[] =>
  HARMFUL.flatMap(([setting]) => linesSetting(layer, setting));

function report(
  severity: Severity,
  code: string,
  { file, line }: Statement,
  message: string,
  remedy: string,
  places: readonly (Vector | undefined)[] = [],
): MeshProblem {
  return {
    problem: { severity, code, file, line, message, remedy },
    faces: [],
    places: places.filter((place) => place !== undefined),
  };
}

/** What is wrong in the layer's GamePlayObjects.con. */
export function flagProblems(layer: GameLayer): MeshProblem[] {
  const { name, flags, areas, statements } = layer;
  const problems: MeshProblem[] = [];
  for (const [id, group] of Map.groupBy(flags, (flag) => flag.id)) {
    if (id !== undefined && group.length === 1) continue;
    const [names, places] = [
      formatList(group.map((flag) => flag.name)),
      group.map(({ position }) => position),
    ];
    const [code, fault] =
      id === undefined
        ? ['flag-without-id', `${plural(group.length, 'flag has', 'flags have')} no controlPointId`]
        : ['repeated-flag-id', `${group.length} flags have the controlPointId ${id}`];
    problems.push(
      report(
        'warning',
        code,
        itemAt(group, id === undefined ? 0 : 1).origin,
        `In ${name}, ${fault}, which is reported to break a layer for bots: ${names}.`,
        'Give each flag a number of its own.',
        places,
      ),
    );
  }
  for (const [setting, severity, remedy] of HARMFUL) {
    const lines = linesSetting(layer, setting);
    const message = `In ${name}, ${plural(lines.length, 'line sets', 'lines set')} ${setting}, which is reported to break a layer for bots.`;
    if (lines[0]) problems.push(report(severity, 'breaks-bots', lines[0], message, remedy));
  }
  const ignored = flags.filter(
    ({ id, radius }) =>
      areas.length > 0 && id !== undefined && radius > 0 && !areas.some(({ flagId }) => flagId === id),
  );
  if (ignored[0])
    problems.push(
      report(
        'warning',
        'flag-without-area',
        ignored[0].origin,
        `In ${name}, ${plural(ignored.length, 'flag has', 'flags have')} no strategic area, so bots are not sent there: ${formatList(ignored.map((flag) => flag.name))}.`,
        'Add an area at each.',
        ignored.map(({ position }) => position),
      ),
    );
  const hidden = flags.filter(isHiddenFlag);
  if (hidden[0])
    problems.push(
      report(
        'note',
        'hidden-flag',
        hidden[0].origin,
        `In ${name}, ${plural(hidden.length, 'flag is', 'flags are')} far below the terrain, where no bot can go: ${formatList(hidden.map((flag) => flag.name))}.`,
        'Bots are sent to the order positions instead. For a battle over flags, place some on the ground.',
      ),
    );
  if (areas.length === 0 && statements[0])
    problems.push(
      report(
        'warning',
        'no-areas',
        statements[0],
        `${name} has no strategic areas, so its bots have nowhere to go.`,
        'Choose "Add bots to this level", or run "navmesh bots".',
      ),
    );
  return problems;
}

/** The areas that links lead to from some others, and those others. */
function reachedFrom(
  areas: readonly StrategicArea[],
  starts: readonly StrategicArea[],
  isLinked: (from: StrategicArea, to: StrategicArea) => boolean,
): Set<StrategicArea> {
  const reached = new Set(starts);
  for (const from of reached) for (const to of areas) if (isLinked(from, to)) reached.add(to);
  return reached;
}

/** Those that are not linked with the rest at all, and those at a flag to capture that no link leads to. */
function unreachableAreas({ areas, flags }: GameLayer): StrategicArea[] {
  const groups = areas.map((area) => reachedFrom(areas, [area], (a, b) => leadsTo(a, b) || leadsTo(b, a)));
  const main = groups.reduce((largest, group) => (group.size > largest.size ? group : largest), new Set());
  const bases = areas.filter((area) => flagOf(area, flags)?.isOwned);
  const fromBases = reachedFrom(areas, bases, leadsTo);
  const isEntered = (area: StrategicArea): boolean =>
    bases.length > 0 ? fromBases.has(area) : areas.some((other) => other !== area && leadsTo(other, area));
  return areas.length < 2
    ? []
    : areas.filter((area) => main.size === 1 || !main.has(area) || (flagOf(area, flags) && !isEntered(area)));
}

/** What is wrong in the layer's StrategicAreas.ai. */
export function areaProblems(layer: GameLayer): MeshProblem[] {
  const { name, areas, flags } = layer;
  const problems = areas.flatMap((area) => {
    const [made, ...settings] = area.statements;
    const place = [centreOfArea(area, flags)];
    const unknown = settings.filter(
      (each) => verbOf(each) === 'addneighbour' && !areaNamed(areas, each.words[0] ?? ''),
    );
    const lacksFlag = verbOf(made) === 'createfromcontrolpoint' && !flagOf(area, flags);
    return [
      ...(lacksFlag
        ? [
            report(
              'warning',
              'unknown-flag',
              made,
              `The area ${area.name} is at the flag with the id ${made.words[1] ?? '(none)'}, and ${name} has no such flag.`,
              'Correct the id, or delete the area.',
              place,
            ),
          ]
        : []),
      ...unknown.map((link) =>
        report(
          'warning',
          'unknown-neighbour',
          link,
          `The area ${area.name} has the neighbour ${link.words[0] ?? '(none)'}, and ${name} has no such area.`,
          'Correct the name, or delete the line.',
          place,
        ),
      ),
    ];
  });
  const apart = unreachableAreas(layer);
  if (apart[0])
    problems.push(
      report(
        'warning',
        'area-unreachable',
        apart[0].statements[0],
        `In ${name}, no links lead to ${plural(apart.length, 'area')}, so bots never go there: ${formatList(apart.map((area) => area.name))}.`,
        'Link each to a neighbour. If none is proposed, there is no route to it on the mesh.',
        apart.map((area) => centreOfArea(area, flags)),
      ),
    );
  return problems;
}

export const strategyProblems = (layer: GameLayer): MeshProblem[] => [
  ...flagProblems(layer),
  ...areaProblems(layer),
];
