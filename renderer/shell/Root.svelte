<script lang="ts">
  import { Unplug } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { focusEditorAfterClick, trackPointerDown } from '../commands/editor-keys';
  import { handleKey, handleKeyUp, handleNativeMenu } from '../menus/keys';
  import { nativeMenus } from '../menus/menus';
  import { acceptDrop, NOT_OPENED, openDropped } from '../commands/source';
  import DialogHost from '../dialogs/DialogHost.svelte';
  import Guide from '../help/Guide.svelte';
  import { hasFiles } from '../host/drops';
  import { type App, provideApp } from '../state/app.svelte';
  import Empty from '../ui/Empty.svelte';
  import ComparisonOr from './ComparisonOr.svelte';
  import PageOr from './PageOr.svelte';
  import StatusBar from './StatusBar.svelte';
  import TitleBar from './TitleBar.svelte';
  import ToastBar from './ToastBar.svelte';
  import Welcome from './Welcome.svelte';
  import Workbench from './Workbench.svelte';

  const props: { app: App } = $props();
  const app = provideApp(untrack(() => props.app));
  const { desktop } = app.host;

  const theme = $derived(app.state?.settings.theme ?? 'system');
  const zoom = $derived(app.state?.settings.zoom ?? 1);
  // Comparing the menus as JSON means that the native menu is rebuilt only when it changes.
  const menuSignature = $derived(desktop && JSON.stringify(nativeMenus(app)));

  desktop?.onCommand((id) => handleNativeMenu(app, id));

  $effect(() => {
    document.documentElement.dataset.theme = theme;
    void desktop?.request({ kind: 'appearance', theme, zoom });
  });

  $effect(() => {
    if (menuSignature) void desktop?.request({ kind: 'menu', menus: untrack(() => nativeMenus(app)) });
  });

  function allowDrop(event: DragEvent): void {
    if (hasFiles(event)) event.preventDefault();
  }

  /** Files dropped anywhere but on the file tree are opened. */
  function openDrop(event: DragEvent): void {
    if (!event.defaultPrevented) acceptDrop(app, event, NOT_OPENED, (drop) => openDropped(app, drop));
  }

  /** A list that measures its rows can leave some for the next frame, which the browser reports as an error. */
  function logError(event: Event): void {
    if (event instanceof ErrorEvent && !event.message.startsWith('ResizeObserver loop'))
      app.log(event.error ?? event.message);
  }

  function lookForChanges(): void {
    void app.attempt('The files could not be read', () => app.client.call('refresh', {}));
  }
</script>

<svelte:head>
  <title>{app.workspace ? `${app.workspace.source.title} – Brickyard` : 'Brickyard'}</title>
</svelte:head>

<svelte:window
  onkeydowncapture={(event: KeyboardEvent) => handleKey(app, event)}
  onkeyupcapture={handleKeyUp}
  onpointerdowncapture={trackPointerDown}
  onpointerupcapture={(event: PointerEvent) => focusEditorAfterClick(event, app.workspace)}
  ondragover={allowDrop}
  ondrop={openDrop}
  onfocus={lookForChanges}
  onerror={logError}
  onunhandledrejection={({ reason }: PromiseRejectionEvent) => app.log(reason)}
/>

<div class="root vstack">
  {#if app.isLost}
    <Empty
      icon={Unplug}
      title="This page is not connected to Brickyard"
      text="Your edits are safe in the project. Start Brickyard again, and open the whole address that it prints."
    />
  {:else if app.state}
    <TitleBar />
    <Guide />
    <main>
      {#key app.workspace}
        {#if app.workspace}
          <Workbench workspace={app.workspace} />
        {:else}
          <PageOr><ComparisonOr><Welcome /></ComparisonOr></PageOr>
        {/if}
      {/key}
      {#if app.manual.isOpen}{#await import('../help/ManualPanel.svelte') then { default: ManualPanel }}<ManualPanel
          />{/await}{/if}
    </main>
    <StatusBar />
  {/if}
</div>
<ToastBar />
<DialogHost />

<style>
  .root {
    height: 100vh;
  }

  main {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
