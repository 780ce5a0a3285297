<script lang="ts">
  import { readSound } from '../../../core/games/racers/sound/alp';
  import type { EditorProps } from '../../editors/editor';
  import SoundEditor from '../../editors/sound/SoundEditor.svelte';

  const props: EditorProps = $props();
</script>

<SoundEditor {...props} read={readSound} />
