import type { Files } from '../../../files';
import { flatDistance } from '../../../geometry/vector';
import { nameOf } from '../../../paths';
import { note } from '../../../problem';
import { playerOnlyZones, unfiredZones } from '../track/finish-line';
import type { Course, Route, Track } from '../track/track';
import { type TrackProblem, trackProblem } from '../track/track-problem';
import { isAfterGap, renumber, slotName, SLOTS, variantOf } from '../track/variants';
import { checkCheckpoints } from './checkpoint-checks';
import { checkObjects } from './object-checks';
import { checkPath } from './path-checks';
import { checkPathOn } from './placement-checks';

function checkName(files: Files, { path: file }: Route, course: Course): TrackProblem[] {
  if (isAfterGap(files, file)) {
    const message = 'The game never plays this path: it counts up from 0, and a lower number is missing.';
    const apply = () => ({ label: `Renumber ${nameOf(file)}`, files: renumber(files, file, false) });
    const fix = { label: 'Renumber', apply };
    return [trackProblem({ code: 'numbering-gap', file, message, remedy: 'Renumber the paths.', fix })];
  }
  if (variantOf(file) || !course.manifest) return [];
  const message = 'The game never plays this path: it looks only for names such as R1_F_0.RRB.';
  return [trackProblem({ code: 'unplayed-path', file, message, remedy: 'Give it to a racer.' })];
}

export const checkRoute = (files: Files, route: Route, course: Course): TrackProblem[] => [
  ...checkPath(route),
  ...checkName(files, route, course),
  ...checkPathOn(route, course),
];

/** A track with no paths at all is not reported, since the game's own test track has none. */
function checkSlots(files: Files, { manifest, folder }: Course): TrackProblem[] {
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

/** A track without checkpoints is not reported, since the game's own test track has no laps either. */
function checkLapEvents({ manifest, lapFiles, checkpoints, problems }: Course): TrackProblem[] {
  const { events } = lapFiles;
  // A missing or damaged file may be the one that fires the events, and it is reported separately.
  if (!manifest || !events || !checkpoints || problems.length > 0) return [];
  const remedy = `List it among the lap zones of ${nameOf(events.path)}, and give the same event to a surface or a trigger.`;
  const unfired = unfiredZones(lapFiles).map((zone) => {
    const message = `No surface or trigger fires a lap event for ${ZONE_NAMES[zone]}, so the game counts no laps.`;
    return trackProblem({ code: 'no-lap-event', file: manifest.path, message, remedy });
  });
  const playerOnly = playerOnlyZones(lapFiles).map((zone) =>
    trackProblem({
      code: 'player-only-lap-event',
      file: manifest.path,
      message: `Only the main collision mesh fires the lap event for ${ZONE_NAMES[zone]}. Opponents never touch that mesh, so their laps are not counted.`,
      remedy: 'Put that surface in the gate mesh, or give its event to a trigger.',
    }),
  );
  return [...unfired, ...playerOnly];
}

/** A ghost that starts further than this from every start slot was recorded on another grid. */
const GHOST_REACH = 30;

function checkGhost({ ghost, course }: Track): TrackProblem[] {
  const [start, slots = []] = [ghost?.value.ghost.start.position, course.grid?.value.all];
  if (!ghost || !start || slots.length === 0) return [];
  const offGrid = Math.min(...slots.map(({ position }) => flatDistance(position, start)));
  if (offGrid <= GHOST_REACH) return [];
  const message = `The ghost starts ${offGrid.toFixed(0)} units from the start grid, so it does not drive the player's race.`;
  const remedy = 'Select a path, and choose "Save as ghost".';
  return [trackProblem({ code: 'ghost-off-grid', file: ghost.path, message, remedy }, { at: start })];
}

function checkMapBounds({ manifest, minimap: { badBounds } }: Course): TrackProblem[] {
  if (!manifest || !badBounds) return [];
  const { message, token } = badBounds;
  const remedy = "Correct them in the track editor's Minimap panel.";
  return [trackProblem({ code: 'bad-map-bounds', file: manifest.path, token, message, remedy })];
}

export function checkManifest(files: Files, course: Course): TrackProblem[] {
  return [...checkSlots(files, course), ...checkLapEvents(course), ...checkMapBounds(course)];
}

/** The checks are split into small steps, so that the page can redraw between them. */
export function checksOf(track: Track): (() => readonly TrackProblem[])[] {
  const { files, course, routes, problems } = track;
  return [
    () => problems.map((problem) => ({ problem })),
    () => (course.checkpoints ? checkCheckpoints(course.checkpoints, course.gates) : []),
    ...routes.map((route) => () => checkRoute(files, route, course)),
    () => checkObjects(track),
    () => checkGhost(track),
    () => checkManifest(files, course),
  ];
}

export const checkTrack = (track: Track): TrackProblem[] => checksOf(track).flatMap((check) => check());
