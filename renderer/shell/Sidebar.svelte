<script lang="ts">
  import type { Component } from 'svelte';
  import History from '../history/History.svelte';
  import Notes from '../history/Notes.svelte';
  import Mods from '../mods/Mods.svelte';
  import { useWorkspace } from '../state/workspace.svelte';
  import Battlefields from '../games/battlefield/Battlefields.svelte';
  import Changes from '../views/Changes.svelte';
  import Files from '../views/explorer/Files.svelte';
  import Guarded from './Guarded.svelte';
  import Levels from '../games/raiders/Levels.svelte';
  import Reference from '../games/raiders/Reference.svelte';
  import Search from '../views/Search.svelte';
  import Tracks from '../games/racers/Tracks.svelte';

  const VIEWS: Readonly<Record<string, Component | undefined>> = {
    search: Search,
    changes: Changes,
    history: History,
    notes: Notes,
    mods: Mods,
    tracks: Tracks,
    levels: Levels,
    reference: Reference,
    battlefields: Battlefields,
  };

  const workspace = useWorkspace();
  const View = $derived(VIEWS[workspace.sidebar] ?? Files);
</script>

{#key View}<Guarded what="This view"><View /></Guarded>{/key}
