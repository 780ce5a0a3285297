<script lang="ts">
  import { SOURCE_EXTENSIONS } from '../../../../core/games/raiders/nerp/names';
  import { sourcesBeside } from '../../../../core/games/raiders/nerp/script-files';
  import { nameOf, parentOf, withExtension } from '../../../../core/paths';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { edit } from '../../../commands/edit';
  import { useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { BYTECODE, editSource } from '../debug/commands';
  import type { Analysis } from '../script-model.svelte';
  import { offerSession, type Sessions } from './offer-session.svelte';

  const { analysis, sessions }: { analysis: Analysis; sessions: Sessions } = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { script, source, text } = $derived(analysis);

  async function writeSource(name: string): Promise<void> {
    const files = [{ path: name, bytes: new TextEncoder().encode(text.replaceAll('\n', '\r\n')) }];
    const [path = ''] = (await edit(app, { kind: 'upload', folder: parentOf(script.name), files })).results;
    workspace.openFile(path);
  }

  /** Incomplete code has no bytecode, so editing needs a source file. An existing one is replaced only on request. */
  async function editAsSource(): Promise<void> {
    const siblings = sourcesBeside(workspace.names, script.name);
    const edited = siblings.find((path) => workspace.pending.some((change) => change.path === path));
    const free = SOURCE_EXTENSIONS[siblings.indexOf(undefined)];
    if (edited !== undefined) {
      workspace.openFile(edited);
      app.toasts.show({
        text: `${nameOf(edited)} has your edits. Apply compiles it to ${nameOf(script.name)}.`,
      });
    } else if (free !== undefined) await writeSource(withExtension(nameOf(script.name), free));
    else chooseAmong(siblings.filter((path) => path !== undefined));
  }

  function chooseAmong(sources: readonly string[]): void {
    const opening = sources.map((path) => ({
      label: `Open ${nameOf(path)}`,
      detail: 'It does not compile to this bytecode',
      run: () => workspace.openFile(path),
    }));
    const replacing = sources.map((path) => ({
      label: `Replace ${nameOf(path)}`,
      detail: 'With the decompiled text. Undo brings it back',
      run: () => app.attempt(editSource.failure ?? '', () => writeSource(nameOf(path))),
    }));
    const title = `${nameOf(script.name)} has source files already`;
    app.dialogs.show({ kind: 'choice', title, choices: [...opening, ...replacing] });
  }

  offerSession(
    () => sessions,
    BYTECODE.offer({
      editSource: () => (source === undefined ? editAsSource() : workspace.openFile(source)),
    }),
  );
</script>

{#if source === undefined}
  <Notice text="This is decompiled. To change it, make it a source file, which Apply compiles back.">
    <CommandButton command={editSource} look="small" />
  </Notice>
{:else}
  <Notice text="This is decompiled. It was built from {nameOf(source)}.">
    <CommandButton command={{ ...editSource, title: 'Edit the source' }} look="small" />
  </Notice>
{/if}
