<script lang="ts">
  import { RaidersGame } from '../../../core/games/raiders/game';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Notice from '../../ui/Notice.svelte';

  const { path }: { path: string } = $props();
  const workspace = useWorkspace();

  const game = $derived(
    workspace.source.game === 'raiders' ? new RaidersGame(workspace.names, '') : undefined,
  );
  const winner = $derived(game?.winnerOver(path));
</script>

{#if winner !== undefined}
  <Notice
    text="The game reads the copy in {winner.split(
      '/',
    )[0]}. If you change this one, Apply puts it in a WAD that wins."
    action="Open that copy"
    onaction={() => workspace.openFile(winner)}
  />
{/if}
