<script lang="ts">
  import type { TestResult } from '../../../../core/games/raiders/nerp/run/scenario-test';
  import { nameOf } from '../../../../core/paths';
  import type { Problem } from '../../../../core/problem';

  /** `path` is that of the scenario. */
  const { result, path }: { result: TestResult; path: string } = $props();

  function placeOf({ file, line }: Problem): string {
    if (file === path) return line === undefined ? '' : `Line ${line}: `;
    return `${nameOf(file)}${line === undefined ? '' : `, line ${line}`}: `;
  }
</script>

<div role="status" aria-label="Test result" class="selectable">
  <p class={result.hasPassed ? 'passed' : 'failed'}>{result.summary}</p>
  {#each result.problems as problem, index (index)}
    <p>{placeOf(problem)}{problem.message} <span class="muted">{problem.remedy}</span></p>
  {/each}
</div>

<style>
  .passed {
    color: var(--added);
    font-weight: 600;
  }

  .failed {
    color: var(--error);
    font-weight: 600;
  }
</style>
