<script lang="ts">
  // A chart of speed and height over time. Dragging across it selects that stretch.
  import type { Attachment } from 'svelte/attachments';
  import UPlot from 'uplot';
  import { pathColour, shownRange } from '../../../../../core/games/racers/map/drawing';
  import { nearestIndex, positionAt, speedAt, timesOf } from '../../../../../core/games/racers/paths/path';
  import type { Route } from '../../../../../core/games/racers/track/track';
  import { locate } from '../../../../../core/geometry/polyline';
  import { itemAt, range, runsOf } from '../../../../../core/lists';
  import { cssColour } from '../../../../../core/pictures/picture';
  import type { TrackSession } from '../session';
  import 'uplot/dist/uPlot.min.css';

  const FONT = '10px "Inter Variable", sans-serif';

  const { session, route }: { session: TrackSession; route: Route } = $props();
  const { path } = $derived(route.value);
  const { colours, points, playback } = $derived(session);

  let width = $state(0);
  let height = $state(0);
  let plot = $state.raw<UPlot>();

  const shown = $derived(range(...shownRange(path, session.track.course.line, session.style.lap)));
  const secondsAt = (index: number): number => itemAt(timesOf(path), index) / 1000;

  const pointAt = (chart: UPlot, left: number): number =>
    nearestIndex(locate(timesOf(path), 1000 * chart.posToVal(left, 'x')));

  function select(chart: UPlot): void {
    const { left, width: across } = chart.select;
    if (across === 0) return;
    session.selectPoints(range(pointAt(chart, left), pointAt(chart, left + across)));
    chart.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
  }

  function optionsFor(size: { width: number; height: number }): UPlot.Options {
    const [faint, colour] = [cssColour(colours.faint), cssColour(pathColour(route.path))];
    const grid = { stroke: `${faint}30`, width: 1 };
    const axis = { font: FONT, labelFont: FONT, stroke: faint, ticks: { show: false }, grid, gap: 2 };
    const side = { ...axis, size: 30, labelSize: 16, space: 24 };
    return {
      ...size,
      padding: [8, 0, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { setScale: false }, bind: { dblclick: () => null } },
      scales: { x: { time: false } },
      axes: [
        { ...axis, size: 18, values: (_chart, ticks) => ticks.map((tick) => `${tick} s`) },
        { ...side, scale: 'speed', label: 'Speed, units/s', stroke: colour },
        // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- uPlot's enum exists only as a type
        { ...side, scale: 'height', label: 'Height', side: 1, grid: { show: false } },
      ],
      series: [
        {},
        { scale: 'height', stroke: faint, fill: `${faint}25`, points: { show: false } },
        { scale: 'speed', stroke: colour, width: 1.5, points: { show: false } },
      ],
      hooks: { setSelect: [select] },
    };
  }

  const draw: Attachment<HTMLElement> = (parent) => {
    if (width === 0 || shown.length < 2) return undefined;
    const heights = shown.map((index) => positionAt(path, index)[2]);
    const speeds = shown.map((index) => speedAt(path, index));
    const chart = new UPlot(optionsFor({ width, height }), [shown.map(secondsAt), heights, speeds], parent);
    chart.over.addEventListener('click', ({ offsetX }) => session.showPoint(pointAt(chart, offsetX), 0));
    // uPlot sets up its scales only once it has drawn.
    queueMicrotask(() => (plot = chart));
    return () => chart.destroy();
  };

  const leftOf = (seconds: number): number =>
    plot ? plot.bbox.left / devicePixelRatio + plot.valToPos(seconds, 'x') : -10;
</script>

<div
  class="chart"
  role="img"
  aria-label="Speed and height over time"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div {@attach draw}></div>
  {#each runsOf(points) as [first, last] (first)}
    <span
      class="band"
      style:left="{leftOf(secondsAt(first))}px"
      style:width="{leftOf(secondsAt(last)) - leftOf(secondsAt(first))}px"
    ></span>
  {/each}
  {#if playback.ms > 0}
    <span class="playhead" style:left="{leftOf(playback.ms / 1000)}px"></span>
  {/if}
</div>

<style>
  .chart {
    position: relative;
    height: 100%;
    overflow: hidden;
  }

  span {
    position: absolute;
    inset-block: 8px 18px;
    min-width: 2px;
    pointer-events: none;
  }

  .band,
  .chart :global(.u-select) {
    background: var(--selection-strong);
  }

  .playhead {
    background: var(--text);
  }
</style>
