<script lang="ts">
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

  function keepAsSource(): void {
    async function submit(name: string): Promise<void> {
      const folder = parentOf(script.name);
      const [path = ''] = (await edit(app, { kind: 'create', folder, name, what: 'file', text })).results;
      workspace.openFile(path);
    }
    const initial = withExtension(nameOf(script.name), 'nrn');
    app.dialogs.show({
      kind: 'prompt',
      prompt: { title: 'Keep as source', label: 'Name', action: 'Create', initial, submit },
    });
  }
</script>

{#if source !== undefined}
  <Notice
    text="This is decompiled. It was built from {nameOf(source)}."
    action="Open the source"
    onaction={() => workspace.openFile(source)}
  />
{:else}
  <Notice
    text={script.errors.length > 0
      ? 'This does not compile, so your latest typing is not saved yet.'
      : 'This is decompiled. Edits are saved as bytecode, without comments or label names.'}
    action={workspace.source.hasFolders ? 'Keep as source…' : undefined}
    onaction={keepAsSource}
  />
{/if}
