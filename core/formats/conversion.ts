// How a game's files turn into those of ordinary programs, and back.
import type { Problem, ProblemDetails } from '../problem';
import type { FileContext } from './format';

/** It is known by file names alone, so that menus and `extract` can ask about it without loading an encoder. */
export interface Conversion {
  /** Of the game's files. All extensions are in lower case. */
  readonly extensions: readonly string[];
  /** These are converted in the same way, but only when the user names such a file. */
  readonly otherExtensions?: readonly string[];
  /** The first is the usual one. */
  readonly exports: readonly string[];
  readonly imports: readonly string[];
  /** What to say to someone who tries to make such a file by converting, if there is another way. */
  readonly otherWay?: Pick<ProblemDetails, 'message' | 'remedy'>;
  load(): Promise<Partial<Converter>>;
}

export interface Converted {
  readonly bytes: Uint8Array;
  readonly notes: readonly Problem[];
}

/** The file to be made. */
export interface Target {
  readonly name: string;
  /** One whose packing or pixel format is kept. If it says the same, it is the result. */
  readonly like?: Uint8Array;
  readonly site?: FileContext;
  /** Where the file that it is made from lies. */
  readonly origin?: FileContext;
  /** Colours and sample rate are not reduced to those of `like`. */
  readonly keepsAll?: boolean;
  /** A picture is turned upside down. */
  readonly flips?: boolean;
  /** An unchanged file comes back as it was, even if the game would refuse that. */
  readonly keepsFaults?: boolean;
}

export interface Converter {
  export(name: string, bytes: Uint8Array, extension: string, target: Target): Converted;
  import(name: string, bytes: Uint8Array, target: Target): Converted;
}
