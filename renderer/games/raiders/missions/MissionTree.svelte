<script lang="ts">
  // The screens on which the player picks a level, as a picture of a Lego.cfg.
  import { LockOpen, Network } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { levelsOffMenu, SCREENS } from '../../../../core/games/raiders/menu/menu-tree';
  import type { Problem } from '../../../../core/problem';
  import { plural } from '../../../../core/units';
  import { keyTarget } from '../../../commands/editor-keys';
  import { switcherProps } from '../../../commands/switch-commands';
  import type { EditorProps } from '../../../editors/editor';
  import { watchFiles } from '../../../editors/live-file.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import JumpList from '../../../ui/lists/JumpList.svelte';
  import Toolbar from '../../../ui/Toolbar.svelte';
  import { SCREEN_COMMANDS } from './tree-commands';
  import { TREE } from './tree-key';
  import { TreeSession } from './tree-session.svelte';
  import TreeInspector from './TreeInspector.svelte';
  import TreePicture from './TreePicture.svelte';

  const props: EditorProps = $props();
  const { tab, onfail } = untrack(() => props);
  const [app, workspace] = [useApp(), useWorkspace()];
  const session = persistentState(
    workspace,
    TreeSession,
    tab.path,
    () => new TreeSession(app, workspace, tab.path),
  );
  watchFiles(app, () => [session.model], onfail);

  const shown = $derived(session.menu[session.screen].shown.map(({ level }) => level));
  const isLoaded = $derived(session.model.value !== undefined);
  const offMenu = $derived(levelsOffMenu(session.menu));
  const problems = $derived(session.findings.map(({ problem }) => problem));

  function reveal(problem: Problem): boolean {
    const level = session.findings.find((each) => each.problem === problem)?.level;
    if (level !== undefined) session.select(level);
    return level !== undefined;
  }

  $effect(() => {
    // Until then, there is nothing to give the focus to.
    if (!isLoaded) return;
    return workspace.registerEditor(tab, {
      status: () => `${plural(shown.length, 'level')} on the ${SCREENS[session.screen].title}`,
      inspector,
      keepsInspector: true,
      showsFacts: true,
      sessions: new Map([TREE.offer(session)]),
      problems: () => problems,
      supersedes: ({ code, file }) => file === tab.path && code.startsWith('menu-'),
      reveal,
      applyFix: (problem) => session.fix(problem),
      focus: () => keyTarget()?.focus({ preventScroll: true }),
    });
  });
</script>

{#snippet inspector()}
  {#if session.selected}
    <TreeInspector {session} level={session.selected} />
  {:else}
    <Facts title="Mission tree">
      <p class="small muted">
        Select a mission to see its links and settings. Drag it to move it, or drag from the dot under it to
        another to link them. Double-click to open it.
      </p>
    </Facts>
    <JumpList
      title="On this screen"
      items={shown.map(({ name, title }) => ({
        label: title,
        detail: name,
        run: () => session.select(name),
      }))}
    />
  {/if}
{/snippet}

<Toolbar label="Mission tree">
  <Switcher label="Screen" {...switcherProps(app, SCREEN_COMMANDS)} value={session.screen} />
  <span class="spacer"></span>
  <span class="hstack muted legend"><i></i> Unlocks</span>
  <span
    class="hstack muted legend"
    title="Only the first link that the game follows to a mission unlocks it."
  >
    <i class="idle"></i> Unlocks nothing
  </span>
  <span class="hstack muted legend"><LockOpen size={13} color="var(--added)" /> Open from the start</span>
</Toolbar>
{#if shown.length > 0}
  <TreePicture {session} />
{:else if isLoaded}
  <Empty
    icon={Network}
    title="Nothing is on the {SCREENS[session.screen].title}"
    text="Select a level, and add or move it here with the inspector. New mission can put one here too."
  />
{:else}
  <Empty title="Loading…" />
{/if}
{#if offMenu.length > 0}
  <div class="fields wrap off-menu" role="group" aria-label="On neither screen">
    <span class="muted">On neither screen:</span>
    {#each offMenu as { name, title } (name)}
      <button
        type="button"
        class="button small"
        {title}
        aria-pressed={name === session.selectedName}
        onclick={() => session.select(name)}
        ondblclick={() => session.open(name)}
      >
        {name}
      </button>
    {/each}
  </div>
{/if}

<style>
  .legend {
    margin-left: 10px;
  }

  i {
    width: 18px;
    border-top: 2px solid;
  }

  .idle {
    border-top: 1px dashed;
  }

  .off-menu {
    flex: none;
    align-items: center;
    max-height: 98px;
    padding: 6px 12px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    background: var(--surface-panel);
    font-size: 12px;
  }
</style>
