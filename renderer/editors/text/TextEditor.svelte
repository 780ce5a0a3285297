<script lang="ts">
  import type { EditorProps } from '../editor';
  import CodeView from './CodeView.svelte';

  const props: EditorProps = $props();
</script>

<CodeView {...props} />
