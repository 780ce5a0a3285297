<script lang="ts">
  import { gameNamed } from '../../core/registry/installs';
  import { startTask } from '../commands/demo';
  import { NOT_OPENED } from '../commands/source';
  import { GAMES } from '../games';
  import { useApp } from '../state/app.svelte';
  import Card from '../ui/Card.svelte';

  const app = useApp();
</script>

{#each GAMES as { id, demoTask: task } (id)}
  {#if task}
    <Card
      icon={task.icon}
      title={task.title}
      text={gameNamed(id)?.title ?? ''}
      onclick={() => app.attempt(NOT_OPENED, () => startTask(app, task))}
    />
  {/if}
{/each}
