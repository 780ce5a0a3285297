<script lang="ts">
  import { describePoints } from '../../../../../core/games/racers/map/picking';
  import { lapOfEach } from '../../../../../core/games/racers/paths/laps';
  import {
    MAX_CLEARANCE,
    type PathPoint,
    positionAt,
    speedAt,
    timesOf,
  } from '../../../../../core/games/racers/paths/path';
  import { setValues } from '../../../../../core/games/racers/paths/point-edits';
  import { setSpeed } from '../../../../../core/games/racers/paths/speed';
  import type { Route } from '../../../../../core/games/racers/track/track';
  import { vectorOf } from '../../../../../core/geometry/vector';
  import { itemAt } from '../../../../../core/lists';
  import { formatSeconds } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import Slider from '../../../../ui/fields/Slider.svelte';
  import { centreOf } from '../actions';
  import { deleteSelection, simplify, smooth } from '../commands';
  import type { TrackSession } from '../session';

  const WHEELS = [
    [4, 'Four'],
    [2, 'Two'],
    [1, 'One'],
    [0, 'Airborne'],
  ] as const;

  const { session, route }: { session: TrackSession; route: Route } = $props();
  const { points, options, actions } = $derived(session);
  const { path } = $derived(route.value);
  const nodes = $derived(points.filter((index) => index > 0));

  const centre = $derived(centreOf(points.map((index) => positionAt(path, index))));
  const totalSpeed = $derived(nodes.reduce((total, index) => total + speedAt(path, index), 0));
  const title = $derived.by(() => {
    const [first] = points;
    if (first === undefined) return 'Shape';
    if (points.length > 1) return describePoints(points);
    const lap = itemAt(lapOfEach(path, session.track.course.line), first) + 1;
    return `${describePoints(points)} · lap ${lap} · ${formatSeconds(itemAt(timesOf(path), first))}`;
  });

  function commonValue(field: 'left' | 'right' | 'wheels'): number | undefined {
    const [only, ...others] = new Set(nodes.map((index) => itemAt(path.points, index)[field]));
    return others.length === 0 ? only : undefined;
  }

  const moveTo = (axis: number, value: number): void =>
    actions.movePoints(vectorOf(centre.map((now, each) => (each === axis ? value - now : 0))));

  const set = (what: string, values: Partial<PathPoint>): unknown =>
    session.changePath(`Set the ${what} in`, (old) => setValues(old, points, session.affectedPoints, values));

  const changeSpeed = (wanted: number): unknown =>
    session.changePath('Set a speed in', (old) => setSpeed(old, wanted, session.weights, points));
</script>

<Facts {title}>
  {#if points.length === 0}
    <p class="muted small">
      Drag the line to reshape it. Shift+click selects a range, and a double click adds a node.
    </p>
  {:else}
    <div class="fields">
      {#each ['X', 'Y', 'Height'] as label, axis (label)}
        <NumberField {label} value={centre[axis]} onchange={(value: number) => moveTo(axis, value)} />
      {/each}
    </div>
  {/if}
  {#if nodes.length > 0}
    <div class="fields">
      <NumberField
        label="Speed"
        value={totalSpeed / nodes.length}
        min={1}
        max={1000}
        onchange={changeSpeed}
      />
    </div>
    <div class="fields">
      {#each ['left', 'right'] as const as side (side)}
        <NumberField
          label="Clearance {side}"
          value={commonValue(side)}
          min={0}
          max={MAX_CLEARANCE}
          onchange={(value: number) => set('clearance', { [side]: value })}
        />
      {/each}
    </div>
    <label class="choice">
      <span class="muted">Wheels on the ground</span>
      <select
        value={commonValue('wheels')}
        onchange={({ currentTarget }) => set('wheels', { wheels: Number(currentTarget.value) })}
      >
        {#each WHEELS as [count, name] (count)}
          <option value={count}>{name}</option>
        {/each}
      </select>
    </label>
  {/if}
  <Slider
    label="Drag radius"
    shown="{options.falloff} units"
    value={options.falloff}
    min={0}
    max={500}
    step={10}
    oninput={(value: number) => (options.falloff = value)}
  />
  <div class="fields wrap">
    <label class="choice"><input type="checkbox" bind:checked={options.inAllLaps} /> Edit all laps</label>
    <label class="choice"><input type="checkbox" bind:checked={options.snapsToFloor} /> Keep on floor</label>
  </div>
  <div class="fields wrap">
    {#each [smooth, simplify, deleteSelection] as command (command.id)}
      <CommandButton {command} look="small" />
    {/each}
  </div>
</Facts>
