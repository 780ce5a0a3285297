<script lang="ts">
  import type { EditorProps } from '../editors';
  import CodeView from './CodeView.svelte';

  const props: EditorProps = $props();
</script>

<CodeView {...props} />
