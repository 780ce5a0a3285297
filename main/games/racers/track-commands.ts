import { join } from 'node:path';
import type { Folder } from '../../../core/files';
import { buildTrack } from '../../../core/games/racers/design/build/build';
import { type Build, settle } from '../../../core/games/racers/design/build/outcome';
import { chooseDonor, readDonor } from '../../../core/games/racers/design/build/donor';
import { duplicateTrack } from '../../../core/games/racers/menu/duplicate';
import { titleOf } from '../../../core/games/racers/track/titles';
import { compareText, nameOf, parentOf } from '../../../core/paths';
import {
  error,
  type Problem,
  problemsOf,
  Refusal,
  refuse,
  refuseAll,
  truncateProblems,
} from '../../../core/problem';
import { formatNumber, plural } from '../../../core/units';
import { printable, type Report } from '../../cli/output';
import { DiskFiles } from '../../operations/disk-files';
import { readInput } from '../../operations/input';
import { locate } from '../../operations/locate';
import type { FormatTools } from '../../operations/tools';
import { type Overrides, readTrackSource } from './track-building';
import { type Destination, openGame, placeFor, type TrackPlace } from './track-destination';

export type { Destination };

export interface BuildOptions extends Destination, Overrides {
  readonly like?: string;
  readonly keepEdits?: boolean;
  readonly force?: boolean;
}

/** Does some work on the track at an address, or at its RAB, and names its files in a refusal as the user would. */
function withTrack<T>(address: string, { reader }: FormatTools, work: (track: Folder) => T): T {
  const files = new DiskFiles(reader, address);
  const isFile = locate(reader, address).kind === 'file' && /\.rab$/i.test(address);
  try {
    return work({ files, path: isFile ? parentOf(files.pathOf(address)) : files.pathOf(address) });
  } catch (thrown) {
    throw new Refusal(files.withRelativePaths(problemsOf(thrown)));
  }
}

function settleConflicts(planned: Build, { address }: TrackPlace, { keepEdits, force }: BuildOptions): Build {
  const open = planned.conflicts.filter(({ canKeep }) => !force && !(keepEdits && canKeep));
  const problemOf = ({ name, reason, canKeep }: Build['conflicts'][number]): Problem =>
    error({
      code: 'edit-conflict',
      file: join(address, name),
      message: `The build would replace this file, which it did not write. ${reason}`,
      remedy: canKeep
        ? 'Add --keep-edits to keep it, or --force to replace it.'
        : 'Add --force to replace it, or build into another folder.',
    });
  refuseAll(truncateProblems(open.map(problemOf)));
  return settle(planned, keepEdits ? planned.conflicts.map(({ name }) => name) : []);
}

function report(
  { address }: TrackPlace,
  files: readonly string[],
  problems: readonly Problem[],
  lines: (string | undefined)[],
): Report {
  const located = problems.map((each) =>
    each.code === 'edit-kept' ? { ...each, file: join(address, each.file) } : each,
  );
  return {
    json: { folder: address, files, problems: located },
    text: printable(lines.filter(Boolean).join(' ')),
    problems: located,
  };
}

export async function build(address: string, options: BuildOptions): Promise<Report> {
  const { reader, progress, like } = options;
  const source = await readTrackSource(
    { ...readInput(reader, address), site: new DiskFiles(reader, address).contextOf(address) },
    options,
  );
  const place = placeFor(source.name, options, true);
  const given =
    like === undefined
      ? undefined
      : withTrack(like, options, (track) => ({ track, donor: readDonor(track) }));
  // A design names the game's tracks and models, which lie beside the donor when the output is elsewhere.
  const tracks =
    given && !place.replaced ? { ...given.track, path: parentOf(given.track.path) } : place.tracks;
  const plan = await source.plan(place.folder, tracks);
  const donor =
    given?.donor ??
    chooseDonor(address, tracks, source.like, [place.folder, ...(place.replaced ? [place.replaced] : [])]);
  const planned = buildTrack(plan, { ...place.folder, name: nameOf(place.folder.path), donor }, progress);
  const { changes, names, problems } = settleConflicts(planned, place, options);
  const written = await place.write(changes);
  const lap = formatNumber(Math.round(plan.race.layout.loop.length));
  return report(
    place,
    names,
    [...problems, ...written.problems],
    [
      `Built ${source.name} in ${place.address}: ${plural(names.length, 'file')}, and a lap of ${lap} units.`,
      written.summary,
    ],
  );
}

export async function copy(address: string, options: Destination): Promise<Report> {
  const name = options.name ?? withTrack(address, options, ({ files, path }) => titleOf(files, path));
  const place = placeFor(name, options, false);
  const { files, path } = place.folder;
  if (files.list(path).length > 0)
    refuse({
      code: 'exists',
      file: place.address,
      message: 'This folder already has files.',
      remedy: 'Choose another name for the copy.',
    });
  const copied = withTrack(address, options, (track) => duplicateTrack(track, nameOf(path), name));
  const { summary, problems } = await place.write(copied);
  return report(place, [...copied.keys()].sort(compareText), problems, [
    `Copied ${address} to ${place.address}: ${plural(copied.size, 'file')}.`,
    summary,
  ]);
}

export function slots(address: string, tools: FormatTools): Report {
  const races = openGame(address, tools).menu.races.map(
    ({ id, folder, title, circuit, place, isMirrored, kind }) => ({
      id,
      folder: folder.toUpperCase(),
      name: title,
      circuit,
      place,
      mirrored: isMirrored,
      kind,
    }),
  );
  const lines = races
    .toSorted((a, b) => (a.circuit ?? Infinity) - (b.circuit ?? Infinity) || a.place - b.place)
    .map(({ folder, name, circuit, place, mirrored, kind }) => {
      const where =
        kind === 'test'
          ? 'Test drive'
          : circuit === undefined
            ? 'No circuit'
            : `Circuit ${circuit + 1}, race ${place + 1}`;
      return printable(`${where.padEnd(19)}${folder.padEnd(10)}${name}${mirrored ? ' (mirrored)' : ''}`);
    });
  return { json: { races }, text: lines.join('\n') };
}
