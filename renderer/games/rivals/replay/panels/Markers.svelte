<script lang="ts">
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import JumpList from '../../../../ui/lists/JumpList.svelte';
  import { addMarker, removeMarker } from '../commands';
  import type { ReplaySession } from '../session';

  const { session }: { session: ReplaySession } = $props();

  function itemFor(frame: number, label: string, remove?: () => void) {
    return { frame, label, detail: String(frame), run: () => session.show(frame), remove };
  }

  const markers = $derived(
    session.memo.markers.map(({ frame, name }) =>
      itemFor(frame, name, () => session.actions.removeMarker(frame)),
    ),
  );
  const kos = $derived(
    session.replay.koLog?.kos.map(({ frame, slot }) => itemFor(frame, `KO of player ${slot}`)) ?? [],
  );
  const items = $derived([...markers, ...kos].sort((a, b) => a.frame - b.frame));
</script>

<JumpList title="Go to" {items} />
<Facts title="Markers">
  <div class="fields">
    <CommandButton command={addMarker} look="small" />
    <CommandButton command={removeMarker} look="small" />
  </div>
</Facts>
