<script lang="ts">
  import { X } from '@lucide/svelte';
  import { onMount } from 'svelte';
  import type { Settings } from '../../core/api';

  import { useApp } from '../state/app.svelte';
  import LiveInput from '../ui/fields/LiveInput.svelte';
  import Switcher from '../ui/fields/Switcher.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Setting from './Setting.svelte';

  const NOT_SAVED = 'The setting was not saved';
  const THEMES = [
    ['system', 'Follow the system'],
    ['light', 'Light'],
    ['dark', 'Dark'],
  ] as const;
  const ZOOM_LEVELS = [0.8, 0.9, 1, 1.1, 1.25, 1.5];
  const SWITCHES = [
    ['reopensLast', 'Reopen at start', 'Open what was open last time, and not the Welcome page.'],
    ['wrapsLines', 'Word wrap', 'Wrap long lines in text editors.'],
    ['showsBytecode', 'Bytecode beside scripts', 'Show what each line of a script compiles to.'],
  ] as const;

  const app = useApp();
  const settings = $derived(app.state?.settings);
  const source = $derived(app.workspace?.source);

  let [dataFolder, playCommand] = $state(['', '']);

  const change = (changed: Partial<Settings>): unknown =>
    app.attempt(NOT_SAVED, () => app.changeSettings(changed));

  async function chooseProgram(): Promise<void> {
    const otherProgram = await app.pickOne('file', 'Choose the program', 'Choose', { folder: undefined });
    if (otherProgram !== undefined) await app.changeSettings({ otherProgram });
  }

  async function savePlayCommand(command: string): Promise<void> {
    await app.client.call('savePlayCommand', { command });
    playCommand = await app.client.call('playCommand', {});
  }

  onMount(() =>
    app.attempt('The settings could not be read', async () => {
      ({ dataFolder } = await app.client.call('about', {}));
      if (source) playCommand = await app.client.call('playCommand', {});
    }),
  );
</script>

<section aria-label="Settings">
  {#if settings}
    <div class="settings">
      <header class="hstack">
        <h2 class="grow">Settings</h2>
        <IconButton icon={X} label="Close the settings" onclick={() => (app.page = undefined)} />
      </header>
      <Setting title="Theme" text="The colours of the whole app.">
        <Switcher
          label="Theme"
          options={THEMES}
          value={settings.theme}
          onchange={(theme: Settings['theme']) => change({ theme })}
        />
      </Setting>
      {#if app.host.desktop}
        <Setting title="Zoom" text="The size of everything in the window.">
          <Switcher
            label="Zoom"
            options={ZOOM_LEVELS.map((zoom) => [zoom, `${Math.round(zoom * 100)}%`] as const)}
            value={settings.zoom}
            onchange={(zoom: number) => change({ zoom })}
          />
        </Setting>
      {/if}
      {#each SWITCHES as [key, title, text] (key)}
        <Setting {title} {text}>
          <input
            type="checkbox"
            aria-label={title}
            checked={settings[key]}
            onchange={({ currentTarget }) => change({ [key]: currentTarget.checked })}
          />
        </Setting>
      {/each}
      <Setting title="Other program" text="What &quot;Edit in another program&quot; starts.">
        <LiveInput
          aria-label="Other program"
          placeholder="The system's choice"
          value={settings.otherProgram}
          oncommit={(otherProgram: string) => change({ otherProgram })}
        />
        <button type="button" class="button" onclick={() => app.attempt(NOT_SAVED, chooseProgram)}>
          Browse…
        </button>
      </Setting>
      {#if source}
        <Setting
          title="Play command"
          text="Starts {source.title} from its folder, for &quot;Apply and play&quot;."
        >
          <LiveInput
            aria-label="Play command"
            placeholder="Not set yet"
            value={playCommand}
            oncommit={(command: string) => app.attempt(NOT_SAVED, () => savePlayCommand(command))}
          />
        </Setting>
      {/if}
      <Setting
        title="Data folder"
        text="Holds your projects and settings. The variable BRICKYARD_HOME moves it."
      >
        <span class="selectable">{dataFolder}</span>
      </Setting>
    </div>
  {/if}
</section>

<style>
  section {
    flex: 1;
    min-width: 0;
    overflow-y: auto;
  }

  .settings {
    max-width: 820px;
    margin: 0 auto;
    padding: 24px;
  }

  h2 {
    margin-bottom: 12px;
    font-size: 20px;
  }
</style>
