<script lang="ts">
  import { DIFF_COLOURS } from '../../../core/compare/comparison';
  import { pathMap } from '../../../core/games/racers/map/comparison';
  import type { PathView } from '../../../core/games/racers/paths/compare';
  import { lapsOf } from '../../../core/games/racers/paths/laps';
  import type { Path } from '../../../core/games/racers/paths/path';
  import { type Course, loadCourse } from '../../../core/games/racers/track/track';
  import { parentOf } from '../../../core/paths';
  import { filesOf } from '../../../core/source/tree-files';
  import { formatSeconds } from '../../../core/units';
  import type { ComparisonProps } from '../../game';
  import ComparisonMap from '../../scene/ComparisonMap.svelte';
  import { mapColoursOf } from '../../scene/map-colours.svelte';
  import { useApp } from '../../state/app.svelte';
  import { SourceFiles } from '../../state/source-files';

  const { view, shown, path }: ComparisonProps<PathView> = $props();
  const app = useApp();
  let course = $state.raw<Course>();

  const lapTimes = (each: Path | undefined): string =>
    each ? lapsOf(each, course?.line).times.map(formatSeconds).join(' · ') : '';

  const legend = $derived([
    { colour: DIFF_COLOURS.before, title: shown.sides[0], figure: lapTimes(view.before) },
    { colour: DIFF_COLOURS.after, title: shown.sides[1], figure: lapTimes(view.after) },
  ]);

  async function loadTrack(): Promise<void> {
    const { comparing } = shown;
    const tree = app.workspace?.tree;
    if (comparing.kind === 'disk') {
      const files = await app.client.call('comparedTrack', { from: comparing.after, path });
      const read = (name: string): Uint8Array | undefined => files[name];
      course = loadCourse(filesOf(Object.keys(files), read), '');
    } else if (tree) {
      course = await new SourceFiles(app.client, tree).run((files) => loadCourse(files, parentOf(path)));
    }
  }

  // The paths are worth seeing even if their track cannot be read.
  $effect(() => void loadTrack().catch(() => undefined));
</script>

<ComparisonMap {...pathMap(view, course, mapColoursOf(app))} caption="Laps" {legend} />
