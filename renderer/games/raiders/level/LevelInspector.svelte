<script lang="ts">
  import type { FilesEdit } from '../../../../core/formats/loader';
  import { isEnabled } from '../../../commands/command';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import Facts from '../../../ui/Facts.svelte';
  import PanelSwitcher from '../../../ui/PanelSwitcher.svelte';
  import { revert } from './commands';
  import type { Options } from './options';
  import AreaPanel from './panels/AreaPanel.svelte';
  import ObjectList from './panels/ObjectList.svelte';
  import ObjectPanel from './panels/ObjectPanel.svelte';
  import Palette from './panels/Palette.svelte';
  import ScriptPanel from './panels/ScriptPanel.svelte';
  import ViewPanel from './panels/ViewPanel.svelte';
  import type { LevelSession } from './session';
  import { TOOLS } from './tools';

  const PANELS: [Options['panel'], string][] = [
    ['edit', 'Edit'],
    ['objects', 'Objects'],
    ['script', 'Script'],
    ['settings', 'Settings'],
    ['view', 'Map'],
  ];

  const { session }: { session: LevelSession } = $props();

  const { options, area, object, tool } = $derived(session);
  const ToolOptions = $derived(TOOLS.find(({ id }) => id === tool)?.options);
</script>

<PanelSwitcher
  options={PANELS}
  value={options.panel}
  onchange={(panel: Options['panel']) => (options.panel = panel)}
/>
{#if options.panel === 'edit'}
  {#if ToolOptions}<ToolOptions {session} />{/if}
  {#if object}
    <ObjectPanel {session} {object} />
  {:else if area}
    <AreaPanel {session} {area} />
  {/if}
  {#if tool === 'select' && !object}<Palette {session} />{/if}
{:else if options.panel === 'objects'}
  <ObjectList {session} />
  {#if object}<ObjectPanel {session} {object} />{/if}
{:else if options.panel === 'script'}
  <ScriptPanel {session} />
{:else if options.panel === 'settings'}
  {#await import('../missions/LevelSettings.svelte') then { default: LevelSettings }}
    <LevelSettings
      mission={session.mission}
      onedit={(edit: FilesEdit) => session.app.attempt('Nothing was changed', () => session.commit(edit))}
    />
  {/await}
{:else}
  <ViewPanel {session} />
{/if}
{#if isEnabled(session.app, revert)}
  <Facts title="Changed">
    <div class="fields"><CommandButton command={revert} look="small" /></div>
  </Facts>
{/if}
