<script lang="ts">
  // The selected level's place in the menu, and then its settings.
  import { X } from '@lucide/svelte';
  import type { FilesEdit } from '../../../../core/formats/loader';
  import type { LevelEntry } from '../../../../core/games/raiders/game';
  import {
    iconPositionOf,
    isAlwaysOpen,
    nameIn,
    SCREENS,
    shownIn,
  } from '../../../../core/games/raiders/menu/menu-tree';
  import { isEnabled } from '../../../commands/command';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { useApp } from '../../../state/app.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import SeverityIcon from '../../../ui/SeverityIcon.svelte';
  import LevelSettings from './LevelSettings.svelte';
  import { linkTo, MOVE_COMMANDS, openLevel, takeOff, takePlace } from './tree-commands';
  import type { TreeSession } from './tree-session.svelte';

  const { session, level }: { session: TreeSession; level: LevelEntry } = $props();
  const app = useApp();

  const { name } = $derived(level);
  const { menu, links, selectedScreen: screen } = $derived(session);
  const tree = $derived(menu[session.screen]);
  const unlockedBy = $derived(shownIn(tree, name)?.unlockedBy);
  const position = $derived(iconPositionOf(level));

  const moves = $derived(
    MOVE_COMMANDS.map((command) => ({
      ...command,
      shortTitle: `${screen ? 'Move' : 'Add'} to the ${SCREENS[command.screen].title}`,
    })),
  );
  const commands = $derived(
    [openLevel, linkTo, ...moves, takePlace, takeOff].filter((command) => isEnabled(app, command)),
  );
</script>

<Facts title={name}>
  {#each session.findings.filter((each) => each.level === name) as { problem }, index (index)}
    <div class="problem">
      <SeverityIcon severity={problem.severity} />
      <p class="small selectable">{problem.message}</p>
      {#if problem.fix}<button type="button" class="button small" onclick={() => session.fix(problem)}>
          {problem.fix.label}
        </button>{/if}
    </div>
  {/each}
  {#if screen}
    <div class="fields">
      <NumberField
        label="From the left"
        unit="px"
        value={position.x}
        min={0}
        onchange={(x: number) => session.move(name, { ...position, x })}
      />
      <NumberField
        label="From the top"
        unit="px"
        value={position.y}
        min={0}
        onchange={(y: number) => session.move(name, { ...position, y })}
      />
    </div>
    {#if unlockedBy}
      <label class="choice">
        <input
          type="checkbox"
          checked={isAlwaysOpen(level)}
          onchange={({ currentTarget }) => session.setOpen(name, currentTarget.checked)}
        />
        Open from the start
      </label>
      {#if !isAlwaysOpen(level)}<p class="small muted">Completing {unlockedBy.title} unlocks it.</p>{/if}
    {:else}
      <p class="small muted">The screen starts here, so it is always open.</p>
    {/if}
    {#if links.length > 0}
      <ul aria-label="Links">
        {#each links as link, index (index)}
          {const title = $derived(link.to?.level.title ?? nameIn(link.reference))}
          <li class={['hstack', 'list-row', { current: session.isSelected(link) }]}>
            <span class="truncate grow">
              <span class="muted">{link.unlocks ? 'Unlocks' : 'Links to'}</span>
              {title}
            </span>
            <IconButton
              icon={X}
              label="Remove the link to {title}"
              isSmall
              onclick={() => session.unlink(name, link.reference)}
            />
          </li>
        {/each}
      </ul>
    {/if}
  {/if}
  <div class="fields wrap">
    {#each commands as command (command.id)}<CommandButton {command} look="small" />{/each}
  </div>
</Facts>
{#if session.mission}
  <LevelSettings mission={session.mission} onedit={(edit: FilesEdit) => session.commit(() => edit)} />
{/if}

<style>
  .problem {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    justify-items: start;
    gap: 4px 6px;
  }

  .problem :global(button) {
    grid-column: 2;
  }

  li {
    margin: 0 -6px;
    padding-left: 6px;
    border-radius: 4px;
    font-size: 12px;
  }
</style>
