// The LSB file, which has the number of the loading screen's caption in GAME.SRF.
import type { Folder } from '../../../files';
import { findFile, peek } from '../models/loader';
import { applySplices, readEntries, writeTokens } from '../tokens/entries';

const LSB = { screen: 0x27, caption: 0x2a };

const screenIn = ({ files, path }: Folder) =>
  peek(files, findFile(files, path, 'LOADSCRN', 'LSB'), readEntries);

export const captionOf = (track: Folder): number | undefined =>
  screenIn(track)?.value.top.child(LSB.screen)?.number(LSB.caption);

export const writeLsb = (caption: number): Uint8Array =>
  writeTokens(`k_27 { k_28 "loadscrn" k_2A ${caption} }`);

/** The track's LSB with another caption, if it has an LSB. */
export function withCaption(track: Folder, caption: number): [string, Uint8Array][] {
  const part = screenIn(track);
  const screen = part?.value.top.child(LSB.screen);
  return part && screen
    ? [[part.path, applySplices(part.value.file, screen.setValues(LSB.caption, 'int', [caption]))]]
    : [];
}
