<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import Card from '../ui/Card.svelte';
  import { startTutorial, TUTORIALS } from './tutorial-commands';

  const app = useApp();
</script>

<div>
  {#each TUTORIALS as { tutorial, game } (tutorial)}
    <Card
      icon={tutorial.icon}
      title={tutorial.title}
      text={game}
      isSmall
      onclick={() => startTutorial(app, tutorial)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: 8px;
    text-align: left;
  }
</style>
