<script lang="ts">
  // The game's seven circuits, with the places in which a track can go.
  import { untrack } from 'svelte';
  import { placeTrack } from '../../../../../core/games/racers/menu/place';
  import {
    costOf,
    MENU,
    type MenuRace,
    MIRRORED_CIRCUITS,
    mirrorsOf,
    type RaceMenu,
    requireMenu,
  } from '../../../../../core/games/racers/menu/races';
  import { pastTense } from '../../../../../core/history/history';
  import { itemAt, range } from '../../../../../core/lists';
  import { foldCase, nameOf } from '../../../../../core/paths';
  import { useApp } from '../../../../state/app.svelte';
  import type { Workspace } from '../../../../state/workspace.svelte';
  import Modal from '../../../../ui/Modal.svelte';
  import { record, withSource } from '../../../../commands/project-files';

  interface Props {
    workspace: Workspace;
    menu: RaceMenu;
    folder: string;
    name: string;
    onclose: () => void;
  }

  const { workspace, menu, folder, name: initial, onclose }: Props = $props();
  const app = useApp();
  const isOwn = (race: MenuRace): boolean => foldCase(race.folder) === foldCase(nameOf(folder));
  /** Of two entries for one place, the game takes the later. */
  const raceAt = (circuit: number, place: number): MenuRace | undefined =>
    menu.races.findLast((race) => race.circuit === circuit && race.place === place);
  const outside = $derived(
    menu.races.filter(({ circuit = Infinity, place }) => circuit >= MENU.circuits || place >= MENU.places),
  );

  let name = $state(untrack(() => initial));
  let chosen = $state(
    untrack(() => (menu.races.find(isOwn) ?? menu.races.find(({ kind }) => kind === 'test'))?.index),
  );
  let withMirrors = $state(true);
  const race = $derived(menu.races[chosen ?? -1]);
  const mirrors = $derived(race ? mirrorsOf(menu, race) : []);

  function submit(): void {
    if (!race) return;
    const [{ index }, { path }, placing, source] = [
      race,
      menu.game,
      { folder, name, withMirrors },
      workspace,
    ];
    onclose();
    void app.attempt('The track was not put in the game', async () => {
      const edit = await withSource(app, source, (files) => {
        const current = requireMenu({ files, path }, path);
        return placeTrack(current, { ...placing, race: itemAt(current.races, index) });
      });
      await record(app, edit);
      if (edit.problems.length > 0)
        app.notify({ summary: `${pastTense(edit.label)}.`, notes: edit.problems });
    });
  }
</script>

{#snippet choice(own: MenuRace, where: string)}
  <label
    class={['radio-card', { also: withMirrors && mirrors.includes(own), own: isOwn(own) }]}
    title="Folder {own.folder.toUpperCase()}"
  >
    <input
      type="radio"
      aria-label="{where}: {own.title}{own.isMirrored ? ', mirrored' : ''}"
      value={own.index}
      bind:group={chosen}
    />
    <span>{own.title}</span>
  </label>
{/snippet}

<Modal
  title="Put {initial} in the game"
  width={900}
  action={race && 'Put it there'}
  {onclose}
  onsubmit={submit}
>
  <div class="places" role="radiogroup" aria-label="Place in the menus">
    {#each range(0, MENU.circuits - 1) as circuit (circuit)}
      <h3 class="caption">
        Circuit {circuit + 1}{#if MIRRORED_CIRCUITS.includes(circuit)}<small>mirrored</small>{/if}
      </h3>
      {#each range(0, MENU.places - 1) as place (place)}
        {const own = $derived(raceAt(circuit, place))}
        {#if own}
          {@render choice(own, `Circuit ${circuit + 1}, race ${place + 1}`)}
        {:else}
          <div class="empty" title="The game has no race here, and adding one may crash it"></div>
        {/if}
      {/each}
    {/each}
  </div>
  {#if outside.length > 0}
    <div class="hstack outside" role="radiogroup" aria-label="Outside the circuits">
      {#each outside as own (own.index)}
        {const where = $derived(
          own.kind === 'test' ? 'Test drive' : own.isMirrored ? 'Mirrored race' : 'Race',
        )}
        <h3 class="caption">{where}</h3>
        {@render choice(own, where)}
      {/each}
    </div>
  {/if}
  <div class="details">
    <div class="vstack">
      <label class="field">
        <span class="muted">Name in the menus, in every language</span>
        <input type="text" required autocomplete="off" bind:value={name} />
      </label>
      {#if mirrors.length > 0}
        <label class="choice">
          <input type="checkbox" bind:checked={withMirrors} /> Replace its mirrored race too
        </label>
      {/if}
    </div>
    <ul aria-label="What it costs" aria-live="polite">
      {#if race && isOwn(race)}
        <li>The track is here already. Only its name is set.</li>
      {:else}
        {#each race ? costOf(menu, race, withMirrors) : ['Choose a place above.'] as line (line)}<li>
            {line}
          </li>{/each}
      {/if}
      <li class="muted">
        This has not been tried in the game yet. Restore original takes the track out again.
      </li>
    </ul>
  </div>
</Modal>

<style>
  .places {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    grid-template-rows: auto repeat(4, minmax(46px, auto));
    gap: 5px 7px;
    overflow-y: auto;
  }

  small {
    display: block;
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
  }

  .radio-card {
    align-items: center;
    min-width: 0;
    padding: 3px 8px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .empty {
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius);
  }

  .outside {
    flex-wrap: wrap;
    gap: 10px;
  }

  .outside label {
    min-width: 116px;
    min-height: 32px;
  }

  .also {
    border: 1px dashed var(--accent);
    background: var(--selection);
  }

  .own {
    font-weight: 600;
  }

  .details {
    display: grid;
    grid-template-columns: 240px 1fr;
    gap: 24px;
    min-height: 80px;
  }

  .details .vstack {
    gap: 8px;
  }

  .details .field {
    flex: none;
  }

  ul {
    padding-left: 16px;
    list-style: disc;
  }
</style>
