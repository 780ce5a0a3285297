<script lang="ts">
  // A list row for a level or a track, with its title in the game and its name in the files.
  interface Props {
    title: string;
    name: string;
    hint?: string;
    isCurrent?: boolean;
    onclick: () => unknown;
  }

  const { title, name, hint, isCurrent, onclick }: Props = $props();
</script>

<button type="button" class="list-row" title={hint} aria-current={isCurrent} {onclick}>
  <span class="truncate">{title}</span>
  <span class="truncate muted name">{name}</span>
</button>

<style>
  button {
    display: flex;
    align-items: baseline;
    gap: 8px;
    width: 100%;
    padding: 3px 12px;
  }

  .name {
    flex: 1 1 0;
    font-size: 11px;
    text-align: right;
  }
</style>
