<script lang="ts">
  // The height, width or banking along a road, with a handle for each point.
  import { roundLength } from '../../../../core/drawing/drawing';
  import { type PointId, pointsIn, pointTitle, RANGES } from '../../../../core/games/racers/design/design';
  import { distanceOfPoint, idOfPoint, roadOf } from '../../../../core/games/racers/design/editor/handles';
  import { withPoint } from '../../../../core/games/racers/design/edits';
  import { bankOf, fullWidthOf, type Section } from '../../../../core/games/racers/design/road/road';
  import { clamp } from '../../../../core/geometry/vector';
  import { range } from '../../../../core/lists';
  import { capitalize } from '../../../../core/units';
  import { type ProfileName, PROFILES, storedValue } from './profiles';
  import type { DesignSession } from './session';

  /** In pixels. */
  const MARGIN = { left: 44, right: 14, top: 12, bottom: 12 };
  const STEPS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };
  const VALUES: Record<ProfileName, (section: Section) => number> = {
    z: ({ centre }) => centre[2],
    width: fullWidthOf,
    bank: bankOf,
  };

  const { session, name }: { session: DesignSession; name: ProfileName } = $props();
  const { noun, unit, span } = $derived(PROFILES[name]);
  const shortcut = $derived(session.point?.shortcut);
  const road = $derived(session.roads && roadOf(session.roads, shortcut));
  const points = $derived(pointsIn(session.design, shortcut));

  let width = $state(0);
  let height = $state(0);
  let dragged: { id: PointId; screenY: number; value: number } | undefined;

  // The scale is that of the saved design, so that it holds still under a drag.
  const [low, high] = $derived.by(() => {
    const values = pointsIn(session.saved, shortcut).map((point) => point[name]);
    return [
      Math.min(span[0], ...values.map((value) => value - 5)),
      Math.max(span[1], ...values.map((value) => value + 10)),
    ];
  });
  const pixelsPerUnit = $derived(Math.max(1, height - MARGIN.top - MARGIN.bottom) / (high - low));
  const step = $derived(roundLength(pixelsPerUnit, 20));
  const xOf = (share: number): number => MARGIN.left + share * (width - MARGIN.left - MARGIN.right);
  const yOf = (value: number): number => MARGIN.top + (high - value) * pixelsPerUnit;
  // In whole pixels, since a drag moves every point a little, and a long road has hundreds.
  const xs = $derived(
    road ? points.map((_, at) => Math.round(xOf(distanceOfPoint(road, at) / road.length))) : [],
  );
  const line = $derived(
    road?.sections
      .map(
        (section, index, all) =>
          `${xOf(index / (all.length - 1)).toFixed(1)},${yOf(VALUES[name](section)).toFixed(1)}`,
      )
      .join(' '),
  );

  function grab(event: PointerEvent & { currentTarget: Element }, id: PointId, value: number): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    dragged = { id, screenY: event.clientY, value };
  }

  function move({ clientY }: PointerEvent): void {
    if (dragged)
      session.draft = withPoint(session.saved, dragged.id, {
        [name]: storedValue(name, dragged.value + (dragged.screenY - clientY) / pixelsPerUnit),
      });
  }

  function drop(isKept: boolean): void {
    const value = dragged && points[dragged.id.index]?.[name];
    if (isKept && dragged && value !== dragged.value)
      session.actions.setPoint(dragged.id, noun, { [name]: value });
    [dragged, session.draft] = [undefined, undefined];
  }

  function press(event: KeyboardEvent, id: PointId, value: number): void {
    const by = STEPS[event.key];
    if (event.key === 'Escape' && dragged) drop(false);
    else if (by === undefined) return;
    else session.actions.setPoint(id, noun, { [name]: storedValue(name, value + by) }, true);
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#if road && width > 0}
    <svg
      {width}
      {height}
      role="group"
      aria-label="{capitalize(noun)} along the {shortcut === undefined ? 'lap' : 'shortcut'}"
    >
      {#each range(Math.ceil(low / step), Math.floor(high / step)) as count (count)}
        {const y = $derived(yOf(count * step))}
        <line x1={xOf(0)} x2={xOf(1)} y1={y} y2={y} />
        <text x={MARGIN.left - 10} {y}>{count * step}{unit}</text>
      {/each}
      <polygon points="{xOf(0)},{yOf(Math.max(0, low))} {line} {xOf(1)},{yOf(Math.max(0, low))}" />
      <polyline points={line} />
      {#each points as point, index (index)}
        {const id = $derived({ index, shortcut })}
        {const x = $derived(xs[index])}
        <circle
          cx={x}
          cy={clamp(yOf(point[name]), 4, height - 4)}
          r="5"
          class={{ selected: idOfPoint(id) === session.selectedId }}
          role="slider"
          tabindex="0"
          aria-label="{capitalize(noun)} of {pointTitle(id)}"
          aria-orientation="vertical"
          aria-valuenow={point[name]}
          aria-valuemin={RANGES[name].min}
          aria-valuemax={RANGES[name].max}
          onfocus={() => session.select(idOfPoint(id))}
          onpointerdown={(event) => grab(event, id, point[name])}
          onpointermove={move}
          onpointerup={() => drop(true)}
          onpointercancel={() => drop(false)}
          onkeydown={(event) => press(event, id, point[name])}
        >
          <title>{capitalize(pointTitle(id))}: {point[name]}{unit}</title>
        </circle>
      {/each}
    </svg>
  {/if}
</div>

<style>
  div {
    height: 100%;
  }

  svg {
    position: absolute;
  }

  line {
    stroke: var(--border);
  }

  text {
    fill: var(--text-muted);
    font-size: 10px;
    text-anchor: end;
    dominant-baseline: middle;
  }

  polygon {
    fill: var(--hover);
  }

  polyline {
    fill: none;
    stroke: var(--text-muted);
    stroke-width: 1.5;
  }

  circle {
    fill: var(--accent);
    stroke: var(--surface);
    stroke-width: 1.5;
    outline: none;
    cursor: ns-resize;
    touch-action: none;
  }

  .selected {
    stroke: var(--text);
    stroke-width: 2.5;
  }
</style>
