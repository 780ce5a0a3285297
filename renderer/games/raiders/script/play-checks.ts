import type { Problem } from '../../../../core/problem';
import { useCheckAfterPause } from '../check-after-pause.svelte';
import { job } from '../jobs';
import type { Analysis, ScriptModel } from '../script-model.svelte';

/** The script's problems. Those that take a survey of every play are added once the typing pauses. */
export function usePlayChecks(model: ScriptModel) {
  const checked = useCheckAfterPause(
    job('checkPlays'),
    () => (model.analysis?.script.errors.length === 0 ? model.analysis : undefined),
    ({ text, level, includes: files, problems: known }) => ({ files, path: model.path, text, level, known }),
  );

  return (analysis: Analysis | undefined): readonly Problem[] => {
    const { of, problems = [] } = checked() ?? {};
    return [...(analysis?.problems ?? []), ...(of === analysis ? problems : [])];
  };
}
