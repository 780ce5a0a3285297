<script lang="ts">
  import { describePoints } from '../../../../../core/games/racers/map/picking';
  import { lapOfEach } from '../../../../../core/games/racers/paths/laps';
  import { MAX_ROOM, type PathPoint, speedAt, timesOf } from '../../../../../core/games/racers/paths/path';
  import { setValues } from '../../../../../core/games/racers/paths/point-edits';
  import { setSpeed } from '../../../../../core/games/racers/paths/speed';
  import type { Route } from '../../../../../core/games/racers/track/track';
  import { lerp, boxOf, ORIGIN, vectorOf } from '../../../../../core/geometry/vector';
  import { itemAt } from '../../../../../core/lists';
  import { formatSeconds } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import Slider from '../../../../ui/fields/Slider.svelte';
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

  const centre = $derived.by(() => {
    const box = boxOf(points.map((index) => itemAt(path.points, index).position));
    return box ? lerp(box.min, box.max, 0.5) : ORIGIN;
  });
  const speed = $derived(
    nodes.length === 0
      ? undefined
      : nodes.reduce((total, index) => total + speedAt(path, index), 0) / nodes.length,
  );
  const title = $derived.by(() => {
    const [first, ...others] = points;
    if (first === undefined) return 'Shape';
    const lap = itemAt(lapOfEach(path, session.track.course.line), first) + 1;
    return (
      describePoints(points) +
      (others.length > 0 ? '' : ` · lap ${lap} · ${formatSeconds(itemAt(timesOf(path), first))}`)
    );
  });

  function shared(field: 'left' | 'right' | 'wheels'): number | undefined {
    const [only, ...others] = new Set(nodes.map((index) => itemAt(path.points, index)[field]));
    return others.length === 0 ? only : undefined;
  }

  const moveTo = (axis: number, value: number): void =>
    actions.movePoints(vectorOf(centre.map((now, each) => (each === axis ? value - now : 0))));

  const set = (what: string, values: Partial<PathPoint>): unknown =>
    session.changePath(`Set the ${what} in`, ({ value }) =>
      setValues(value.path, points, session.chosen, values),
    );

  const changeSpeed = (wanted: number): unknown =>
    session.changePath('Set a speed in', ({ value }) =>
      setSpeed(value.path, wanted, session.weights, points),
    );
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
      <NumberField label="Speed" value={speed} min={1} max={1000} onchange={changeSpeed} />
      <NumberField
        label="Room left"
        value={shared('left')}
        min={0}
        max={MAX_ROOM}
        onchange={(left: number) => set('room', { left })}
      />
      <NumberField
        label="Room right"
        value={shared('right')}
        min={0}
        max={MAX_ROOM}
        onchange={(right: number) => set('room', { right })}
      />
    </div>
    <label class="choice">
      <span class="muted">Wheels on the ground</span>
      <select
        value={shared('wheels')}
        onchange={({ currentTarget }) => set('wheels', { wheels: Number(currentTarget.value) })}
      >
        {#each WHEELS as [count, name] (count)}
          <option value={count}>{name}</option>
        {/each}
      </select>
    </label>
  {/if}
  <Slider
    label="Falloff"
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
