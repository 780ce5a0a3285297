<script lang="ts">
  import { ArrowDown, ArrowUp, Trash } from '@lucide/svelte';
  import { dependencyOf } from '../../core/mods/patch-rules';
  import type { Installed, ModChange } from '../../core/mods/record';
  import { plural } from '../../core/units';
  import { changeMods, NOT_CHANGED } from '../commands/mods';
  import { useApp } from '../state/app.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SeverityIcon from '../ui/SeverityIcon.svelte';

  const { mod, index, mods }: { mod: Installed; index: number; mods: readonly Installed[] } = $props();
  const app = useApp();
  const { name, enabled } = $derived(mod);
  const needs = $derived(dependencyOf(mod, mods)?.name ?? mod.patch?.dependency);

  const change = (wanted: ModChange): unknown => app.attempt(NOT_CHANGED, () => changeMods(app, wanted));
  const move = (steps: number): unknown => change({ kind: 'move', name, to: index + steps });

  /** The checkbox reflects what is on disk, so it changes only after the write. */
  function toggle(event: MouseEvent): void {
    event.preventDefault();
    change({ kind: 'switch', name, enabled: !enabled });
  }
</script>

<li aria-label={name}>
  <label class={['hstack', { muted: !enabled }]} title={mod.description} data-once>
    <input type="checkbox" checked={enabled} onclick={toggle} />
    <strong class="truncate">{name}</strong>
    <span class="muted">{mod.version}</span>
  </label>
  <div class="hstack">
    <small class="muted truncate grow">
      {plural(mod.files, 'file')}{mod.author && ` · by ${mod.author}`}
    </small>
    <IconButton icon={ArrowUp} label="Move {name} up" disabled={index === 0} onclick={() => move(-1)} />
    <IconButton
      icon={ArrowDown}
      label="Move {name} down"
      disabled={index === mods.length - 1}
      onclick={() => move(1)}
    />
    <IconButton icon={Trash} label="Uninstall {name}" onclick={() => change({ kind: 'uninstall', name })} />
  </div>
  {#if needs}<div class="hstack">
      <small class="muted truncate" title={needs}>Depends on {needs}</small>
    </div>{/if}
  {#if mod.mismatches > 0}
    <div class="hstack">
      <SeverityIcon severity="warning" /> <small>Made for another release of the game</small>
    </div>
  {/if}
</li>

<style>
  li {
    padding: 6px 6px 4px 12px;
    border-bottom: 1px solid var(--border);
  }

  div {
    gap: 2px;
    padding-left: 20px;
  }
</style>
