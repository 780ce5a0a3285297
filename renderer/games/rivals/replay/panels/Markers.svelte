<script lang="ts">
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import JumpList from '../../../../ui/lists/JumpList.svelte';
  import { addMarker, removeMarker } from '../commands';
  import type { ReplaySession } from '../session';

  const { session }: { session: ReplaySession } = $props();

  const kos = $derived(
    (session.replay.koLog?.kos ?? []).map(({ frame, slot }) => ({ frame, name: `KO of player ${slot}` })),
  );
  const items = $derived(
    [
      ...session.memo.markers.map((marker) => ({
        ...marker,
        remove: () => session.actions.removeMarker(marker.frame),
      })),
      ...kos,
    ]
      .sort((a, b) => a.frame - b.frame)
      .map(({ frame, name, ...more }) => ({
        label: name,
        detail: String(frame),
        run: () => session.show(frame),
        ...more,
      })),
  );
</script>

<JumpList title="Go to" {items} />
<Facts title="Markers">
  <div class="fields">
    <CommandButton command={addMarker} look="small" />
    <CommandButton command={removeMarker} look="small" />
  </div>
</Facts>
