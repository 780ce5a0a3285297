// Reading and writing BMP, TGA and PNG files. A game with its own variants wraps the standard codec.
import { startsWithText } from '../binary/latin1';
import type { Files } from '../files';
import { extensionOf } from '../paths';
import type { Colour, Picture, PictureFile } from '../pictures/picture';
import { readPng } from '../pictures/png';
import { readTga, writeTga } from '../pictures/tga';
import { readWindowsBmp, writeWindowsBmp } from '../pictures/windows-bmp';
import { type Problem, refuse } from '../problem';
import type { Target } from './conversion';

export interface PictureKind {
  /** The id of the format, which is also the `container` of its pictures. */
  readonly id: string;
  readonly title: string;
  /** Called only for files with a picture's extension. `head` is the first four bytes. */
  detect(name: string, head: Uint8Array): boolean;
  readonly write?: (picture: Picture, bits: number) => Uint8Array;
}

/** A picture's entry in one of a game's picture lists. */
export interface PictureListing {
  /** The list's path. */
  readonly list: string;
  readonly transparentColour?: Colour;
  readonly isFlipped: boolean;
}

export interface PictureCodec {
  /** The kinds are tried in this order. */
  readonly kinds: readonly PictureKind[];
  /** Reads a picture as paint programs do. A damaged picture gives the pixels that remain. */
  read(name: string, bytes: Uint8Array): PictureFile;
  /** Reads a picture as the game with this id does, and reports what that game would get wrong. */
  readIn(game: string | undefined, name: string, bytes: Uint8Array): PictureFile;
  listingOf(files: Files, path: string): PictureListing | undefined;
  /** What the user should know after importing a picture to this place. */
  importNotes(target: Target): Problem[];
}

/** A PNG is detected by its signature, because renaming one to another extension is a common mistake. */
export const isPng = (head: Uint8Array): boolean => startsWithText(head, '\x89PNG');

function refuseAsPicture(file: string, message: string, kind: string): never {
  const remedy = `Save it as ${kind} from a picture editor.`;
  refuse({ code: 'not-a-picture', file, offset: 0, message, remedy });
}

export function readStandardPicture(name: string, bytes: Uint8Array): PictureFile {
  if (isPng(bytes)) return readPng(name, bytes);
  if (startsWithText(bytes, '\xFF\xD8\xFF'))
    refuseAsPicture(name, 'This is a JPEG file, whatever it is called.', 'PNG');
  if (extensionOf(name) === 'tga') return readTga(name, bytes);
  if (startsWithText(bytes, 'BM')) return readWindowsBmp(name, bytes);
  if (extensionOf(name) === 'png') refuseAsPicture(name, 'This is not a PNG file.', 'PNG');
  refuseAsPicture(name, 'This is not a Windows BMP file.', 'BMP');
}

export const STANDARD_CODEC: PictureCodec = {
  kinds: [
    { id: 'png', title: 'PNG picture', detect: (_name, head) => isPng(head) },
    { id: 'tga', title: 'TGA picture', detect: (name) => extensionOf(name) === 'tga', write: writeTga },
    { id: 'bmp-windows', title: 'Windows bitmap', detect: () => true, write: writeWindowsBmp },
  ],
  read: readStandardPicture,
  readIn: (_game, name, bytes) => readStandardPicture(name, bytes),
  listingOf: () => undefined,
  importNotes: () => [],
};
