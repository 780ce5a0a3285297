<script lang="ts">
  import { lapsOf } from '../../../../../core/games/racers/paths/laps';
  import type { Path } from '../../../../../core/games/racers/paths/path';
  import { factorForLap, flyingLap, retime } from '../../../../../core/games/racers/paths/speed';
  import { editPaths } from '../../../../../core/games/racers/track/edits';
  import type { Route } from '../../../../../core/games/racers/track/track';
  import { nameOf } from '../../../../../core/paths';
  import { ignoreRefusal } from '../../../../../core/problem';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import Slider from '../../../../ui/fields/Slider.svelte';
  import Switcher from '../../../../ui/fields/Switcher.svelte';
  import { gameDifficulty } from '../../difficulty/command';
  import type { TrackSession } from '../session';

  type Scope = 'stretch' | 'path' | 'all';

  const { session, route }: { session: TrackSession; route: Route } = $props();
  const { track, points } = $derived(session);
  const { line } = $derived(track.course);

  // The scope follows the selection until the user chooses one.
  const hasStretch = $derived(points.length > 1);
  let chosen = $derived<Scope>(hasStretch ? 'stretch' : 'path');
  let factor = $state(1);

  const scopes = $derived<[Scope, string][]>([
    ...(points.length > 0 ? [['stretch', 'Selection'] as [Scope, string]] : []),
    ['path', 'This path'],
    ['all', 'Everyone'],
  ]);
  const scope = $derived(chosen === 'stretch' && points.length === 0 ? 'path' : chosen);
  const weights = $derived(scope === 'stretch' ? session.weights : undefined);
  const percent = $derived(Number((100 * (factor - 1)).toFixed(1)));

  const results = $derived(
    (scope === 'all' ? track.routes : [route]).flatMap((each) => {
      const { path } = each.value;
      const result =
        factor === 1
          ? { path, selection: points }
          : ignoreRefusal(() => retime(path, factor, weights, each === route ? points : []));
      return result ? { each, ...result } : [];
    }),
  );
  const own = $derived(results.find(({ each }) => each === route));

  /** The table has a row for each path when all paths change, and otherwise a row for each lap. */
  const rows = $derived.by(() => {
    const timesIn = (path: Path): readonly number[] => lapsOf(path, line).times;
    if (scope !== 'all')
      return timesIn(route.value.path).map((before, lap) => ({
        name: `Lap ${lap + 1}`,
        file: undefined,
        before,
        after: own && timesIn(own.path)[lap],
      }));
    return results.map(({ each, path }) => ({
      name: session.opponentOf(each.path).name,
      file: nameOf(each.path),
      before: flyingLap(each.value.path, line),
      after: flyingLap(path, line),
    }));
  });

  const seconds = (ms: number | undefined): number | undefined => (ms === undefined ? undefined : ms / 1000);

  function commit(): void {
    const label = `Make ${scope === 'all' ? 'every path' : (scope === 'stretch' ? 'a stretch of ' : '') + nameOf(route.path)} ${Math.abs(percent)}% ${factor > 1 ? 'faster' : 'slower'}`;
    const changes = results.map(({ each, path }) => [each, path] as const);
    const selection = own?.selection ?? [];
    factor = 1;
    void session.change(() => editPaths(label, changes));
    session.selectPoints(selection);
  }
</script>

<Facts title="Difficulty">
  <Switcher
    label="Change the speed of"
    options={scopes}
    value={scope}
    onchange={(value: Scope) => (chosen = value)}
  />
  <Slider
    label="Speed change"
    shown={percent === 0 ? 'none' : `${Math.abs(percent)}% ${percent > 0 ? 'faster' : 'slower'}`}
    value={percent}
    min={-50}
    max={50}
    oninput={(value: number) => (factor = 1 + value / 100)}
  />
  <div class="fields">
    <NumberField
      label={scope === 'all' ? "This path's lap" : 'Target lap time'}
      unit="s"
      value={seconds(own && flyingLap(own.path, line))}
      min={1}
      max={3600}
      onchange={(wanted: number) => (factor = factorForLap(route.value.path, line, 1000 * wanted, weights))}
    />
    <button type="button" class="button small primary" disabled={factor === 1} onclick={commit}>
      Change speed
    </button>
  </div>
  <table class="figures" aria-label="Lap times">
    <thead><tr class="muted"><td></td><th>Now</th><th>After</th></tr></thead>
    <tbody>
      {#each rows as { name, file, before, after } (name)}
        <tr>
          <th class="muted" scope="row" title={file}>{name}</th>
          <td>{seconds(before)?.toFixed(2) ?? '–'} s</td>
          <td class={{ muted: factor === 1 }}>{seconds(after)?.toFixed(2) ?? '–'} s</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="fields"><CommandButton command={gameDifficulty} look="small" /></div>
</Facts>

<style>
  td {
    padding-left: 6px;
    white-space: nowrap;
  }
</style>
