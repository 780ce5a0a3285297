// Reading and writing BMP, TGA and PNG files. A game that has ways of its own wraps the standard codec.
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
  /** That of its format, and the `container` of its pictures. */
  readonly id: string;
  readonly title: string;
  /** Of a file with a picture's name. `head` is its first four bytes. */
  detect(name: string, head: Uint8Array): boolean;
  readonly write?: (picture: Picture, bits: number) => Uint8Array;
}

/** What a game's list of pictures says of one of them. */
export interface PictureListing {
  /** The list's path. */
  readonly list: string;
  readonly seeThrough?: Colour;
  readonly isFlipped: boolean;
}

export interface PictureCodec {
  /** In order of trial. */
  readonly kinds: readonly PictureKind[];
  /** As paint programs show it. A damaged picture gives the pixels that it has. */
  read(name: string, bytes: Uint8Array): PictureFile;
  /** As the game of this id shows it, with that game's objections. */
  readIn(game: string | undefined, name: string, bytes: Uint8Array): PictureFile;
  listingOf(files: Files, path: string): PictureListing | undefined;
  /** What the user should know after importing a picture to this place. */
  importNotes(target: Target): Problem[];
}

/** By content where that has a magic, since a renamed PNG is a common slip. */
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
