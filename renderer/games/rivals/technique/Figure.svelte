<script lang="ts">
  // A number that lists what is behind it when it is clicked.
  interface Props {
    text: string;
    /** What the number is of. */
    label: string;
    /** A figure with nothing behind it is plain text. */
    isEmpty?: boolean;
    onclick: () => unknown;
  }

  const { text, label, isEmpty = false, onclick }: Props = $props();
</script>

{#if isEmpty}
  <span class="muted">{text}</span>
{:else}
  <button type="button" title={label} aria-label="{label}: {text}" {onclick}>{text}</button>
{/if}

<style>
  button {
    border-radius: 3px;
    outline-offset: 1px;
    text-decoration: underline dotted var(--border-strong);
    text-underline-offset: 3px;
    white-space: nowrap;
  }

  button:hover {
    color: var(--accent);
    text-decoration-color: currentColor;
  }
</style>
