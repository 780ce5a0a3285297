<script lang="ts">
  // What a mesh is generated from, in the dialogs that generate one.
  import { areaOfOutline } from '../../../../../core/games/battlefield/cutting/outline';
  import { formatArea } from '../../../../../core/games/battlefield/generate/report';
  import { areaFor, layersToServe } from '../../../../../core/games/battlefield/generate/targets';
  import type { GameLayer } from '../../../../../core/games/battlefield/level/level';
  import {
    missingAmong,
    summarizeMissing,
  } from '../../../../../core/games/battlefield/objects/level-objects';
  import { formatNumber, plural } from '../../../../../core/units';
  import ProblemList from '../../../../ui/lists/ProblemList.svelte';
  import type { NavmeshSession } from '../session';

  interface Props {
    session: NavmeshSession;
    layers?: readonly GameLayer[];
    onclose: () => void;
  }

  const { session, layers, onclose }: Props = $props();
  const { scene, limits, mod, generator, app } = $derived(session);
  const { outline, source } = $derived(
    areaFor(scene.level, layers ?? layersToServe(scene.layers), limits.area),
  );
  const found = $derived(mod.objects.placed.length - missingAmong(mod.objects).length);
  const missing = $derived(
    summarizeMissing(mod.objects, 'Bots would walk into them.').map((problem) => ({ ...problem, file: '' })),
  );

  function drawArea(): void {
    session.useTool('limits');
    onclose();
  }

  /** One dialog shows at a time, so this one closes for the picker and then comes back. */
  function chooseGame(): void {
    const [own, dialog] = [generator, app.dialogs.current];
    const { dialogs } = app;
    const choosing = app.attempt('That folder cannot be used', () => own.chooseGame());
    onclose();
    void choosing.then(() => dialog && dialogs.show(dialog));
  }
</script>

<div class="row">
  <p class="grow">
    <strong>Area:</strong>
    {formatArea(areaOfOutline(outline))}, {source}{limits.noGo.length > 0
      ? `, less ${plural(limits.noGo.length, 'no-go outline')}`
      : ''}.
  </p>
  <button type="button" class="button small" onclick={drawArea}>Draw the area</button>
</div>
<div class="row">
  <p class="grow">
    <strong>Objects:</strong>
    {mod.objects.placed.length === 0
      ? 'the level places none.'
      : `${formatNumber(found)} of ${formatNumber(mod.objects.placed.length)} found.`}
  </p>
  {#if missing.length > 0}
    <button type="button" class="button small" onclick={chooseGame}>Choose the game folder…</button>
  {/if}
</div>
{#if missing.length > 0}
  <ProblemList problems={missing} />
  <label class="choice">
    <input
      type="checkbox"
      checked={generator.unaccepted.length === 0}
      onchange={({ currentTarget }) => generator.acceptMissing(currentTarget.checked)}
    />
    Go on without them
  </label>
{/if}

<style>
  .row {
    display: flex;
    align-items: baseline;
    gap: 12px;
  }

  button {
    flex: none;
  }
</style>
