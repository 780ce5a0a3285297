import type { Problem } from '../../../../core/problem';
import { useApp } from '../../../state/app.svelte';
import { JobRunner } from '../../../state/job-runner.svelte';
import { job } from '../jobs';
import type { Analysis, ScriptModel } from '../script-model.svelte';

const PAUSE_MS = 400;

/** The script's problems. Those that take a survey of every play are added once the typing pauses. */
export function usePlayChecks(model: ScriptModel) {
  const app = useApp();
  const jobs = new JobRunner(app.client);
  let checked = $state.raw<{ of: Analysis; problems: readonly Problem[] }>();

  async function check(analysis: Analysis): Promise<void> {
    const { text, level, includes: files, problems: known } = analysis;
    const problems = await jobs.run('Checking the script', job('checkPlays'), {
      files,
      path: model.path,
      text,
      level,
      known,
    });
    if (problems) checked = { of: analysis, problems };
  }

  $effect(() => {
    const { analysis } = model;
    if (!analysis || analysis.script.errors.length > 0) return;
    const timer = setTimeout(
      () => void app.attempt('The script could not be checked', () => check(analysis)),
      PAUSE_MS,
    );
    return () => {
      clearTimeout(timer);
      jobs.drop();
    };
  });

  return (analysis: Analysis | undefined): readonly Problem[] => [
    ...(analysis?.problems ?? []),
    ...(checked && checked.of === analysis ? checked.problems : []),
  ];
}
