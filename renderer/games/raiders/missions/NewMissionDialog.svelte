<script lang="ts">
  // New mission and Duplicate mission.
  import { Dices } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import type { LevelEntry, RaidersGame } from '../../../../core/games/raiders/game';
  import type { Placement } from '../../../../core/games/raiders/menu/menu-edits';
  import type { Menu } from '../../../../core/games/raiders/menu/menu-tree';
  import { loadMission } from '../../../../core/games/raiders/mission/mission';
  import {
    DEFAULT_SIZE,
    readTypedPlan,
    sizeWarning,
  } from '../../../../core/games/raiders/new-mission/cave-plan';
  import { cavePicture } from '../../../../core/games/raiders/new-mission/cave-picture';
  import type { Ingredients } from '../../../../core/games/raiders/new-mission/fresh-level';
  import {
    blockNameFor,
    freeTitle,
    missionNameError,
  } from '../../../../core/games/raiders/new-mission/names';
  import { createMission, type MissionOptions } from '../../../../core/games/raiders/new-mission/new-mission';
  import type { Picture } from '../../../../core/pictures/picture';
  import type { Problem } from '../../../../core/problem';
  import { record } from '../../../commands/project-files';
  import { problemsIn, useApp } from '../../../state/app.svelte';
  import { JobRunner } from '../../../state/job-runner.svelte';
  import type { Workspace } from '../../../state/workspace.svelte';
  import SelectField from '../../../ui/fields/SelectField.svelte';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import ProblemList from '../../../ui/lists/ProblemList.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import { job } from '../jobs';
  import CavePreview from './CavePreview.svelte';
  import { levelOptions, withGame } from './open-game';
  import PlacementFields from './PlacementFields.svelte';

  type Start = 'generated' | 'blank' | 'copy';

  interface Props {
    workspace: Workspace;
    game: RaidersGame;
    menu: Menu;
    /** Undefined if the config lacks what a new cave needs. */
    ingredients: Ingredients | undefined;
    originals: readonly LevelEntry[];
    original: string;
    isCopy: boolean;
    onclose: () => void;
  }

  const props: Props = $props();
  const { workspace, game, menu, ingredients, originals, original, isCopy, onclose } = untrack(() => props);
  const app = useApp();
  const starts = (
    [
      ['generated', 'Generated cave'],
      ['blank', 'Blank cave'],
      ['copy', 'Copy of a mission'],
    ] as const
  ).filter(([id]) => (id === 'copy' ? originals.length > 0 : ingredients));
  const themes = (ingredients?.themes ?? []).map(({ name }) => [name, name] as const);
  /** The dialog has said these already. */
  const KNOWN = ['saved-games', 'large-level', 'level-replaced'];

  const randomSeed = (): string => String(1 + Math.floor(Math.random() * 99_999));

  let start = $state<Start>(isCopy ? 'copy' : 'generated');
  let from = $state(original);
  let theme = $state(themes[0]?.[0] ?? '');
  // One more level on the missions screen blanks saved games, which nobody should get without choosing it.
  let placement = $state.raw<Placement>({ kind: 'open', screen: 'training' });
  let refusal = $state.raw<readonly Problem[]>([]);
  let picture = $state.raw<Picture>();
  const jobs = new JobRunner(app.client);
  let isWorking = false;
  const typed = $state({ name: '', size: '', goal: '', seed: randomSeed() });

  const copiedEntry = $derived(start === 'copy' ? originals.find(({ name }) => name === from) : undefined);
  const suggestion = $derived(freeTitle(game, copiedEntry ? `${copiedEntry.title} copy` : 'My Mission'));
  const name = $derived(typed.name.trim() || suggestion);
  const nameError = $derived(missionNameError(game, name));
  const { plan, usualGoal, fault } = $derived(
    readTypedPlan(typed.size, typed.goal, start === 'generated' ? typed.seed : undefined),
  );
  const caveFault = $derived(start === 'copy' ? undefined : fault);
  const warning = $derived(start === 'copy' ? undefined : plan && sizeWarning(plan.size));

  $effect(() => {
    const entry = copiedEntry;
    if (!entry) return;
    // A level that cannot be read has no picture, and Create says why.
    withGame(app, workspace, (current) => loadMission(current, entry)).then(
      (mission) => entry === copiedEntry && (picture = cavePicture(mission)),
      () => (picture = undefined),
    );
  });

  $effect(() => {
    if (start === 'copy' || !ingredients) return;
    if (!plan) picture = undefined;
    const input = plan && { plan: { ...plan, theme }, store: ingredients.store, raider: ingredients.raider };
    void app.attempt('The cave could not be shown', async () => {
      const drawn = input && (await jobs.run('Making the cave', job('previewCave'), input));
      if (drawn) picture = drawn;
    });
    return () => jobs.drop();
  });

  async function create(options: MissionOptions): Promise<void> {
    const made = await withGame(app, workspace, (current) => createMission(current, options));
    await record(app, made);
    onclose();
    workspace.openFile(made.surfaceMap);
    const notes = made.problems.filter(({ code }) => !KNOWN.includes(code));
    if (notes.length > 0) app.notify({ summary: `Made ${made.title}.`, notes });
  }

  /** The dialog stays open if the mission is refused, so that nothing has to be typed again. */
  function submit(): void {
    const content = start === 'copy' ? { from } : plan && { ...plan, theme };
    if (isWorking || nameError !== undefined || !content) return;
    [isWorking, refusal] = [true, []];
    create({ name, content, placement }).catch(
      (thrown: unknown) => ([isWorking, refusal] = [false, problemsIn(thrown)]),
    );
  }
