import type { Files } from '../../../files';
import { nameOf } from '../../../paths';
import { note, warning } from '../../../problem';
import type { TrackProblem } from '../track/track-problem';
import { unfiredZones } from '../track/finish-line';
import type { Course, Route, Track } from '../track/track';
import { isAfterGap, renumbered, slotName, SLOTS, variantOf } from '../track/variants';
import { checkCheckpoints } from './checkpoint-checks';
import { checkObjects } from './object-checks';
import { checkPath } from './path-checks';
import { checkPathOn } from './placement-checks';

function checkName(files: Files, { path: file }: Route, course: Course): TrackProblem[] {
  if (isAfterGap(files, file)) {
    const message = 'The game never plays this path: it counts up from 0, and a lower number is missing.';
    const problem = warning({
      code: 'numbering-gap',
      file,
      message,
      remedy: 'Renumber the paths.',
      fix: { label: 'Renumber' },
    });
    return [
      { problem, mend: () => ({ label: `Renumber ${nameOf(file)}`, files: renumbered(files, file, false) }) },
    ];
  }
  if (variantOf(file) || !course.manifest) return [];
  const message = 'The game never plays this path: it looks only for names such as R1_F_0.RRB.';
  return [{ problem: warning({ code: 'unplayed-path', file, message, remedy: 'Give it to a racer.' }) }];
}

export const checkRoute = (files: Files, route: Route, course: Course): TrackProblem[] => [
  ...checkPath(route),
  ...checkName(files, route, course),
  ...checkPathOn(route, course),
];

/** Nothing is said of a track that has no paths at all, as the game's test track has none. */
export function checkSlots(files: Files, { manifest, folder }: Course): TrackProblem[] {
  const variants = files.list(folder).flatMap((name) => variantOf(name) ?? []);
  const empty = SLOTS.slice(1).filter(
    (slot) => !variants.some((each) => each.slot === slot && each.number === 0),
  );
  if (!manifest || variants.length === 0) return [];
  return empty.map((slot) => {
    const message = `${slotName(slot)} has no path numbered 0, so the car in slot ${slot} stays on the grid.`;
    return { problem: note({ code: 'empty-slot', file: manifest.path, message, remedy: 'Give it one.' }) };
  });
}

const ZONE_NAMES = { line: 'the finish line', after: 'the zone after the line', rest: 'the rest of the lap' };

/** Nothing is said of a track without checkpoints, as the game's test track has no laps either. */
export function checkLapEvents({ manifest, lapFiles, checkpoints, problems }: Course): TrackProblem[] {
  const { events } = lapFiles;
  // A file that is missing or damaged may be the one that fires them, and is reported by itself.
  if (!manifest || !events || !checkpoints || problems.length > 0) return [];
  return unfiredZones(lapFiles).map((zone) => ({
    problem: warning({
      code: 'no-lap-event',
      file: manifest.path,
      message: `No surface or trigger fires a lap event for ${ZONE_NAMES[zone]}, so the game counts no laps.`,
      remedy: `List it among the lap zones of ${nameOf(events.path)}, and give the same event to a surface or a trigger.`,
    }),
  }));
}

export function checkMapBounds({ manifest, minimap: { badBounds } }: Course): TrackProblem[] {
  if (!manifest || !badBounds) return [];
  const { message, token } = badBounds;
  const remedy = "Correct them in the track editor's Minimap panel.";
  return [{ problem: warning({ code: 'bad-map-bounds', file: manifest.path, token, message, remedy }) }];
}

/** In parts, so that the page can draw in between. */
export function checksOf(track: Track): (() => readonly TrackProblem[])[] {
  const { files, course, routes, problems } = track;
  return [
    () => problems.map((problem) => ({ problem })),
    () => (course.checkpoints ? checkCheckpoints(course.checkpoints, course.gates) : []),
    ...routes.map((route) => () => checkRoute(files, route, course)),
    () => checkObjects(track),
    () => [...checkSlots(files, course), ...checkLapEvents(course), ...checkMapBounds(course)],
  ];
}

export const checkTrack = (track: Track): TrackProblem[] => checksOf(track).flatMap((check) => check());
