<script lang="ts">
  import { type Thresholds, THRESHOLDS } from '../../../../../core/games/rivals/inputs/attempts';
  import type { Player } from '../../../../../core/games/rivals/replay/replay';
  import { itemAt } from '../../../../../core/lists';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import RowList from '../../../../ui/lists/RowList.svelte';
  import type { ReplaySession } from '../session';

  const { session, player }: { session: ReplaySession; player: Player } = $props();
  const { memo } = $derived(session);

  let technique = $state('');
  let chosen = $state<number>();

  const all = $derived(session.attempts.get(player) ?? []);
  const kinds = $derived(Map.groupBy(all, (attempt) => attempt.technique));
  const shown = $derived(kinds.get(technique) ?? all);
  const thresholds = $derived(Object.entries(session.thresholdsOf(player)) as [keyof Thresholds, number][]);

  function cellsOf(row: number): string[] {
    const { technique: name, detail, from } = itemAt(shown, row);
    return [detail ? `${name}, ${detail}` : name, String(from)];
  }

  function select(_rows: number[], row: number): void {
    const { from, to } = itemAt(shown, (chosen = row));
    session.selection = { from, to };
    session.show(from);
  }
</script>

<Facts title="{player.facts.name} · attempts">
  <p class="muted small">A replay holds only inputs, so it cannot show whether these attempts worked.</p>
  <select aria-label="Technique" bind:value={technique}>
    <option value="">All ({all.length})</option>
    {#each [...kinds].sort() as [name, { length }] (name)}
      <option value={name}>{name} ({length})</option>
    {/each}
  </select>
  <div class="list">
    <RowList
      label="Attempts"
      columns={['Attempt', 'Frame']}
      widths="1fr 44px"
      count={shown.length}
      {cellsOf}
      selection={chosen !== undefined && shown[chosen]?.from === session.selection?.from ? [chosen] : []}
      onselect={select}
    />
  </div>
</Facts>
<Facts title="Timing thresholds (frames)">
  <div class="thresholds">
    {#each thresholds as [key, frames] (key)}
      <NumberField
        label={THRESHOLDS[key][0]}
        value={frames}
        min={0}
        max={600}
        onchange={(value: number) => (memo.windows[key] = Math.round(value))}
      />
    {/each}
  </div>
  <button
    type="button"
    class="button small"
    disabled={Object.keys(memo.windows).length === 0}
    onclick={() => (memo.windows = {})}
  >
    Reset to defaults
  </button>
</Facts>

<style>
  .list {
    height: 260px;
    margin: 0 -12px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  .thresholds {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }
</style>
