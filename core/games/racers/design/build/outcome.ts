// What a build comes to, which the user may still have a say in.
import { type Problem, warning } from '../../../../problem';

/** A changed file that a build cannot simply keep. */
export interface Conflict {
  readonly name: string;
  readonly reason: string;
  /** If not, the track would no longer hold together with it. */
  readonly canKeep: boolean;
}

/** What a build does to its folder, by file name. A name without bytes is deleted. */
export interface Build {
  /** As if every conflict were settled by replacing the file. */
  readonly changes: ReadonlyMap<string, Uint8Array | undefined>;
  /** Every file that the track is made of. */
  readonly names: readonly string[];
  readonly conflicts: readonly Conflict[];
  readonly problems: readonly Problem[];
}

/** Settles a build's conflicts: the files in `keep` stay as they are where they can, and the others are replaced. */
export function settle({ changes, names, conflicts, problems }: Build, keep: readonly string[]): Build {
  const staying = conflicts.filter(({ name, canKeep }) => canKeep && keep.includes(name));
  const misfits = staying.map(({ name, reason }) =>
    warning({
      code: 'edit-kept',
      file: name,
      message: `Your version is kept. ${reason}`,
      remedy: 'Correct it in the track editor.',
    }),
  );
  const isKept = (file: string): boolean => staying.some(({ name }) => name === file);
  return {
    changes: new Map([...changes].filter(([name]) => !isKept(name))),
    names,
    conflicts: [],
    problems: [...problems, ...misfits],
  };
}
