// Works out what a build would write into a track's folder. It writes nothing itself.
import { sameBytes } from '../../../../binary/byte-source';
import { crc32 } from '../../../../binary/crc32';
import type { Folder } from '../../../../files';
import { compareText, joinPath } from '../../../../paths';
import { isError, note, type Problem, refuseAll, truncateProblems } from '../../../../problem';
import type { Progress } from '../../../../progress';
import { captionOf } from '../caption';
import { type BuildRecord, readRecord, writeRecord } from '../../track/build-record';
import { checksumsOfRows } from '../last-build';
import type { Design } from '../design';
import { writeDesign } from '../design-file';
import { type DesignSite, loadAssets } from '../look/assets';
import { Land } from '../look/land';
import { modelOf } from '../look/track-model';
import { assertFolderName, assertTrackName } from '../names';
import { DESIGN_FILE, RECORD_FILE } from '../../install';
import { checkLayout, checkPoints } from '../checks/checks';
import { layoutOf } from '../road/layout';
import { type Finding, inFile } from '../checks/problems';
import { CollisionMesh } from './collision';
import type { Donor } from './donor';
import { findHandEdits } from './hand-edits';
import type { Build, Conflict } from './outcome';
import { type Race, raceFiles } from './race-files';

/** A track that is ready to be written: from a design, or from a model. */
export interface TrackPlan {
  readonly race: Race;
  readonly design?: Design;
  /** The design is the one in the track's folder. */
  readonly isOwnDesign?: boolean;
  /** Models that the design brings into the folder. */
  readonly imported?: ReadonlyMap<string, Uint8Array>;
  readonly problems: readonly Problem[];
}

/** Refuses the errors among the findings, and gives the rest. */
export function requireSound(file: string, findings: Iterable<Finding>): Problem[] {
  const problems = Array.from(findings, (finding) => ({ ...inFile(file, finding).problem, fix: undefined }));
  refuseAll(truncateProblems(problems.filter(isError)));
  return truncateProblems(problems);
}

export function planDesign(design: Design, site: DesignSite): TrackPlan {
  requireSound(site.file, checkPoints(design));
  const layout = layoutOf(design);
  const problems = requireSound(site.file, checkLayout(design, layout));
  const assets = loadAssets(site, design);
  refuseAll(assets.problems);
  const race = {
    name: design.name,
    source: site.file,
    layout,
    model: modelOf(design, layout, new Land(layout, assets.look), assets),
    collision: new CollisionMesh().addFloorsOf(layout).addWallsOf(layout),
    bricks: design.bricks,
    trialBricks: design.trialBricks,
  };
  return { race, design, problems };
}

export interface BuildTarget extends Folder {
  /** The folder's own name, which its path may lack. */
  readonly name: string;
  readonly donor: Donor;
}

/** A design in the folder that has changes of its own, or that a model would put out of date. */
function designConflict(
  old: Uint8Array | undefined,
  stored: Uint8Array | undefined,
  record: BuildRecord | undefined,
): Conflict[] {
  if (!old || (stored && (crc32(old) === record?.design || sameBytes(old, stored)))) return [];
  return [{ name: DESIGN_FILE, reason: 'It is another design than the one being built.', canKeep: false }];
}

export function buildTrack(plan: TrackPlan, target: BuildTarget, progress: Progress): Build {
  const { race, design, imported = [], problems } = plan;
  assertFolderName(target.path, target.name);
  assertTrackName(race.source, race.name);
  const spellings = new Map(target.files.list(target.path).map((each) => [each.toUpperCase(), each]));
  const spell = (each: string): string => spellings.get(each) ?? each;
  const existing = new Map(
    [...spellings].flatMap(([folded, each]) => {
      const bytes = target.files.read(joinPath(target.path, each));
      return bytes ? [[folded, bytes] as const] : [];
    }),
  );
  const record = readRecord(target);
  // The caption is set when the track is put in the game's menus, and outlasts a build.
  const caption = (record && captionOf(target)) ?? target.donor.caption;
  const made = raceFiles(race, target.name, { ...target.donor, caption }, progress);
  const rows = checksumsOfRows(race);
  const stored = design && writeDesign(design);
  const { kept, conflicts: ofFiles } = findHandEdits(made.files, existing, record, rows);
  const conflicts = [
    ...ofFiles,
    ...(plan.isOwnDesign ? [] : designConflict(existing.get(DESIGN_FILE), stored, record)),
  ];

  const sorted = [...made.files].sort(([a], [b]) => compareText(a, b));
  const checksums = Object.fromEntries(sorted.map(([each, bytes]) => [each, crc32(bytes)]));
  const wanted = new Map<string, Uint8Array | undefined>([
    ...[...Object.keys(record?.files ?? {}), ...conflicts.map((each) => each.name)].map(
      (each) => [each, undefined] as const,
    ),
    ...imported,
    ...sorted,
    ...(stored ? [[DESIGN_FILE, stored] as const] : []),
    [
      RECORD_FILE,
      writeRecord({ version: 1, name: race.name, design: stored && crc32(stored), rows, files: checksums }),
    ],
  ]);
  const isChange = ([each, bytes]: readonly [string, Uint8Array | undefined]): boolean => {
    const old = existing.get(each);
    return !kept.includes(each) && (bytes && old ? !sameBytes(bytes, old) : bytes !== old);
  };
  const keptNote = (each: string): Problem =>
    note({
      code: 'edit-kept',
      file: spell(each),
      message: 'Your changes to this file are kept.',
      remedy: '',
    });
  return {
    changes: new Map([...wanted].filter(isChange).map(([each, bytes]) => [spell(each), bytes])),
    names: [...wanted]
      .flatMap(([each, bytes]) => (bytes || kept.includes(each) ? spell(each) : []))
      .sort(compareText),
    conflicts: conflicts.map((each) => ({ ...each, name: spell(each.name) })),
    problems: [...problems, ...made.problems, ...kept.map(keptNote)],
  };
}
