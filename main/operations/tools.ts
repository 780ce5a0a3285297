import type { Formats } from '../../core/registry/formats';
import type { CommitOptions } from '../vault/commit';

/** The tools for an operation that reads files by their formats. */
export interface FormatTools extends CommitOptions {
  readonly formats: Formats;
}

/** The remedy that the app gives for a file that is in an output's way. */
export const unlessOverwriting = (overwrite: boolean): string | undefined =>
  overwrite ? undefined : 'Overwrite it, or choose another folder.';