</script>

{#snippet field(id: 'size' | 'goal' | 'seed', label: string, placeholder: string)}
  <label class="field">
    <span class="muted truncate">{label}</span>
    <input
      type="text"
      autocomplete="off"
      {placeholder}
      aria-invalid={caveFault?.field === id}
      bind:value={typed[id]}
    />
  </label>
{/snippet}

<Modal
  title={start === 'copy' ? 'Duplicate mission' : 'New mission'}
  width={780}
  action="Create"
  {onclose}
  onsubmit={submit}
>
  <div class="columns">
    <div class="form">
      <input
        type="text"
        aria-label="Name"
        placeholder={suggestion}
        aria-invalid={nameError !== undefined}
        autocomplete="off"
        data-autofocus
        bind:value={typed.name}
      />
      <div class="hstack">
        <Switcher
          label="Start from"
          options={starts}
          value={start}
          onchange={(value: Start) => (start = value)}
        />
      </div>
      <div class="fields">
        {#if start === 'copy'}
          <SelectField
            label="Mission to copy"
            options={levelOptions(originals)}
            value={from}
            onchange={(value: string) => (from = value)}
          />
        {:else}
          {@render field('size', 'Size, cells', `${DEFAULT_SIZE.width}x${DEFAULT_SIZE.height}`)}
          <SelectField
            label="Theme"
            options={themes}
            value={theme}
            onchange={(value: string) => (theme = value)}
          />
          {@render field('goal', 'Crystals to win', String(usualGoal))}
          {#if start === 'generated'}
            {@render field('seed', 'Seed', '0')}
            <IconButton icon={Dices} label="New seed" repeats onclick={() => (typed.seed = randomSeed())} />
          {/if}
        {/if}
      </div>
      <PlacementFields {menu} {placement} onchange={(value: Placement) => (placement = value)} />
      {#if nameError ?? caveFault}
        <p role="alert" class="small error-text">{nameError ?? caveFault?.message}</p>
      {:else if warning}
        <p role="status" class="small warning">{warning}</p>
      {:else}
        <p class="small muted">Its files go in Levels\{blockNameFor(name)}.</p>
      {/if}
    </div>
    <CavePreview {picture} />
  </div>
  {#if refusal.length > 0}<div role="alert" class="vstack"><ProblemList problems={refusal} /></div>{/if}
  {#snippet buttons()}
    <p class="small muted grow untried">No mission made here has been tried in the game itself.</p>
  {/snippet}
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 290px;
    align-items: start;
    gap: 18px;
  }

  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  input[aria-invalid='true'] {
    border-color: var(--error);
  }

  .warning {
    color: var(--warning);
  }

  .untried {
    align-self: center;
  }
</style>
