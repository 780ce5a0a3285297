<script lang="ts">
  import { peaksOf } from '../../../core/sound/sound';
  import { formatTime } from '../../../core/units';
  import type { Player } from './player.svelte';

  const COLUMNS = 1200;
  /** So that silence shows as a line. */
  const LEAST_HEIGHT = 0.004;

  const { player }: { player: Player } = $props();

  const lanes = $derived.by(() => {
    const { sound } = player;
    if (!sound) return [];
    return Array.from({ length: sound.channels }, (_, channel) => {
      const peaks = peaksOf(sound, channel, COLUMNS);
      const upper = peaks.map(([, high], column) => `${column},${(-high - LEAST_HEIGHT).toFixed(3)}`);
      const lower = peaks.map(([low], column) => `${column},${(-low + LEAST_HEIGHT).toFixed(3)}`);
      return [...upper, ...lower.reverse()].join(' ');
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
  onpointerdown={point}
  onpointermove={point}
  onkeydown={press}
>
  {#each lanes as points, channel (channel)}
    <svg viewBox="0 -1 {COLUMNS - 1} 2" preserveAspectRatio="none" aria-hidden="true">
      <polygon {points} />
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
