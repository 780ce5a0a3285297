<script lang="ts">
  import { ContextMenu } from 'bits-ui';
  import { useApp } from '../state/app.svelte';
  import Key from '../ui/Key.svelte';
  import { type Command, execute, isEnabled, isAvailable, keysOf, type Sections } from '../commands/command';

  interface Props {
    sections: Sections;
    /** A context menu hides disabled commands, whereas the menu bar greys them out. */
    hidesDisabled?: boolean;
  }

  const { sections, hidesDisabled = false }: Props = $props();
  const app = useApp();
  const isShown = (command: Command): boolean => (hidesDisabled ? isEnabled : isAvailable)(app, command);
  const shown = $derived(
    sections.map((section) => section.filter(isShown)).filter(({ length }) => length > 0),
  );
</script>

<!-- Separator and Item are the same components for every kind of menu in bits-ui. -->
{#each shown as section, index (index)}
  {#if index > 0}
    <ContextMenu.Separator class="menu-separator" />
  {/if}
  {#each section as command (command.id)}
    <ContextMenu.Item
      class="menu-item"
      disabled={!isEnabled(app, command)}
      onSelect={() => execute(app, command)}
    >
      <span class="icon muted"><command.icon size={15} /></span>
      {command.title}
      <Key key={keysOf(app, command)[0]} />
    </ContextMenu.Item>
  {/each}
{/each}

<style>
  :global(.menu-separator) {
    height: 1px;
    margin: 4px;
    background: var(--border);
  }
</style>
