// The demo's opponents, ghost and minimap, made as the editor makes them.
import type { FilesEdit } from '../../core/formats/loader';
import { paintMinimap, replaceMinimap } from '../../core/games/racers/map/paint-minimap';
import { ghostOfPath, newPath } from '../../core/games/racers/track/edits';
import { racingLine } from '../../core/games/racers/track/racing-line';
import { loadTrack, type Track } from '../../core/games/racers/track/track';
import { defaultLetter } from '../../core/games/racers/track/variants';
import { itemAt } from '../../core/lists';
import { filesOf } from '../../core/source/tree-files';
import type { DemoFiles } from './files';

const OPPONENTS = [
  { slot: 1, topSpeed: 120, lean: 0, takesBranches: false },
  { slot: 2, topSpeed: 106, lean: 4, takesBranches: true },
  { slot: 3, topSpeed: 114, lean: -12, takesBranches: false },
  { slot: 4, topSpeed: 111, lean: 16, takesBranches: false },
  { slot: 5, topSpeed: 108, lean: -26, takesBranches: false },
];

export function withRace(course: DemoFiles): DemoFiles {
  const files = new Map(Object.entries(course));
  function edit(make: (track: Track) => FilesEdit): void {
    const track = loadTrack(
      filesOf(files.keys(), (path) => files.get(path)),
      '',
    );
    for (const [path, bytes] of make(track).files) if (bytes) files.set(path, bytes);
  }
  for (const { slot, topSpeed, ...style } of OPPONENTS) {
    edit((track) =>
      newPath(track, { slot, letter: defaultLetter(slot) }, racingLine(track.course, style), topSpeed),
    );
  }
  edit((track) => ghostOfPath(track, itemAt(track.routes, 2)));
  edit((track) =>
    replaceMinimap(
      track,
      paintMinimap(track, { hidden: ['grass'], isNearPathsOnly: false, fitsBounds: true }),
    ),
  );
  return Object.fromEntries(files);
}
