<script lang="ts">
  import { type Command, isAvailable, keysOf } from '../commands/command';
  import { MENUS } from '../menus/menus';
  import { useApp } from '../state/app.svelte';
  import Key from '../ui/Key.svelte';
  import Modal from '../ui/Modal.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const app = useApp();

  /** These belong to whichever map has the focus, so no menu lists them. */
  const MAP_KEYS = {
    Pan: 'Arrows',
    'Cancel, or select nothing': 'Escape',
  };

  const rowsOf = (commands: readonly Command[]) =>
    commands
      .filter((command) => isAvailable(app, command) && keysOf(app, command).length > 0)
      .map((command) => [command.title.replace('…', ''), keysOf(app, command)[0]] as const);

  const groups = [
    ...MENUS.map(({ title, sections }) => ({ title, rows: rowsOf(sections.flat()) })),
    { title: 'Any map', rows: Object.entries(MAP_KEYS) },
  ].filter(({ rows }) => rows.length > 0);
</script>

<Modal title="Keyboard shortcuts" width={700} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and holds nothing else to focus) -->
  <div class="scroller" tabindex="0">
    <div class="sheet">
      {#each groups as { title, rows } (title)}
        <section>
          <h3 class="caption">{title}</h3>
          <ul>
            {#each rows as [label, key], index (index)}
              <li>{label} <Key {key} /></li>
            {/each}
          </ul>
        </section>
      {/each}
    </div>
  </div>
</Modal>

<style>
  .scroller {
    overflow-y: auto;
  }

  .sheet {
    columns: 2;
    column-gap: 40px;
  }

  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }

  li {
    display: flex;
    align-items: baseline;
    padding: 3px 0;
    border-bottom: 1px solid var(--border);
  }
</style>
