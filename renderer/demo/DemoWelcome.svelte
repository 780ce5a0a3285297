<script lang="ts">
  import { Sparkles } from '@lucide/svelte';
  import Empty from '../ui/Empty.svelte';
  import DemoTasks from './DemoTasks.svelte';
</script>

<Empty
  icon={Sparkles}
  title="Welcome to Brickyard"
  text="All of this is made up, and it is your own copy, so you cannot break it. Each task takes a minute, and START-HERE.txt has more."
>
  <div><DemoTasks /></div>
</Empty>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
    gap: 8px;
    width: min(100%, 620px);
    margin-top: 12px;
    text-align: left;
  }
</style>
