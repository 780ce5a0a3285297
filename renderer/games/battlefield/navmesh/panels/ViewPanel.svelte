<script lang="ts">
  import { OVERLAY_COLOURS, OVERLAYS } from '../../../../../core/games/battlefield/map/overlays';
  import HeightFilter from '../../../../scene/HeightFilter.svelte';
  import LayerList from '../../../../scene/LayerList.svelte';
  import JumpList from '../../../../ui/lists/JumpList.svelte';
  import type { NavmeshSession } from '../session';

  const { session }: { session: NavmeshSession } = $props();
  const { camera, extent, layer } = $derived(session);

  const places = $derived(
    Object.entries({ flag: layer?.flags, spawn: layer?.spawns }).flatMap(([detail, things = []]) =>
      things.map(({ name, position }) => ({ label: name, detail, run: () => session.lookAt(position) })),
    ),
  );
</script>

<LayerList titles={Object.entries(OVERLAYS)} swatches={OVERLAY_COLOURS} {session} />
<HeightFilter {camera} min={Math.floor(extent.min[2])} max={Math.ceil(extent.max[2]) + 1} step={0.5} />
<JumpList title="Flags and spawns" items={places} />
