<script lang="ts">
  // Takes a new mission off the count of the missions screen, and then goes on with Apply.
  import { untrack } from 'svelte';
  import { configEdit, place, type Placement } from '../../../../core/games/raiders/menu/menu-edits';
  import { type Menu, shownIn } from '../../../../core/games/raiders/menu/menu-tree';
  import { configOf } from '../../../../core/games/raiders/new-mission/game-config';
  import { record } from '../../../commands/project-files';
  import { applyChanges, NOT_APPLIED } from '../../../commands/source';
  import { useApp } from '../../../state/app.svelte';
  import type { Workspace } from '../../../state/workspace.svelte';
  import SelectField from '../../../ui/fields/SelectField.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import { levelOptions, withGame } from './open-game';

  interface Props {
    workspace: Workspace;
    menu: Menu;
    way: 'replace' | 'training';
    onclose: () => void;
  }

  const props: Props = $props();
  const { workspace, menu, way, onclose } = untrack(() => props);
  const app = useApp();
  const levels = menu.missions.chain
    .map(({ level }) => level)
    .filter(({ name }) => shownIn(menu.missions, name));

  // A new mission is at the end of the chain.
  let moved = $state(levels.at(-1)?.name ?? '');
  let isOpen = $state(true);
  let chosen = $state<string>();
  const others = $derived(levels.filter(({ name }) => name !== moved));
  const replaced = $derived((others.find(({ name }) => name === chosen) ?? others.at(-1))?.name ?? '');

  async function moveAndApply(name: string, placement: Placement): Promise<void> {
    const label =
      placement.kind === 'open'
        ? `Move ${name} to the training screen`
        : `Put ${name} in the place of ${placement.level}`;
    await record(
      app,
      await withGame(app, workspace, (game) =>
        configEdit(game.files, label, place(configOf(game), name, placement)),
      ),
    );
    await applyChanges(app);
  }

  function submit(): void {
    const work = moveAndApply(
      moved,
      way === 'replace' ? { kind: 'replace', level: replaced, isOpen } : { kind: 'open', screen: 'training' },
    );
    onclose();
    void app.attempt(NOT_APPLIED, () => work);
  }
</script>

<Modal
  title={way === 'replace' ? "Take an existing mission's place" : 'Move to the training screen'}
  action={way === 'replace' ? 'Replace and apply' : 'Move and apply'}
  {onclose}
  onsubmit={submit}
>
  <SelectField
    label="New mission"
    options={levelOptions(levels)}
    value={moved}
    onchange={(name: string) => (moved = name)}
  />
  {#if way === 'replace'}
    <SelectField
      label="In the place of"
      options={levelOptions(others)}
      value={replaced}
      onchange={(name: string) => (chosen = name)}
    />
    <label class="choice"><input type="checkbox" bind:checked={isOpen} /> Open from the start</label>
    <p class="muted">
      It takes over that mission's spot on the screen, its links and its score in saved games. That mission
      keeps its files, and the mission tree can put it back.
    </p>
  {:else}
    <p class="muted">
      The game does not count the training screen. The mission is open there from the start.
    </p>
  {/if}
</Modal>
