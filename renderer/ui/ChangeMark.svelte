<script lang="ts">
  import { type Change, describeChange } from '../../core/source/changes';

  const LETTERS = { added: 'A', modified: 'M', deleted: 'D', reverted: 'R' };

  const { change }: { change: Change | undefined } = $props();
</script>

{#if change}
  {const words = $derived(describeChange(change))}
  <span
    class={['mark', change.conflict ? 'conflict' : change.kind, { pending: change.pending }]}
    role="img"
    aria-label={words}
    title={words}
  >
    {change.conflict ? '!' : LETTERS[change.kind]}
  </span>
{/if}

<style>
  .mark {
    flex: none;
    width: 16px;
    border-radius: 4px;
    color: var(--tone, var(--text-muted));
    font-size: 10.5px;
    font-weight: 700;
    line-height: 16px;
    text-align: center;
  }

  .pending {
    background: var(--tone, var(--text-muted));
    color: var(--surface);
  }

  .added {
    --tone: var(--added);
  }

  .modified {
    --tone: var(--modified);
  }

  .deleted,
  .conflict {
    --tone: var(--error);
  }
</style>
