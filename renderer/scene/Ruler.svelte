<script lang="ts">
  import { roundLength } from '../../core/drawing/drawing';
  import { formatNumber } from '../../core/units';

  const { scale, unit }: { scale: number; unit: string } = $props();
  const length = $derived(roundLength(scale, 40));
</script>

<div class="muted" style:width="{length * scale}px">
  {length < 1 ? Number(length.toFixed(3)) : formatNumber(length)}
  {unit}
</div>

<style>
  div {
    position: absolute;
    background: var(--surface);
    bottom: 8px;
    left: 10px;
    border-bottom: 2px solid currentcolor;
    font-size: 11px;
    white-space: nowrap;
    pointer-events: none;
  }
</style>
