<script lang="ts">
  import { untrack } from 'svelte';
  import type { HistoryEntry } from '../../core/history/history';
  import { itemAt } from '../../core/lists';
  import { useApp } from '../state/app.svelte';
  import { comparePoints, type NamedPoint } from '../state/comparison';
  import SelectField from '../ui/fields/SelectField.svelte';
  import Modal from '../ui/Modal.svelte';

  /** `snapshots` has the latest first. */
  const { snapshots, onclose }: { snapshots: readonly HistoryEntry[]; onclose: () => void } = $props();
  const app = useApp();

  const timeOf = (time: number): string =>
    new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const options: (readonly [NamedPoint, string])[] = [
    ...untrack(() => snapshots).map(
      ({ id, label, time }) =>
        [{ label, point: { kind: 'snapshot', id } }, `${label} (${timeOf(time)})`] as const,
    ),
    [{ label: 'Original', point: { kind: 'original' } }, 'The original'],
  ];

  let before = $state.raw(itemAt(options, 1)[0]);
  let after = $state.raw(itemAt(options, 0)[0]);

  function compare(): void {
    app.comparison = comparePoints(before, after);
    onclose();
  }
</script>

<Modal title="Compare two snapshots" action="Compare" {onclose} onsubmit={compare}>
  <SelectField label="Older" {options} value={before} onchange={(chosen: NamedPoint) => (before = chosen)} />
  <SelectField label="Newer" {options} value={after} onchange={(chosen: NamedPoint) => (after = chosen)} />
</Modal>
