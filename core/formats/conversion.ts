// Which of the games' files turn into those of ordinary programs, and back. `conversions.ts` does the work.
import type { Site } from '../registry/formats';
import { extensionOf } from '../paths';
import type { Problem } from '../problem';
import { TOKEN_EXTENSIONS } from '../games/racers/tokens/keywords';

export interface Convertible {
  readonly id:
    | 'tokens'
    | 'picture'
    | 'strings'
    | 'sound'
    | 'path'
    | 'ghost'
    | 'mesh'
    | 'navmesh'
    | 'clusters'
    | 'aerial'
    | 'dds';
  /** Of the game's files. All extensions are in lower case. */
  readonly extensions: readonly string[];
  /** The first is the usual one. */
  readonly exports: readonly string[];
  readonly imports: readonly string[];
}

export const CONVERTIBLES: readonly Convertible[] = [
  { id: 'tokens', extensions: TOKEN_EXTENSIONS, exports: ['txt'], imports: ['txt'] },
  { id: 'picture', extensions: ['bmp', 'tga'], exports: ['png'], imports: ['png', 'bmp', 'tga'] },
  { id: 'strings', extensions: ['srf'], exports: ['json', 'csv'], imports: ['json', 'csv'] },
  { id: 'sound', extensions: ['pcm', 'tun'], exports: ['wav'], imports: ['wav', 'pcm', 'tun'] },
  { id: 'path', extensions: ['rrb'], exports: ['csv', 'json'], imports: ['csv', 'json', 'ghb'] },
  { id: 'ghost', extensions: ['ghb'], exports: [], imports: ['rrb'] },
  { id: 'mesh', extensions: ['bvb'], exports: ['obj'], imports: [] },
  { id: 'navmesh', extensions: ['qtr', 'qti', 'vbf'], exports: ['obj'], imports: [] },
  { id: 'clusters', extensions: ['clb', 'cls'], exports: ['json'], imports: [] },
  { id: 'aerial', extensions: ['ahm'], exports: ['png', 'json'], imports: [] },
  { id: 'dds', extensions: ['dds'], exports: ['png'], imports: [] },
];

export const convertiblesOf = (name: string): Convertible[] =>
  CONVERTIBLES.filter(({ extensions }) => extensions.includes(extensionOf(name)));

/** The extensions that a file can be turned into, the usual one first. */
export const exportsOf = (name: string): string[] => convertiblesOf(name).flatMap(({ exports }) => exports);

/** Those that it can be made from. */
export const importsOf = (name: string): string[] => convertiblesOf(name).flatMap(({ imports }) => imports);

export interface Converted {
  readonly bytes: Uint8Array;
  readonly notes: readonly Problem[];
}

/** The file to be made. */
export interface Target {
  readonly name: string;
  /** One whose packing or pixel format is kept. If it says the same, it is the result. */
  readonly like?: Uint8Array;
  readonly site?: Site;
  /** Where the file that it is made from lies. */
  readonly origin?: Site;
  /** Colours and sample rate are not reduced to those of `like`. */
  readonly keepsAll?: boolean;
  /** A picture is turned upside down. */
  readonly flips?: boolean;
  /** An unchanged file comes back as it was, even if the game would refuse that. */
  readonly keepsFaults?: boolean;
}

export interface Conversion {
  export(name: string, bytes: Uint8Array, extension: string, target: Target): Converted;
  import(name: string, bytes: Uint8Array, target: Target): Converted;
}
