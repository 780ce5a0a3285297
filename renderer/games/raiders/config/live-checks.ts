// The checks that run while a config is edited.
import type { Files } from '../../../../core/files';
import type { ConfigFile } from '../../../../core/games/raiders/config';
import { checkConfigSyntax } from '../../../../core/games/raiders/config-language/syntax';
import { memoize } from '../../../../core/memoize';
import { extensionOf } from '../../../../core/paths';
import { isError, type Problem } from '../../../../core/problem';
import type { SourceFiles } from '../../../state/source-files';

export interface EditedConfig {
  readonly config: ConfigFile;
  /** The file as it was last saved. */
  readonly bytes: Uint8Array;
  readonly source: SourceFiles;
  /** The same files without their contents. */
  readonly names: Files;
  readonly isEdited: (path: string) => boolean;
}

interface LiveCheck {
  /** How long the text must then stay as it is before the check runs. */
  readonly delayMs: number;
  run(edited: EditedConfig): readonly Problem[] | Promise<readonly Problem[]>;
}

const checkSyntax = memoize(({ config, bytes }: EditedConfig) => checkConfigSyntax(config, bytes));

/** A text whose pairs are out of step would give an error for each key that it loses. */
async function checkLevels(edited: EditedConfig): Promise<Problem[]> {
  const { config, source, names, isEdited } = edited;
  if (checkSyntax(edited).some(isError)) return [];
  const { checkTypedConfig, checkTypedPart } =
    await import('../../../../core/games/raiders/checklist/typed-checks');
  if (extensionOf(config.path) === 'cfg') return checkTypedConfig(names, config);
  return extensionOf(config.path) === 'ae'
    ? []
    : source.run((files) => checkTypedPart(files, config, isEdited));
}

const LIVE_CHECKS: readonly LiveCheck[] = [
  { delayMs: 0, run: checkSyntax },
  { delayMs: 500, run: checkLevels },
];

/** Reports all the problems found so far when the first check ends, and when a later one adds any. Returns a function that cancels the rest. */
export function runLiveChecks(
  edited: EditedConfig,
  report: (problems: readonly Problem[]) => void,
  onfail: (thrown: unknown) => void,
): () => void {
  const found: (readonly Problem[])[] = [];
  let isCancelled = false;
  async function run(check: LiveCheck, index: number): Promise<void> {
    const problems = (found[index] = await check.run(edited));
    // Marking the same problems again would close a tooltip under the mouse.
    if (!isCancelled && (index === 0 || problems.length > 0)) report(found.flat());
  }
  const timers = LIVE_CHECKS.map((check, index) =>
    setTimeout(() => void run(check, index).catch(onfail), check.delayMs),
  );
  return () => {
    isCancelled = true;
    timers.forEach(clearTimeout);
  };
}
