<script lang="ts">
  import { siblingOf } from '../../../core/nerp/script-files';
  import { nameOf, parentOf, withExtension } from '../../../core/paths';
  import { edit } from '../../commands/editing';
  import { useApp } from '../../state/app.svelte';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { Analysis } from './script-model.svelte';

  const { analysis }: { analysis: Analysis } = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { script, source, text } = $derived(analysis);

  /** Half-typed code is no bytecode, so editing needs a source file. An `.nrn` that is there is left alone. */
  async function editAsSource(): Promise<void> {
    const hasOwn = siblingOf(workspace.names, script.name, 'nrn') !== undefined;
    const name = withExtension(nameOf(script.name), hasOwn ? 'nrm' : 'nrn');
    const files = [{ path: name, bytes: new TextEncoder().encode(text.replaceAll('\n', '\r\n')) }];
    const [path = ''] = (await edit(app, { kind: 'upload', folder: parentOf(script.name), files })).results;
    workspace.openFile(path);
  }
</script>

{#if source === undefined}
  <Notice
    text="This is decompiled. To change it, make it a source file, which Apply compiles back."
    action="Edit as source"
    onaction={() => void app.attempt('No source was made', editAsSource)}
  />
{:else}
  <Notice
    text="This is decompiled. It was built from {nameOf(source)}."
    action="Edit the source"
    onaction={() => workspace.openFile(source)}
  />
{/if}
