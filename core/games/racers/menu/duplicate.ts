import type { Folder } from '../../../files';
import { crc32 } from '../../../binary/crc32';
import { joinPath, nameOf } from '../../../paths';
import { refuse } from '../../../problem';
import { readRecord, writeRecord } from '../track/build-record';
import { readDesign, writeDesign } from '../design/design-file';
import { assertTrackName } from '../design/names';
import { DESIGN_FILE, RECORD_FILE } from '../install';
import { manifestIn } from '../track/folders';

/** A track's files, by name, as they are to be in a folder called `folder`. The game needs the RAB to have that name. */
export function duplicateTrack(track: Folder, folder: string, name: string): Map<string, Uint8Array> {
  const { files, path } = track;
  const manifest = manifestIn(files, path);
  if (manifest === undefined)
    refuse({
      code: 'not-a-track',
      file: path,
      message: 'There is no track here: it has no RAB.',
      remedy: "Name a track's folder, such as LEGO.JAM/GAMEDATA/RACEC0R0.",
    });
  assertTrackName(path, name);

  const rename = (each: string): string =>
    (each.toUpperCase() === nameOf(manifest).toUpperCase() ? `${folder}.RAB` : each).toUpperCase();
  const copy = new Map<string, Uint8Array>();
  function add(inner: string): void {
    for (const each of files.list(joinPath(path, inner)).map((own) => joinPath(inner, own))) {
      const bytes = files.read(joinPath(path, each));
      if (bytes) copy.set(rename(each), bytes);
      else add(each);
    }
  }
  add('');

  const [record, design] = [readRecord(track), copy.get(DESIGN_FILE)];
  const renamed = design && writeDesign({ ...readDesign(joinPath(path, DESIGN_FILE), design).design, name });
  if (renamed) copy.set(DESIGN_FILE, renamed);
  const built = Object.entries(record?.files ?? {}).map(
    ([each, checksum]) => [rename(each), checksum] as const,
  );
  return copy.set(
    RECORD_FILE,
    writeRecord({
      version: 1,
      name,
      design: design && renamed && crc32(design) === record?.design ? crc32(renamed) : undefined,
      rows: record?.rows ?? [],
      files: Object.fromEntries(built),
    }),
  );
}
