<script lang="ts">
  // Two paths on their track, or the faces in which two meshes differ.
  import { PAINTS, type MeshView, type PathView } from '../../core/compare/comparison';
  import { meshMap, pathMap } from '../../core/compare/maps';
  import { parentOf } from '../../core/paths';
  import { lapsOf } from '../../core/games/racers/paths/laps';
  import type { Path } from '../../core/games/racers/paths/path';
  import { loadCourse, type Course } from '../../core/games/racers/track/track';
  import { filesOf } from '../../core/source/tree-files';
  import { formatSeconds } from '../../core/units';
  import { useApp } from '../state/app.svelte';
  import { SourceFiles } from '../state/source-files';
  import Swatch from '../ui/Swatch.svelte';
  import { Camera } from '../scene/camera.svelte';
  import { inksOf } from '../scene/inks.svelte';
  import Viewport from '../scene/Viewport.svelte';
  import type { Shown } from './comparison';

  const { view, shown, path }: { view: PathView | MeshView; shown: Shown; path: string } = $props();
  const app = useApp();
  const camera = new Camera();

  let course = $state.raw<Course>();
  const { layers, whole } = $derived(
    view.kind === 'path' ? pathMap(view, course, inksOf(app)) : meshMap(view, inksOf(app)),
  );

  const lapTimes = (each: Path | undefined): string =>
    each ? lapsOf(each, course?.line).times.map(formatSeconds).join(' · ') : '';

  const legend = $derived(
    view.kind === 'path'
      ? [
          { colour: PAINTS.before, title: shown.sides[0], figure: lapTimes(view.before) },
          { colour: PAINTS.after, title: shown.sides[1], figure: lapTimes(view.after) },
        ]
      : [
          { colour: PAINTS.before, title: 'Removed', figure: view.removed.length },
          { colour: PAINTS.after, title: 'Added', figure: view.added.length },
          { colour: PAINTS.repainted, title: 'Repainted', figure: view.repainted.length },
        ],
  );

  async function loadTrack(): Promise<void> {
    const { comparing } = shown;
    const tree = app.workspace?.tree;
    if (comparing.kind === 'disk') {
      const files = await app.client.call('comparedTrack', { from: comparing.after, path });
      course = loadCourse(
        filesOf(Object.keys(files), (name) => files[name]),
        '',
      );
    } else if (tree) {
      course = await new SourceFiles(app.client, tree).run((files) => loadCourse(files, parentOf(path)));
    }
  }

  // The paths are worth seeing even if their track cannot be read.
  $effect(() => void (view.kind === 'path' && loadTrack().catch(() => undefined)));
</script>

<Viewport label="Map of the differences" {camera} {layers} {whole} margin={36} />
<p class="legend">
  {#if view.kind === 'path'}<span class="muted">Laps</span>{/if}
  {#each legend as { colour, title, figure } (colour)}
    <span><Swatch {colour} /> <span class="truncate">{title}</span> <span class="muted">{figure}</span></span>
  {/each}
</p>

<style>
  .legend {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px 24px;
    padding: 8px 14px;
    border-top: 1px solid var(--border);
    font-variant-numeric: tabular-nums;
  }

  .legend > span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
</style>
