<script lang="ts">
  import { RaidersGame } from '../../../core/games/raiders/game';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Notice from '../../ui/Notice.svelte';

  const { path }: { path: string } = $props();
  const workspace = useWorkspace();

  const isRaiders = $derived(workspace.source.game === 'raiders');
  const game = $derived(isRaiders ? new RaidersGame(workspace.names, '') : undefined);
  const overridingCopy = $derived(game?.overrideOf(path));
  const wad = $derived(overridingCopy?.split('/')[0]);
</script>

{#if overridingCopy !== undefined}
  <Notice
    text="The game reads the copy in {wad}. If you change this one, Apply writes it to a patch WAD that overrides that copy."
    action="Open that copy"
    onaction={() => workspace.openFile(overridingCopy)}
  />
{/if}
