<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Severity } from '../../core/problem';
  import SeverityIcon from './SeverityIcon.svelte';

  interface Props {
    text: string;
    severity?: Severity;
    action?: string;
    onaction?: () => void;
    /** Further buttons. */
    children?: Snippet;
  }

  const { text, severity = 'note', action, onaction, children }: Props = $props();
</script>

<div class="hstack" role="note">
  <SeverityIcon {severity} />
  <p class="grow">{text}</p>
  {#if action}
    <button type="button" class="button small" onclick={onaction}>{action}</button>
  {/if}
  {@render children?.()}
</div>

<style>
  div {
    gap: 8px;
    padding: 5px 8px 5px 14px;
    background: var(--hover);
    font-size: 12px;
  }
</style>
