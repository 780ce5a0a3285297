<script lang="ts">
  import { NOT_OPENED } from '../commands/source';
  import { useApp } from '../state/app.svelte';
  import Card from '../ui/Card.svelte';
  import { DEMO_TASKS, startTask } from './tasks';

  const app = useApp();
</script>

{#each DEMO_TASKS as task (task.game)}
  <Card
    icon={task.icon}
    title={task.title}
    text={task.game}
    onclick={() => app.attempt(NOT_OPENED, () => startTask(app, task))}
  />
{/each}
