<script lang="ts">
  import { Sparkles } from '@lucide/svelte';
  import Empty from '../ui/Empty.svelte';
  import TutorialCards from './TutorialCards.svelte';
</script>

<Empty
  icon={Sparkles}
  title="Welcome to Brickyard"
  text="All of this is made up, and it is your own copy, so you cannot break it. Each tutorial takes a minute or two."
>
  <div><TutorialCards /></div>
</Empty>

<style>
  div {
    width: min(100%, 620px);
    margin-top: 12px;
  }
</style>
