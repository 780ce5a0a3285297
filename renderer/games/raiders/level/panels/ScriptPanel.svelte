<script lang="ts">
  // The block pointers, each with the lines of the script that name it. Hovering one lights it on the map, and the reverse.
  import { pointerCellsOf } from '../../../../../core/games/raiders/terrain/encodings';
  import { distinct } from '../../../../../core/lists';
  import { nameOf } from '../../../../../core/paths';
  import { plural } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import { openScript } from '../commands';
  import type { LevelSession } from '../session';

  const { session }: { session: LevelSession } = $props();

  const { script, mission, actions, litPointer } = $derived(session);
  const cells = $derived(pointerCellsOf(mission.grid));
  const uses = $derived(Map.groupBy(script?.uses ?? [], ({ pointer }) => pointer));
  const pointers = $derived(distinct([...cells.keys(), ...uses.keys()]).sort((a, b) => a - b));
  let list = $state<HTMLElement>();

  /** A pointer that is not on the map yet is ready to be painted. */
  function show(pointer: number): void {
    session.pointerNumber = pointer;
    if (cells.has(pointer)) session.showCells(cells.get(pointer) ?? []);
    else session.useTool('pointers');
  }

  $effect(() => {
    if (litPointer > 0 && session.hoveredUse === undefined)
      list?.querySelector('.lit')?.scrollIntoView({ block: 'nearest' });
  });
  $effect(() => () => (session.hoveredUse = undefined));
</script>

<Facts title="In the script" facts={script ? [{ label: 'Script', value: nameOf(script.path) }] : []}>
  {#if script}
    <div class="fields"><CommandButton command={openScript} look="small" /></div>
  {:else}
    <p class="muted small">This level has no script.</p>
  {/if}
  <ul bind:this={list}>
    {#each pointers as pointer (pointer)}
      {const count = $derived(cells.get(pointer)?.length)}
      <li
        class={{ lit: pointer === litPointer }}
        onpointerenter={() => (session.hoveredUse = pointer)}
        onpointerleave={() => (session.hoveredUse = undefined)}
      >
        <button type="button" class="list-row" onclick={() => show(pointer)}>
          <strong>Pointer {pointer}</strong>
          <small class={count ? 'muted' : 'error-text'}>
            {count ? plural(count, 'cell') : 'not on the map'}
          </small>
        </button>
        {#each uses.get(pointer) ?? [] as { name, line }, index (index)}
          <button type="button" class="list-row use" onclick={() => actions.openScript(line)}>
            <span class="truncate">{name}</span>
            {#if line !== undefined}<small class="muted">line {line}</small>{/if}
          </button>
        {/each}
      </li>
    {/each}
  </ul>
  {#if pointers.length === 0}
    <p class="muted small">
      A block pointer is a number painted on cells, by which a script asks about them, as in
      "GetTutorialBlockIsGround 1".
    </p>
  {/if}
</Facts>

<style>
  ul {
    margin: 0 -6px;
  }

  li {
    border-radius: 4px;
  }

  .lit {
    background: var(--selection);
  }

  button {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    width: 100%;
    padding: 0 6px;
    border-radius: 4px;
    line-height: 24px;
  }

  .use {
    padding-left: 16px;
    font-size: 12px;
  }

  small {
    flex: none;
  }
</style>
