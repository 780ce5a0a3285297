// The designer's work on the source as the user sees it, edits included. It gives files, and writes none.
import type { Folder } from '../../../core/files';
import { buildTrack } from '../../../core/games/racers/design/build/build';
import type { Build } from '../../../core/games/racers/design/build/outcome';
import { chooseDonor } from '../../../core/games/racers/design/build/donor';
import { inGameForm, sceneryFiles } from '../../../core/games/racers/design/build/imported-scenery';
import { folderOfTrack } from '../../../core/games/racers/design/last-build';
import type { RequestOf } from '../../../core/endpoint';
import type { REQUESTS } from '../../../core/games/racers/requests';
import { findName, joinPath, nameOf, parentOf, withoutFolders } from '../../../core/paths';
import { problemsOf, Refusal, refuse } from '../../../core/problem';
import { DiskFiles } from '../../operations/disk-files';
import { type Edited, editedFiles, inSource } from '../../operations/edited-files';
import { readInput } from '../../operations/input';
import { readImport } from '../../operations/models';
import type { FormatTools } from '../../operations/tools';
import { readTrackSource, type TrackInput } from './track-building';

/** Bytes are copied, since posting a view to another thread would send its whole buffer. */
const copied = <T extends Uint8Array | undefined>(files: ReadonlyMap<string, T>) =>
  new Map(Array.from(files, ([name, bytes]) => [name, (bytes && new Uint8Array(bytes)) as T]));

export async function planBuild(
  { edited, from, to, name, theme }: RequestOf<typeof REQUESTS.buildTrack> & { edited: Edited },
  { reader, progress }: FormatTools,
): Promise<Build & { name: string; folder: string }> {
  const { files, top } = editedFiles(reader, edited);
  const at = (path: string): Folder => ({ files, path: joinPath(top, path) });
  function inputOf(): TrackInput {
    if ('disk' in from)
      return { ...readInput(reader, from.disk), site: new DiskFiles(reader, from.disk).contextOf(from.disk) };
    const bytes = files.read(at(from.path).path);
    if (!bytes)
      refuse({
        code: 'not-found',
        file: from.path,
        message: 'It is not there any more.',
        remedy: 'Pick it again.',
      });
    return { name: from.path, bytes, site: at(from.path) };
  }
  try {
    const input = inputOf();
    const source = await readTrackSource(input, { name, theme });
    const folder =
      'folder' in to ? to.folder : joinPath(to.tracks, folderOfTrack(at(to.tracks), source.name));
    const target = at(folder);
    const tracks = { files, path: parentOf(target.path) };
    const plan = await source.plan(target, tracks);
    const donor = chooseDonor(input.name, tracks, source.like, [target]);
    const build = buildTrack(plan, { ...target, name: nameOf(target.path), donor }, progress);
    return {
      ...build,
      name: source.name,
      folder,
      changes: copied(build.changes),
      problems: inSource(top, build.problems),
    };
  } catch (thrown) {
    throw new Refusal(inSource(top, problemsOf(thrown)));
  }
}

export async function importScenery(
  { from, taken }: RequestOf<typeof REQUESTS.importScenery>,
  { reader }: FormatTools,
) {
  const imported = await readImport(reader, from, {});
  const { parts, notes } = inGameForm(imported, imported.meshes);
  const { model, files } = sceneryFiles(withoutFolders(from), parts, (each) => !findName(taken, each));
  return { model, files: copied(files), notes: [...imported.notes, ...notes] };
}
