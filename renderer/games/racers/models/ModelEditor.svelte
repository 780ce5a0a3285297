<script lang="ts">
  import { untrack } from 'svelte';
  import type { EditorProps } from '../../../editors/editor';
  import ModelView from '../../../scene3d/ModelView.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import { modelSessionOf } from './session';

  const { tab, onfail }: EditorProps = $props();
  const session = modelSessionOf(
    useApp(),
    useWorkspace(),
    untrack(() => tab.path),
  );
</script>

<ModelView {tab} {onfail} {session} textEditor="tokens" />
