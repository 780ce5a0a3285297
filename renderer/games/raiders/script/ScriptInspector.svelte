<script lang="ts">
  import { SLOT } from '../../../../core/games/raiders/nerp/run/state';
  import { withoutMarkers } from '../../../../core/games/raiders/texts';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import JumpList from '../../../ui/lists/JumpList.svelte';
  import type { DebugSession } from '../debug/session.svelte';
  import type { ScriptModel } from '../script-model.svelte';

  const { model, session }: { model: ScriptModel; session: DebugSession } = $props();
  const workspace = useWorkspace();
  const levelMap = import('./LevelMap.svelte');

  const level = $derived(model.analysis?.level);
  const { moment } = $derived(session);
  const shown = $derived(moment?.world.at(SLOT.message) ?? 0);
  const outline = $derived(
    (model.stages.length > 0 ? model.stages : model.labels).map(({ name, index }) => ({
      label: name,
      isCurrent: moment?.stage?.index === index,
      run: () => workspace.openFile(model.path, { place: { line: model.lines[index] } }),
    })),
  );
  const lit = $derived([...(moment?.pointers ?? [])]);

  const message = $derived.by(() => {
    if (moment?.world.outcome === 'playing' && moment.world.at(SLOT.objectiveShowing))
      return 'The briefing is open.';
    return shown === 0
      ? 'No message is shown.'
      : `${shown}: ${withoutMarkers(level?.messages?.lines[shown - 1] ?? '(no message file)')}`;
  });

  const contents = $derived.by(() => {
    const types = Map.groupBy(level?.objects ?? [], ({ type }) => type.name);
    const pointers = [...(level?.blockPointers?.cells.keys() ?? [])].sort((a, b) => a - b);
    const labels = pointers.map((pointer) => (lit.includes(pointer) ? `[${pointer}]` : pointer));
    const counts = [...types].map(([type, { length }]) => (length > 1 ? `${type}\u00A0×${length}` : type));
    return [
      { label: 'Pointers', value: labels.join(', ') || 'none' },
      { label: 'Objects', value: counts.join(', ') || 'none' },
    ];
  });

  /** While debugging, the script must stay in view. Otherwise the level editor opens. */
  function enlarge(): void {
    if (moment) session.showsMap = true;
    else workspace.openFile(model.path, { editor: 'level-map' });
  }
</script>

{#if moment}
  <Facts title="Message">
    <p class={['selectable', { muted: shown === 0 }]}>{message}</p>
    {#if moment.world.offersNext}
      <button type="button" class="button small" onclick={() => session.clickNext()}>Next message</button>
    {/if}
  </Facts>
{/if}
{#if level?.hasMap && !session.showsMap}
  <div class="map" role="group" aria-label="Level map">
    {#await levelMap then { default: LevelMap }}
      <LevelMap {level} {model} debugging={session}>
        <button type="button" class="button small quiet" onclick={enlarge}>Enlarge</button>
      </LevelMap>
    {/await}
  </div>
{/if}
<JumpList title={model.stages.length > 0 ? 'Stages' : 'Labels'} items={outline} />
{#if level?.hasMap}<Facts title={level.title} facts={contents} />{/if}
{#if level?.objective}
  <Facts title="Objective"><p class="selectable">{level.objective}</p></Facts>
{/if}

<style>
  .map {
    display: flex;
    flex-direction: column;
    aspect-ratio: 0.9;
  }
</style>
