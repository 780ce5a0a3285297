<script lang="ts">
  import { SLOT } from '../../../core/nerp/run/state';
  import { withoutMarkers } from '../../../core/raiders/texts';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Facts from '../../ui/Facts.svelte';
  import type { DebugSession } from './debug/session.svelte';
  import type { ScriptModel } from './script-model.svelte';

  const { model, session }: { model: ScriptModel; session: DebugSession } = $props();
  const workspace = useWorkspace();
  const minimap = import('./Minimap.svelte');

  const level = $derived(model.analysis?.level);
  const { moment } = $derived(session);
  const shown = $derived(moment?.world.at(SLOT.message) ?? 0);
  const outline = $derived(model.stages.length > 0 ? model.stages : model.labels);
  const lit = $derived([...(moment?.pointers ?? [])]);

  const message = $derived.by(() => {
    if (moment?.world.outcome === 'playing' && moment.world.at(SLOT.objectiveShowing))
      return 'The briefing is up.';
    return shown === 0
      ? 'None is on show.'
      : `${shown}: ${withoutMarkers(level?.messages?.lines[shown - 1] ?? '(no message file)')}`;
  });

  const contents = $derived.by(() => {
    const types = Map.groupBy(level?.objects ?? [], ({ type }) => type);
    const pointers = [...(level?.blockPointers?.cells.keys() ?? [])].sort((a, b) => a - b);
    return [
      {
        label: 'Pointers',
        value:
          pointers.map((pointer) => (lit.includes(pointer) ? `[${pointer}]` : pointer)).join(' ') || 'none',
      },
      {
        label: 'Objects',
        value:
          [...types]
            .map(([type, { length }]) => (length > 1 ? `${type}\u00A0×${length}` : type))
            .join(', ') || 'none',
      },
    ];
  });
</script>

{#if moment}
  <Facts title="Message">
    <p class={['selectable', { muted: shown === 0 }]}>{message}</p>
    {#if moment.world.offersNext}
      <button type="button" class="button small" onclick={() => session.clickNext()}>Next</button>
    {/if}
  </Facts>
{/if}
{#if outline.length > 0}
  <Facts title={model.stages.length > 0 ? 'Stages' : 'Labels'}>
    <ul>
      {#each outline as { name, index } (index)}
        <li>
          <button
            type="button"
            class="truncate"
            aria-current={moment?.stage?.index === index}
            onclick={() => workspace.openFile(model.path, { place: { line: model.lines[index] } })}
          >
            {name}
          </button>
        </li>
      {/each}
    </ul>
  </Facts>
{/if}
{#if level?.map}
  <Facts title={level.title} facts={contents}>
    {#await minimap then { default: Minimap }}
      <Minimap {level} {lit} />
    {/await}
  </Facts>
{/if}
{#if level?.objective}
  <Facts title="Objective"><p class="selectable">{level.objective}</p></Facts>
{/if}

<style>
  ul {
    max-height: 154px;
    margin: 0 -6px;
    overflow-y: auto;
  }

  li button {
    display: block;
    width: 100%;
    padding: 0 6px;
    border-radius: 4px;
    line-height: 22px;
  }

  li button:hover {
    background: var(--hover);
  }

  li button[aria-current='true'] {
    background: var(--selection);
    font-weight: 600;
  }
</style>
