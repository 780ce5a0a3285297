<script lang="ts">
  import { Eye, EyeOff } from '@lucide/svelte';
  import { pathColour } from '../../../../../core/games/racers/map/drawing';
  import { variantOf } from '../../../../../core/games/racers/track/variants';
  import { nameOf } from '../../../../../core/paths';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import IconButton from '../../../../ui/IconButton.svelte';
  import { keepInView } from '../../../../ui/lists/keep-in-view';
  import Swatch from '../../../../ui/Swatch.svelte';
  import { PATH_COMMANDS } from '../commands';
  import type { TrackSession } from '../session';

  const { session }: { session: TrackSession } = $props();
  const { track, route, hidden } = $derived(session);
</script>

{#if route}
  <Facts title="Paths">
    <!-- The buttons are above the list, so that they stay under the pointer as the list grows and shrinks. -->
    <div class="fields wrap">
      {#each PATH_COMMANDS as command (command.id)}
        <CommandButton {command} look="small" />
      {/each}
    </div>
    <ul>
      {#each track.routes as { path } (path)}
        {const { name, pace } = $derived(session.opponentOf(path))}
        <li aria-current={path === route.path} {@attach path === route.path && keepInView}>
          <button type="button" title={nameOf(path)} onclick={() => session.activate(path)}>
            <Swatch colour={pathColour(path)} />
            <span class="truncate">{name}</span>
            {#if !variantOf(path)}<small class="muted">Not played</small>{/if}
            <small class="muted">{pace}</small>
          </button>
          <IconButton
            icon={hidden.has(path) ? EyeOff : Eye}
            label="{hidden.has(path) ? 'Show' : 'Hide'} {name}"
            onclick={() => session.toggleHidden(path)}
          />
        </li>
      {/each}
    </ul>
  </Facts>
{/if}

<style>
  ul {
    max-height: 208px;
    margin: 8px -6px 0;
    overflow-y: auto;
  }

  li,
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    border-radius: 4px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  li[aria-current='true'] {
    background: var(--selection);
  }

  button {
    flex: 1;
    height: 26px;
    padding-left: 6px;
  }

  .truncate {
    flex: 1;
    text-align: left;
  }
</style>
