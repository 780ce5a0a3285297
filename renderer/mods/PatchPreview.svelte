<script lang="ts">
  // What running a patch would do. Long lists of problems are folded, so that the keys stay in view.
  import { IDLE_COMMAND } from '../../core/formats/patch';
  import type { FileEffect } from '../../core/mods/record';
  import { withoutFolders } from '../../core/paths';
  import type { Problem } from '../../core/problem';
  import { plural } from '../../core/units';
  import ProblemList from '../ui/lists/ProblemList.svelte';
  import Effects from './Effects.svelte';

  const MAX_UNFOLDED = 2;

  const { effects, notes }: { effects: readonly FileEffect[]; notes: readonly Problem[] } = $props();

  // Every line is one of the same script, so its whole path would only be in the way.
  const problems = $derived(
    notes.map((each) => (each.line ? { ...each, file: withoutFolders(each.file) } : each)),
  );
  const warnings = $derived(problems.filter(({ severity }) => severity !== 'note'));
  const idle = $derived(problems.filter(({ code }) => code === IDLE_COMMAND));
  const remarks = $derived(
    problems.filter(({ code, severity }) => severity === 'note' && code !== IDLE_COMMAND),
  );
</script>

{#snippet folded(title: string, list: readonly Problem[])}
  <details>
    <summary>{title}</summary>
    <div><ProblemList problems={list} /></div>
  </details>
{/snippet}

<section>
  {#if warnings.length > 0}<ProblemList problems={warnings.slice(0, MAX_UNFOLDED)} />{/if}
  {#if warnings.length > MAX_UNFOLDED}
    {@render folded(plural(warnings.length - MAX_UNFOLDED, 'more warning'), warnings.slice(MAX_UNFOLDED))}
  {/if}
  {#if remarks.length > MAX_UNFOLDED}
    {@render folded(plural(remarks.length, 'note'), remarks)}
  {:else if remarks.length > 0}
    <ProblemList problems={remarks} />
  {/if}
  {#if idle.length > 0}{@render folded(`${plural(idle.length, 'command')} with no effect`, idle)}{/if}
  <Effects {effects} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  div {
    margin: 8px 0 0 14px;
  }
</style>
