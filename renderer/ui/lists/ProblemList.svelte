<script lang="ts">
  import { formatPlace, type Problem } from '../../../core/problem';
  import SeverityIcon from '../SeverityIcon.svelte';
  import ProblemCode from './ProblemCode.svelte';

  const { problems }: { problems: readonly Problem[] } = $props();
</script>

<ul>
  {#each problems as problem, index (index)}
    <li class="selectable">
      <SeverityIcon severity={problem.severity} />
      <div>
        {#if problem.file}
          <p><strong>{problem.file}{formatPlace(problem)}</strong></p>
        {/if}
        <p>
          {problem.message} <span class="muted">{problem.remedy}</span>
          <ProblemCode code={problem.code} />
        </p>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 10px;
    overflow-y: auto;
    text-align: left;
  }

  li {
    display: flex;
    gap: 8px;
  }

  li :global(svg) {
    margin-top: 2px;
  }
</style>
