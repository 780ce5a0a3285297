<script lang="ts">
  import { type MapName, MAPS } from '../../../../../core/games/battlefield/level/settings';
  import { listOf } from '../../../../../core/units';
  import Modal from '../../../../ui/Modal.svelte';
  import type { NavmeshSession } from '../session';
  import Inputs from './Inputs.svelte';

  const { session, onclose }: { session: NavmeshSession; onclose: () => void } = $props();
  const { generator, scene, mod } = $derived(session);

  let maps = $state<MapName[]>([...MAPS]);
  let withAerialMap = $state(true);
  let wasTried = $state(false);
  const replaced = $derived(maps.filter((map) => scene.level.mapFile(map, 'qtr') !== undefined));
  const error = $derived(
    maps.length === 0
      ? 'Choose a mesh.'
      : generator.unaccepted.length > 0
        ? 'Find the missing objects, or tick "Go on without them".'
        : undefined,
  );

  function describe(map: MapName): string {
    const { maxSlope, headClearance, radius } = mod.value?.settings[map] ?? scene.level.settings(map);
    return `slopes up to ${maxSlope}°, ${headClearance} m of headroom, ${radius} m from walls`;
  }

  function submit(): void {
    wasTried = true;
    if (error !== undefined) return;
    void generator.generate(
      MAPS.filter((map) => maps.includes(map)),
      withAerialMap,
    );
    onclose();
  }
</script>

<Modal title="Generate the navmesh" width={540} action="Generate" {onclose} onsubmit={submit}>
  <div>
    {#each MAPS as map (map)}
      <label class="choice">
        <input type="checkbox" value={map} bind:group={maps} />
        {map} <span class="muted">{describe(map)}</span>
      </label>
    {/each}
    <label class="choice"><input type="checkbox" bind:checked={withAerialMap} /> Aircraft height map</label>
  </div>
  <Inputs {session} {onclose} />
  {#if replaced.length > 0}
    <p class="muted">
      This replaces the {listOf(replaced, 'and')}
      {replaced.length > 1 ? 'meshes' : 'mesh'}, with any hand work. To change one place only, use Regenerate
      here.
    </p>
  {/if}
  {#if wasTried && error !== undefined}<p class="error-text" role="alert">{error}</p>{/if}
</Modal>

<style>
  div {
    display: grid;
    gap: 6px;
  }
</style>
