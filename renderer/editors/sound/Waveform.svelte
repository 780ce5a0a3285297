<script lang="ts">
  import { type Peak, peaksOf } from '../../../core/sound/sound';
  import { formatTime } from '../../../core/units';
  import type { Player } from './player.svelte';

  const COLUMNS = 1200;
  /** A minimum height makes silence show as a line. */
  const MIN_HEIGHT = 0.004;

  const { player }: { player: Player } = $props();

  function outlineOf(peaks: readonly Peak[], limitOf: (peak: Peak) => number): string {
    const upper = peaks.map((peak, x) => [x, -Math.min(peak.high, limitOf(peak)) - MIN_HEIGHT]);
    const lower = peaks.map((peak, x) => [x, -Math.max(peak.low, -limitOf(peak)) + MIN_HEIGHT]);
    return [...upper, ...lower.reverse()].join(' ');
  }

  const lanes = $derived.by(() => {
    const { sound } = player;
    if (!sound) return [];
    return Array.from({ length: sound.channels }, (_, channel) => {
      const peaks = peaksOf(sound, channel, COLUMNS);
      return [outlineOf(peaks, () => 1), outlineOf(peaks, ({ loudness }) => loudness)];
    });
  });

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { x, width } = event.currentTarget.getBoundingClientRect();
    if (event.buttons === 1) player.seek((player.length * (event.clientX - x)) / width);
  }

  function press(event: KeyboardEvent): void {
    const step = player.length / 20;
    const targets: Record<string, number | undefined> = {
      ArrowLeft: player.seconds - step,
      ArrowRight: player.seconds + step,
      Home: 0,
      End: player.length,
    };
    const target = targets[event.key];
    if (target !== undefined) player.seek(target);
    else if (event.key === ' ') player.toggle();
    else return;
    event.preventDefault();
  }
</script>

<div
  class="waveform"
  role="slider"
  aria-label="Waveform"
  aria-valuemin={0}
  aria-valuemax={player.length}
  aria-valuenow={player.seconds}
  aria-valuetext={formatTime(player.seconds)}
  tabindex="0"
  data-editor-keys
  onpointerdown={point}
  onpointermove={point}
  onkeydown={press}
>
  {#each lanes as [extremes, loudness], channel (channel)}
    <svg viewBox="0 -1 {COLUMNS - 1} 2" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={extremes} opacity="0.45" /><polygon points={loudness} />
    </svg>
  {/each}
  <div class="playhead" style:left="{(100 * player.seconds) / (player.length || 1)}%"></div>
</div>

<style>
  .waveform {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    padding: 8px 0;
    border-radius: var(--radius);
    background: var(--surface-panel);
    outline-width: 1px;
    outline-offset: 4px;
    cursor: text;
  }

  svg {
    flex: 1;
    width: 100%;
    min-height: 0;
    fill: var(--modified);
  }

  .playhead {
    position: absolute;
    inset-block: 0;
    width: 2px;
    margin-left: -1px;
    background: var(--accent);
  }
</style>
