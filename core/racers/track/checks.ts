import type { Files } from '../../files';
import { nameOf } from '../../paths';
import { note, warning } from '../../problem';
import { checkCheckpoints } from './checkpoint-checks';
import type { Finding } from './finding';
import { checkPath } from './path-checks';
import { checkPathOn } from './placement-checks';
import type { Course, Route, Track } from './track';
import { isAfterGap, renumbered, SLOTS, variantOf } from './variants';

function checkName(files: Files, { path: file }: Route, course: Course): Finding[] {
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

export const checkRoute = (files: Files, route: Route, course: Course): Finding[] => [
  ...checkPath(route),
  ...checkName(files, route, course),
  ...checkPathOn(route, course),
];

/** Nothing is said of a track that has no paths at all, as the game's test track has none. */
export function checkSlots(files: Files, { manifest, folder }: Course): Finding[] {
  const variants = files.list(folder).flatMap((name) => variantOf(name) ?? []);
  const empty = SLOTS.slice(1).filter(
    (slot) => !variants.some((each) => each.slot === slot && each.number === 0),
  );
  if (!manifest || variants.length === 0) return [];
  return empty.map((slot) => {
    const message = `Slot ${slot} has no path numbered 0, so its car stays on the grid.`;
    return { problem: note({ code: 'empty-slot', file: manifest.path, message, remedy: 'Give it one.' }) };
  });
}

/** In parts, so that the page can draw in between. */
export const checksOf = ({ files, course, routes, problems }: Track): (() => readonly Finding[])[] => [
  () => problems.map((problem) => ({ problem })),
  () => (course.checkpoints ? checkCheckpoints(course.checkpoints, course.gates) : []),
  ...routes.map((route) => () => checkRoute(files, route, course)),
  () => checkSlots(files, course),
];

export const checkTrack = (track: Track): Finding[] => checksOf(track).flatMap((check) => check());
