<script lang="ts">
  import type { FilesEdit } from '../../../../core/formats/loader';
  import { isEnabled } from '../../../commands/command';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { switcherProps } from '../../../commands/switch-commands';
  import Facts from '../../../ui/Facts.svelte';
  import PanelSwitcher from '../../../ui/PanelSwitcher.svelte';
  import { PANELS, revert } from './commands';
  import AreaPanel from './panels/AreaPanel.svelte';
  import ObjectList from './panels/ObjectList.svelte';
  import ObjectPanel from './panels/ObjectPanel.svelte';
  import Palette from './panels/Palette.svelte';
  import ScriptPanel from './panels/ScriptPanel.svelte';
  import ViewPanel from './panels/ViewPanel.svelte';
  import type { LevelSession } from './session';
  import { TOOLS } from './tools';

  const { session }: { session: LevelSession } = $props();

  const { options, area, object, tool } = $derived(session);
  const ToolOptions = $derived(TOOLS.find(({ id }) => id === tool)?.options);
</script>

<PanelSwitcher {...switcherProps(session.app, PANELS)} value={options.panel} />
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
