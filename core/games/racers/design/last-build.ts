// Compares a design with the record of its track's last build.
import { crc32 } from '../../../binary/crc32';
import type { Folder } from '../../../files';
import type { FileContext } from '../../../formats/format';
import { joinPath, parentOf } from '../../../paths';
import { writeJson } from '../../../text/json';
import { readRecord } from '../track/build-record';
import { BRICK_LAYOUTS, type BrickLayout, type Design } from './design';
import { writeDesign } from './design-file';
import { folderNameFor, isInTrackFolder } from './names';

export const checksumsOfRows = (design: Pick<Design, BrickLayout>): number[] =>
  BRICK_LAYOUTS.map((layout) => crc32(writeJson(design[layout] ?? null)));

/** Whether a design is in its track's folder, and the last build there was of the design as it is now. */
export const isBuilt = (design: Design, { files, path }: FileContext): boolean =>
  isInTrackFolder(path) && readRecord({ files, path: parentOf(path) })?.design === crc32(writeDesign(design));

/** The name of the folder in which a track was built under this name, or else one that is free. */
export function folderOfTrack({ files, path }: Folder, name: string): string {
  const names = files.list(path);
  const [known] = names.filter((each) => readRecord({ files, path: joinPath(path, each) })?.name === name);
  return known ?? folderNameFor(name, names);
}
