// Where a command puts a track: in a folder, or in a game and its menus.
import { basename, dirname, join, resolve } from 'node:path';
import { fromBytes } from '../../../core/binary/byte-source';
import { findIn, type Folder } from '../../../core/files';
import { folderOfTrack } from '../../../core/games/racers/design/last-build';
import { assertFolderName, folderNameFor } from '../../../core/games/racers/design/names';
import { placeTrack } from '../../../core/games/racers/menu/place';
import {
  type MenuRace,
  RACE_LIST,
  type RaceMenu,
  readMenu,
  requireMenu,
} from '../../../core/games/racers/menu/races';
import { ancestorsOf, findName, foldCase, joinPath, nameOf, parentOf } from '../../../core/paths';
import { distinct } from '../../../core/lists';
import { ignoreRefusal, type Problem, refuse } from '../../../core/problem';
import { alternatives } from '../../../core/units';
import { inAnyCase, inspect, refuseMissing } from '../../disk/stat';
import { GameFiles } from '../../mods/game-files';
import { DiskFiles } from '../../operations/disk-files';
import type { FormatTools } from '../../operations/tools';
import { commit } from '../../vault/commit';
import { writeFolder } from '../../vault/output-folder';
import { targetOf } from '../../vault/vaults';

export interface Destination extends FormatTools {
  readonly output?: string;
  readonly into?: string;
  readonly slot?: string;
  readonly mirrored?: boolean;
  readonly keepMirrored?: boolean;
  readonly folder?: string;
  readonly name?: string;
}

type Changes = ReadonlyMap<string, Uint8Array | undefined>;

export interface TrackPlace {
  /** The track's folder, as the user would type it. */
  readonly address: string;
  readonly folder: Folder;
  readonly tracks: Folder;
  /** The track whose place it takes. */
  readonly replaced?: Folder;
  /** Writes all or nothing, and says where the track has gone in the menus. */
  write(changes: Changes): Promise<{ summary?: string; problems: Problem[] }>;
}

function inFolder(output: string, tools: FormatTools): TrackPlace {
  assertFolderName(output, basename(resolve(output)));
  const files = new DiskFiles(tools.reader, output);
  const path = files.pathOf(output);
  return {
    address: output,
    folder: { files, path },
    tracks: { files, path: parentOf(path) },
    async write(changes) {
      const tree = {
        folders: distinct([...changes.keys()].flatMap(ancestorsOf)),
        files: [...changes].flatMap(([name, bytes]) =>
          bytes ? { path: name, pieces: [fromBytes(bytes)] } : [],
        ),
        obsolete: [...changes].flatMap(([name, bytes]) => (bytes ? [] : name)),
      };
      // The folder's old files have been read to find the user's edits, which does not make them inputs.
      return {
        problems:
          changes.size === 0 ? [] : await writeFolder(output, tree, { ...tools, mayReplaceInput: true }),
      };
    },
  };
}

export function openGame(address: string, tools: FormatTools): { game: GameFiles; menu: RaceMenu } {
  const path = targetOf(inAnyCase(resolve(address)));
  const found = inspect(path);
  if (found === 'absent') refuseMissing(address);
  const only = found === 'folder' ? undefined : basename(path);
  const game = new GameFiles(only === undefined ? path : dirname(path), tools, only);
  const files = game.with('disk', new Map());
  // The game looks in its archive first.
  const tops = [only ?? findName(files.list(''), 'LEGO.JAM') ?? '', ''];
  const top = tops.find((each) => findIn(files, each, RACE_LIST)) ?? '';
  return { game, menu: requireMenu({ files, path: top }, address) };
}

/** A slot is named by the track that the game came with there, by the one that is there now, or by the race's id. */
function findRace(
  menu: RaceMenu,
  original: RaceMenu | undefined,
  { slot = '', mirrored = false, into = '' }: Destination,
): MenuRace {
  const isNamed = (name: string | undefined): boolean => foldCase(name ?? '') === foldCase(slot);
  const fitting = menu.races.filter(({ kind }) => (kind === 'mirrored') === mirrored);
  const race =
    fitting.find(({ index }) => isNamed(original?.races[index]?.folder)) ??
    fitting.find(({ folder }) => isNamed(folder)) ??
    (mirrored ? fitting : menu.races).find(({ id }) => isNamed(id));
  if (race) return race;
  const names = distinct(fitting.map(({ folder }) => folder.toUpperCase()));
  const message = `The menus have no ${mirrored ? 'mirrored ' : ''}race on ${slot}.`;
  refuse({
    code: 'unknown-slot',
    file: into,
    message,
    remedy: names.length > 0 ? `Use ${alternatives(names)}.` : 'Run "brickyard track slots" to see them.',
  });
}

function inGame(name: string, options: Destination, reusesFolder: boolean): TrackPlace {
  const { into = '', keepMirrored = false, reader, progress } = options;
  const { game, menu } = openGame(into, options);
  const { files, path: top } = menu.game;
  const race = findRace(
    menu,
    ignoreRefusal(() => readMenu({ files: game.with('original', new Map()), path: top })),
    options,
  );
  const tracks = { files, path: findIn(files, top, 'GAMEDATA') ?? joinPath(top, 'GAMEDATA') };
  const folderAt = (own: string): Folder => ({
    files,
    path: findIn(files, tracks.path, own) ?? joinPath(tracks.path, own),
  });
  const own =
    options.folder?.toUpperCase() ??
    (reusesFolder ? folderOfTrack(tracks, name) : folderNameFor(name, files.list(tracks.path)));
  assertFolderName(into, own);
  const folder = folderAt(own);
  return {
    address: join(inspect(into) === 'folder' ? into : dirname(into), folder.path),
    folder,
    tracks,
    replaced: folderAt(race.folder),
    write(changes) {
      const built = new Map(Array.from(changes, ([each, bytes]) => [joinPath(folder.path, each), bytes]));
      const after = requireMenu({ files: game.with('disk', built), path: top }, into);
      const placing = {
        folder: folder.path,
        name,
        race: after.races[race.index] ?? race,
        withMirrors: !keepMirrored,
      };
      const { label, files: menus, problems } = placeTrack(after, placing);
      const notes = commit(game.updatesTo(new Map([...built, ...menus])), {
        reader,
        progress,
        vaultRoot: game.folder,
      });
      const isThere = foldCase(race.folder) === foldCase(nameOf(folder.path));
      return Promise.resolve({
        summary: isThere ? undefined : `${label.replace(/^Make/, 'Made')}.`,
        problems: [...problems, ...notes],
      });
    },
  };
}

/** With `reusesFolder`, a track of that name which the game already has is the one meant. */
export const placeFor = (name: string, options: Destination, reusesFolder: boolean): TrackPlace =>
  options.output === undefined ? inGame(name, options, reusesFolder) : inFolder(options.output, options);
