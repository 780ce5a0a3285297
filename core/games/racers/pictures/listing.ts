// A picture has no transparency below 32 bits. The list that names it may give it a transparent colour.
import { type Files, memoizeParser } from '../../../files';
import type { PictureListing } from '../../../formats/picture-codec';
import { extensionOf, foldCase, joinPath, nameOf, parentOf, withExtension } from '../../../paths';
import { readTokens } from '../tokens/read';
import { keysOfRecord, PICTURE_LISTS } from '../tokens/references';

const tokensOf = memoizeParser((bytes: Uint8Array) => readTokens('', bytes).tokens);

function listingIn(files: Files, list: string, picture: string): PictureListing | undefined {
  const keys = PICTURE_LISTS[extensionOf(list)];
  const bytes = keys && files.read(list);
  if (!keys || !bytes) return undefined;
  const tokens = tokensOf(bytes);
  for (let index = 0; index < tokens.length; index++) {
    const name = tokens.string(index);
    if (name === undefined || foldCase(withExtension(name, extensionOf(picture))) !== foldCase(picture))
      continue;
    const present = keysOfRecord(tokens, index);
    const at = present.get(keys.colour);
    const channel = (step: number): number => tokens.number((at ?? 0) + step) & 0xff;
    const transparentColour =
      at === undefined ? undefined : (channel(1) << 16) | (channel(2) << 8) | channel(3);
    return { list, transparentColour, isFlipped: keys.flip !== undefined && present.has(keys.flip) };
  }
  return undefined;
}

export function listingOf(files: Files, path: string): PictureListing | undefined {
  const folder = parentOf(path);
  const listings = files
    .list(folder)
    .flatMap((name) => listingIn(files, joinPath(folder, name), nameOf(path)) ?? []);
  return listings.find(({ transparentColour }) => transparentColour !== undefined) ?? listings[0];
}
