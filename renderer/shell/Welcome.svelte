<script lang="ts">
  import { X } from '@lucide/svelte';
  import { execute, keysOf } from '../commands/command';
  import { NOT_OPENED, openArchive, openDemo, openFolder, openPath, packFolder } from '../commands/source';
  import { showManual } from '../help/manual-commands';
  import TutorialCards from '../help/TutorialCards.svelte';
  import { useApp } from '../state/app.svelte';
  import Card from '../ui/Card.svelte';
  import logo from '../ui/theme/logo.svg';
  import { VIEWS } from './views';
  import IconButton from '../ui/IconButton.svelte';

  const STARTS = [
    { command: openArchive, text: 'LEGO.JAM, a WAD, a ZIP or an N64 ROM' },
    { command: openFolder, text: 'Your game, with its archives open in place' },
    { command: packFolder, text: 'Turn extracted files back into an archive' },
    ...VIEWS.flatMap(({ command, page }) => (page ? { command, text: page.text } : [])),
    { command: openDemo, text: 'Made-up files to practise on. No game needed' },
    { command: showManual, text: 'Recipes, from a car skin to a new track' },
  ];

  const MAX_RECENT = 5;

  const app = useApp();
  const recent = $derived(app.state?.recent ?? []);

  const nameIn = (path: string): string => /[^\\/]*$/.exec(path)?.[0] ?? path;
  const open = (path: string): unknown => app.attempt(NOT_OPENED, () => openPath(app, path));
  const forget = (from: string): unknown =>
    app.attempt('The entry was not removed', () => app.client.call('forget', { from }));
</script>

<div class="welcome">
  <header class="hstack">
    <img src={logo} alt="" width="60" height="60" />
    <div>
      <h1>Brickyard</h1>
      <p class="muted">Mod your game, and always get the original back.</p>
    </div>
  </header>

  <section class="start" aria-label="Start">
    <h2 class="caption">Start</h2>
    <div class="cards">
      {#each STARTS as { command, text } (command.id)}
        <Card
          icon={command.icon}
          title={command.title}
          {text}
          key={keysOf(app, command)[0]}
          onclick={() => execute(app, command)}
        />
      {/each}
    </div>
  </section>

  {#if recent.length > 0}
    <section aria-label="Recent">
      <h2 class="caption">Recent</h2>
      <ul>
        {#each recent.slice(0, MAX_RECENT) as path (path)}
          <li class="hstack">
            <button type="button" class="recent list-row" title={path} onclick={() => open(path)}>
              <strong class="truncate">{nameIn(path)}</strong>
              <span class="muted truncate">{path.slice(0, -nameIn(path).length - 1)}</span>
            </button>
            <IconButton
              icon={X}
              label="Remove {nameIn(path)} from the list"
              isSmall
              onclick={() => forget(path)}
            />
          </li>
        {/each}
      </ul>
    </section>
  {/if}

  <section class="tutorials" aria-label="Tutorials">
    <h2 class="caption">Learn it in a minute</h2>
    <TutorialCards />
  </section>

  <p class="muted promise">
    Every edit is saved to a project as you make it. Nothing is written to your game until you choose Apply.
  </p>
</div>

<style>
  .welcome {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: safe center;
    gap: 22px 32px;
    padding: 20px max(24px, (100% - 1100px) / 2);
    overflow-y: auto;
  }

  header,
  section.tutorials,
  .promise {
    flex-basis: 100%;
  }

  .cards {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(320px, 1fr));
    gap: 8px;
  }

  header {
    gap: 18px;
    font-size: 15px;
  }

  h1 {
    font-size: 30px;
    font-weight: 650;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }

  section {
    display: flex;
    flex: 1 1 200px;
    min-width: 0;
    flex-direction: column;
    gap: 8px;
  }

  .start {
    flex: 3 1 660px;
  }

  li:not(:hover, :focus-within) :global(.icon) {
    opacity: 0;
  }

  .recent {
    display: grid;
    flex: 1;
    margin-left: -8px;
    padding: 2px 8px;
    border-radius: var(--radius);
  }
</style>
