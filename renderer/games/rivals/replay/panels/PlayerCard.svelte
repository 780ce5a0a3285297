<script lang="ts">
  import { coloursIn } from '../../../../../core/games/rivals/replay/colours';
  import { withColours, withPlayerText } from '../../../../../core/games/rivals/replay/detail-edits';
  import { characterTitle } from '../../../../../core/games/rivals/replay/player';
  import type { Player } from '../../../../../core/games/rivals/replay/replay';
  import { cssColour } from '../../../../../core/pictures/picture';
  import Facts from '../../../../ui/Facts.svelte';
  import TextField from '../../../../ui/fields/TextField.svelte';
  import type { ReplaySession } from '../session';

  const { session, player }: { session: ReplaySession; player: Player } = $props();
  const { facts, slot } = $derived(player);
  const colours = $derived(coloursIn(facts.colorCode));
  const title = $derived(
    [
      facts.human ? `Player ${slot}` : `CPU ${slot}, level ${facts.cpuLevel ?? ''}`,
      characterTitle(facts),
      session.replay.match.teams && (facts.team === 1 ? 'red' : 'blue'),
    ]
      .filter(Boolean)
      .join(' · '),
  );

  const set = (field: 'name' | 'tag', text: string): void =>
    session.actions.change(`Set the ${field} of player ${slot}`, (replay) =>
      withPlayerText(replay, player, field, text),
    );

  const recolour = (index: number, css: string): void =>
    session.actions.change(`Recolour player ${slot}`, (replay) =>
      withColours(replay, player, colours.with(index, parseInt(css.slice(1), 16))),
    );
</script>

<Facts {title}>
  <div class="names">
    <TextField label="Name" value={facts.name} onchange={(text: string) => set('name', text)} />
    <TextField label="Tag" value={facts.tag} onchange={(text: string) => set('tag', text)} />
  </div>
  <div class="fields wrap">
    {#each colours as colour, index (index)}
      <input
        type="color"
        aria-label="Colour {index + 1}"
        value={cssColour(colour)}
        onchange={({ currentTarget }) => recolour(index, currentTarget.value)}
      />
    {/each}
  </div>
</Facts>

<style>
  .names {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 72px;
    gap: 6px;
  }

  input {
    width: 24px;
    height: 24px;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }

  input::-webkit-color-swatch-wrapper {
    padding: 0;
  }

  input::-webkit-color-swatch {
    border: 1px solid var(--border-strong);
    border-radius: 5px;
  }
</style>
