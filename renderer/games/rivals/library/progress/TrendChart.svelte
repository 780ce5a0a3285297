<script lang="ts">
  // A measure over time: a line of means in a band of one standard deviation. Periods with no play take no room.
  import { bandOf, scaleOf } from '../../../../../core/games/rivals/progress/chart';
  import type { Group } from '../../../../../core/games/rivals/progress/groups';
  import {
    cachedAverageOf,
    formatAverage,
    type Measure,
  } from '../../../../../core/games/rivals/progress/measures';
  import { cssColour } from '../../../../../core/pictures/picture';
  import { plural } from '../../../../../core/units';
  import { arrowKeys } from '../../technique/arrow-keys';
  import type { Line } from './line';
  import TimeAxis from './TimeAxis.svelte';

  const MAX_DOTS = 40;

  interface Props {
    measure: Measure;
    /** Their groups have the same keys. */
    lines: readonly Line[];
    onpick: (line: Line, group: Group) => void;
  }

  const { measure, lines, onpick }: Props = $props();

  const periods = $derived(lines[0]?.groups ?? []);
  const plotted = $derived(
    lines.map((line) => ({
      line,
      points: line.groups.flatMap((group, index) => {
        const average = cachedAverageOf(measure, group.matches);
        const [{ mean }, band] = [average, bandOf(measure, average)];
        return mean === null || !band
          ? []
          : { group, average, mean, band, x: (100 * (index + 0.5)) / periods.length };
      }),
    })),
  );
  const points = $derived(plotted.flatMap((each) => each.points));
  const scale = $derived(
    scaleOf(
      measure,
      points.map(({ average }) => average),
    ),
  );

  type Point = (typeof points)[number];

  const yOf = (value: number): number => (100 * (scale.max - value)) / (scale.max - scale.min);
  const corners = (own: readonly Point[], valueOf: (point: Point) => number): string[] =>
    own.map((point) => `${point.x},${yOf(valueOf(point))}`);
  const outline = (own: readonly Point[]): string =>
    [...corners(own, ({ band }) => band[0]), ...corners(own, ({ band }) => band[1]).reverse()].join(' ');

  function describe({ name }: Line, { group, average }: Point): string {
    const what = [lines.length > 1 ? name : [], group.key].flat().join(', ');
    return `${what}: ${formatAverage(measure, average)}, ${plural(group.matches.length, 'match', 'matches')}`;
  }
</script>

{#if points.length > 0}
  <div class="plot" role="group" aria-label="{measure.title} over time" {@attach arrowKeys}>
    {#each scale.ticks as tick (tick)}
      <div class="tick muted" style:top="{yOf(tick)}%"><span>{tick}{measure.unit}</span></div>
    {/each}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each plotted as { line, points: own }, index (index)}
        <polygon points={outline(own)} fill={cssColour(line.colour)} />
        <polyline points={corners(own, ({ mean }) => mean).join(' ')} stroke={cssColour(line.colour)} />
      {/each}
    </svg>
    {#each plotted as { line, points: own }, index (index)}
      {#each own as point (point.group.key)}
        <button
          type="button"
          class={{ faint: periods.length > MAX_DOTS }}
          title={describe(line, point)}
          aria-label={describe(line, point)}
          tabindex={point === points[0] ? 0 : -1}
          style:left="{point.x}%"
          style:top="{yOf(point.mean)}%"
          style:color={cssColour(line.colour)}
          onclick={() => onpick(line, point.group)}
        ></button>
      {/each}
    {/each}
  </div>
  <TimeAxis groups={periods} />
{/if}

<style>
  .plot {
    position: relative;
    height: 96px;
    margin: 8px 0 2px 32px;
  }

  .tick {
    position: absolute;
    width: 100%;
    border-top: 1px solid var(--border);
    font-size: 10px;
  }

  .tick span {
    position: absolute;
    top: -8px;
    right: calc(100% + 5px);
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  polygon {
    opacity: 0.16;
  }

  polyline {
    fill: none;
    stroke-width: 1.75;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  button {
    --dot: 3px;

    position: absolute;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: radial-gradient(circle, currentColor var(--dot), transparent calc(var(--dot) + 1px));
    translate: -50% -50%;
  }

  .faint {
    --dot: 1px;
  }

  button:is(:hover, :focus-visible) {
    --dot: 5px;
  }
</style>
