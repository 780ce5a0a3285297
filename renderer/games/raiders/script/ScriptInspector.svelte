<script lang="ts">
  import { SLOT } from '../../../../core/games/raiders/nerp/run/state';
  import { withoutMarkers } from '../../../../core/games/raiders/texts';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import JumpList from '../../../ui/lists/JumpList.svelte';
  import { enlargeMap, nextMessage } from '../debug/commands';
  import type { DebugSession } from '../debug/session.svelte';
  import type { ScriptModel } from '../script-model.svelte';
  import type { Sessions } from './offer-session.svelte';

  const { model, session, sessions }: { model: ScriptModel; session: DebugSession; sessions: Sessions } =
    $props();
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
</script>

{#if moment}
  <Facts title="Message">
    <p class={['selectable', { muted: shown === 0 }]}>{message}</p>
    {#if moment.world.offersNext}
      <CommandButton command={nextMessage} look="small" />
    {/if}
  </Facts>
{/if}
{#if level?.hasMap && !session.showsMap}
  <div class="map" role="group" aria-label="Level map">
    {#await levelMap then { default: LevelMap }}
      <LevelMap {level} {sessions} {model} debugging={session}>
        <CommandButton command={enlargeMap} look="quiet small" />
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
