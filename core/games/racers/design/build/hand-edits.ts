// Decides what becomes of the files that the user has changed since the last build.
import { sameBytes } from '../../../../binary/byte-source';
import { crc32 } from '../../../../binary/crc32';
import { extensionOf } from '../../../../paths';
import { filesOf } from '../../../../source/tree-files';
import { checkObjects } from '../../checks/object-checks';
import { checkPathOn } from '../../checks/placement-checks';
import { loadTrack, type Track } from '../../track/track';
import type { BuildRecord } from '../../track/build-record';
import type { Conflict } from './outcome';

/** Files by their names, in capitals. */
export type FolderFiles = ReadonlyMap<string, Uint8Array>;

export interface HandEdits {
  /** Those that still fit. */
  readonly kept: readonly string[];
  readonly conflicts: readonly Conflict[];
}

/** These lie on the road, and can be tested against a new one. */
const ON_ROAD = ['rrb', 'ghb', 'pwb'];
/** No other file depends on what is in these. All the rest name one another's parts, and change together. */
const INDEPENDENT = ['bmp', 'tga', 'skb', 'hzb', 'trb', 'tib', 'emb', 'lsb', 'idb', ''];
const BRICK_FILES = ['POWERUP.PWB', 'POWERUP2.PWB'];

/** The game picks paths and the ghost by their names alone, so it would use those of an older track. */
const isDriven = (name: string): boolean => ['rrb', 'ghb'].includes(extensionOf(name));

/** Why a file does not fit its track, if it does not. */
function misfitOf(track: Track, name: string): string | undefined {
  const { routes, course, ghost, problems } = track;
  const route = routes.find(({ path }) => path === name);
  const found = route ? checkPathOn(route, course) : extensionOf(name) === 'pwb' ? checkObjects(track) : [];
  const first = [...problems, ...found.map(({ problem }) => problem)].find(({ file }) => file === name);
  const samples = ghost?.path === name ? ghost.value.ghost.samples : [];
  const isOff = samples.some(
    ({ position }) => position[2] - (course.ground?.floorAt(position)?.z ?? -Infinity) > 20,
  );
  return first?.message ?? (isOff ? 'The ghost leaves the road.' : undefined);
}

/** `rows` are the checksums of the design's rows of bricks. */
export function findHandEdits(
  fresh: FolderFiles,
  existing: FolderFiles,
  record: BuildRecord | undefined,
  rows: readonly number[],
): HandEdits {
  const built = new Map(Object.entries(record?.files ?? {}));
  const edited = [...existing].flatMap(([name, bytes]) => {
    const wanted = fresh.get(name);
    const isOurs = wanted !== undefined || built.has(name) || isDriven(name);
    return isOurs && crc32(bytes) !== built.get(name) && !(wanted && sameBytes(wanted, bytes)) ? name : [];
  });
  if (built.size === 0) {
    const reason = 'It belongs to a track that was not built here.';
    return { kept: [], conflicts: edited.map((name) => ({ name, reason, canKeep: false })) };
  }

  const changes = (name: string): boolean =>
    built.get(name) !== (fresh.has(name) ? crc32(fresh.get(name) ?? new Uint8Array()) : undefined);
  const isJoined = (name: string): boolean => ![...ON_ROAD, ...INDEPENDENT].includes(extensionOf(name));
  const hasNewShape = [...fresh.keys(), ...built.keys()].some((name) => isJoined(name) && changes(name));
  const onRoad = edited.filter((name) => hasNewShape && ON_ROAD.includes(extensionOf(name)));
  const trial = new Map([...fresh, ...[...existing].filter(([name]) => onRoad.includes(name))]);
  const track =
    onRoad.length > 0
      ? loadTrack(
          filesOf(trial.keys(), (name) => trial.get(name)),
          '',
        )
      : undefined;

  function conflictOf(name: string): Omit<Conflict, 'name'> | undefined {
    if (isJoined(name))
      return hasNewShape
        ? { reason: 'It is part of the road and its models, which the design has changed.', canKeep: false }
        : undefined;
    const layout = BRICK_FILES.indexOf(name);
    const isRedesigned = ON_ROAD.includes(extensionOf(name))
      ? rows[layout] !== record?.rows[layout]
      : changes(name);
    const reason =
      (track && onRoad.includes(name) ? misfitOf(track, name) : undefined) ??
      (isRedesigned ? 'The design has changed it too.' : undefined);
    return reason === undefined ? undefined : { reason, canKeep: true };
  }
  const conflicts = edited.flatMap((name) => {
    const conflict = conflictOf(name);
    return conflict ? { name, ...conflict } : [];
  });
  return { kept: edited.filter((name) => !conflicts.some((each) => each.name === name)), conflicts };
}
