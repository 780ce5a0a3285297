// What the last build wrote, by which the next one tells the user's own edits from its files.
import * as z from 'zod';
import { crc32 } from '../../../binary/crc32';
import { findIn, type Folder } from '../../../files';
import type { FileContext } from '../../../formats/format';
import { joinPath, parentOf } from '../../../paths';
import { ignoreRefusal } from '../../../problem';
import { readJson, writeJson } from '../../../text/json';
import { BRICK_LAYOUTS, type BrickLayout, type Design } from './design';
import { writeDesign } from './design-file';
import { folderNameFor, isInTrackFolder, RECORD_FILE } from './names';

/** The numbers are CRC-32s. */
const RECORD = z.object({
  version: z.literal(1),
  name: z.string(),
  /** Of the design as Brickyard writes it. A track from Blender, or a copy of one of the game's, has none. */
  design: z.number().optional(),
  /** Of the design's rows of bricks, for each layout. */
  rows: z.array(z.number()),
  files: z.record(z.string(), z.number()),
});
export type BuildRecord = z.infer<typeof RECORD>;

/** A record that cannot be read counts as none, and then a build replaces nothing without asking. */
export function readRecord({ files, path }: Folder): BuildRecord | undefined {
  const found = findIn(files, path, RECORD_FILE);
  const bytes = found === undefined ? undefined : files.read(found);
  return bytes && ignoreRefusal(() => RECORD.safeParse(readJson(RECORD_FILE, bytes)).data);
}

export const writeRecord = (record: BuildRecord): Uint8Array => writeJson(record);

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
