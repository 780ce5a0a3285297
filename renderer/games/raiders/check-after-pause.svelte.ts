import type { GameJob } from '../../../core/job';
import type { Problem } from '../../../core/problem';
import { useApp } from '../../state/app.svelte';
import { JobRunner } from '../../state/job-runner.svelte';

const PAUSE_MS = 400;

/** Runs a check that follows every play of a script, once the editing pauses. Gives the latest result, and its subject. */
export function useCheckAfterPause<Subject, Input>(
  check: GameJob<Input, Problem[]>,
  subjectOf: () => Subject | undefined,
  inputOf: (subject: Subject) => NoInfer<Input>,
) {
  const app = useApp();
  const jobs = new JobRunner(app.client);
  let checked = $state.raw<{ of: Subject; problems: readonly Problem[] }>();

  async function run(subject: Subject): Promise<void> {
    const problems = await jobs.run('Checking the script', check, inputOf(subject));
    if (problems) checked = { of: subject, problems };
  }

  $effect(() => {
    const subject = subjectOf();
    if (subject === undefined) return;
    const timer = setTimeout(
      () => void app.attempt('The script could not be checked', () => run(subject)),
      PAUSE_MS,
    );
    return () => {
      clearTimeout(timer);
      jobs.drop();
    };
  });

  return () => checked;
}
