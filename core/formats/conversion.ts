// How a game's files turn into those of ordinary programs, and back.
import type { Problem, ProblemDetails } from '../problem';
import type { FileContext } from './format';

/** A conversion is chosen by file names alone, so menus and `extract` can query it without loading an encoder. */
export interface Conversion {
  /** The extensions of the game's files. All extensions here are in lower case. */
  readonly extensions: readonly string[];
  /** These are converted in the same way, but only when the user names such a file. */
  readonly otherExtensions?: readonly string[];
  /** `extract --convert` and `pack` leave these files as they are, since their own editor is the better way. */
  readonly isOnlyOnRequest?: boolean;
  /** The first is the default. */
  readonly exports: readonly string[];
  readonly imports: readonly string[];
  /** The advice for someone who tries to create such a file by converting, if there is another way to make it. */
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
  /** A file whose packing or pixel format is kept. If the content is unchanged, this file is the result. */
  readonly like?: Uint8Array;
  readonly site?: FileContext;
  /** The location of the input file. */
  readonly origin?: FileContext;
  /** Colours and sample rate are not reduced to those of `like`. */
  readonly keepsAll?: boolean;
  /** A picture is turned upside down. */
  readonly flips?: boolean;
  /** An unchanged file is returned as it was, even if the game would refuse it. */
  readonly keepsErrors?: boolean;
}

export interface Converter {
  export(name: string, bytes: Uint8Array, extension: string, target: Target): Converted;
  import(name: string, bytes: Uint8Array, target: Target): Converted;
}
