<script lang="ts">
  // One of the two sides of the editor area, or all of it.
  import { Columns2 } from '@lucide/svelte';
  import CommandButton from '../commands/CommandButton.svelte';
  import { joinEditors } from '../commands/tabs';
  import { goToFile } from '../commands/view';
  import type { Side } from '../state/tabs.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import Empty from '../ui/Empty.svelte';
  import EditorFrame from './EditorFrame.svelte';
  import TabStrip from './TabStrip.svelte';

  const { side }: { side: Side } = $props();
  const workspace = useWorkspace();
  const tab = $derived(workspace.tabs.frontOn(side));

  /** A dialog or menu that closes gives the focus back to where it was, which is not the user's choice. */
  function followFocus({ relatedTarget: from }: FocusEvent): void {
    if (from instanceof Element && !from.closest('[role=dialog], [role=menu]')) workspace.focusSide(side);
  }
</script>

<div
  class="side vstack"
  role="presentation"
  data-focused-side={workspace.tabs.focusedSide === side ? '' : undefined}
  onpointerdowncapture={() => workspace.focusSide(side)}
  onfocusin={followFocus}
>
  {#if tab}
    <TabStrip {side} />
    {#key tab}<EditorFrame {tab} />{/key}
  {:else}
    <Empty icon={Columns2} title="Pick a file for this side" text="It opens here, beside the other.">
      <CommandButton command={goToFile} look="plain" />
      <CommandButton command={joinEditors} look="quiet" />
    </Empty>
  {/if}
</div>

<style>
  .side {
    height: 100%;
  }
</style>
