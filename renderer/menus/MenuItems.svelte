<script lang="ts">
  import { ChevronRight } from '@lucide/svelte';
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
    sections
      .map((section) => ({ title: section.title, commands: section.filter(isShown) }))
      .filter(({ commands }) => commands.length > 0),
  );
</script>

<!-- These parts are the same components for every kind of menu in bits-ui. -->
{#snippet items(commands: readonly Command[])}
  {#each commands as command (command.id)}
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
{/snippet}

{#each shown as { title, commands }, index (index)}
  {#if index > 0 && !(title && shown[index - 1]?.title)}
    <ContextMenu.Separator class="menu-separator" />
  {/if}
  {#if title}
    <ContextMenu.Sub>
      <ContextMenu.SubTrigger class="menu-item">
        <span class="icon"></span>
        <span class="grow">{title}</span>
        <span class="icon muted"><ChevronRight size={15} /></span>
      </ContextMenu.SubTrigger>
      <ContextMenu.Portal>
        <ContextMenu.SubContent class="popup menu" align="start" sideOffset={4} alignOffset={-5}>
          {@render items(commands)}
        </ContextMenu.SubContent>
      </ContextMenu.Portal>
    </ContextMenu.Sub>
  {:else}
    {@render items(commands)}
  {/if}
{/each}

<style>
  :global(.menu-separator) {
    height: 1px;
    margin: 4px;
    background: var(--border);
  }
</style>
