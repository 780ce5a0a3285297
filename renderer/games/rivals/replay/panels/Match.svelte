<script lang="ts">
  import { describeFacts } from '../../../../../core/formats/facts';
  import { factsOf } from '../../../../../core/games/rivals/facts';
  import { type HeaderText, withHeaderText } from '../../../../../core/games/rivals/replay/detail-edits';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import TextField from '../../../../ui/fields/TextField.svelte';
  import DatasetForm from '../../library/DatasetForm.svelte';
  import { ANONYMISE_COMMANDS, attachVideo, exportDataset } from '../commands';
  import type { ReplaySession } from '../session';
  import PlayerCard from './PlayerCard.svelte';

  const { session }: { session: ReplaySession } = $props();
  const { replay, actions, file } = $derived(session);
  const { match } = $derived(replay);

  const set = (field: HeaderText, text: string): void =>
    actions.change(`Set the ${field === 'starred' ? 'star' : field}`, (old) =>
      withHeaderText(old, field, text),
    );
</script>

<Facts title="Match" facts={describeFacts(factsOf(replay))}>
  <TextField label="Title" value={match.title} onchange={(text: string) => set('title', text)} />
  <TextField
    label="Description"
    value={match.description}
    onchange={(text: string) => set('description', text)}
  />
  <div class="fields wrap">
    <label class="choice">
      <input
        type="checkbox"
        checked={match.starred}
        onchange={() => set('starred', match.starred ? '0' : '1')}
      /> Starred
    </label>
    <CommandButton command={attachVideo} look="small" />
  </div>
</Facts>
{#each replay.players as player (player.slot)}
  <PlayerCard {session} {player} />
{/each}
<Facts title="Anonymise">
  <div class="fields wrap">
    {#each ANONYMISE_COMMANDS as command (command.id)}
      <CommandButton {command} look="small" />
    {/each}
  </div>
</Facts>
{#if session.storedMemo.isLoaded}
  <DatasetForm id={file.path} command={exportDataset} offset={session.videoOffset} />
{/if}
