<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import { keyName } from '../ui/key-names';
  import { type Command, execute, isEnabled, keysOf } from './command';

  interface Props {
    command: Command;
    look?: 'icon' | 'plain' | 'quiet' | 'primary' | 'small' | 'quiet small' | 'primary small';
    isPressed?: boolean;
    /** A tooltip to show instead of the command's title. */
    hint?: string;
  }

  const { command, look = 'icon', hint, isPressed }: Props = $props();
  const app = useApp();
  const key = $derived(keysOf(app, command)[0]);
</script>

<button
  type="button"
  class={['button', look]}
  aria-label={look === 'icon' ? command.title : undefined}
  aria-pressed={isPressed}
  data-repeats={command.repeats}
  title={(hint ?? command.title) + (key ? ` (${keyName(key)})` : '')}
  disabled={!isEnabled(app, command)}
  onclick={() => execute(app, command)}
>
  <command.icon size={look === 'icon' ? 16 : 15} />
  {#if look !== 'icon'}
    {command.shortTitle ?? command.title}
  {/if}
</button>
