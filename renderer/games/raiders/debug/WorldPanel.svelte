<script lang="ts">
  import { functionNamed } from '../../../../core/games/raiders/nerp/functions';
  import { getterText } from '../../../../core/games/raiders/nerp/run/scenario';
  import { REGISTER_COUNT, TIMER_COUNT } from '../../../../core/games/raiders/nerp/run/state';
  import InputField from './InputField.svelte';
  import type { DebugSession } from './session.svelte';

  const gettersNamed = (stem: string, length: number) =>
    Array.from({ length }, (_, index) => functionNamed(`Get${stem}${index}`) ?? []).flat();

  const GROUPS = [
    { title: 'Registers', getters: gettersNamed('R', REGISTER_COUNT) },
    { title: 'Timers, ms', getters: gettersNamed('Timer', TIMER_COUNT) },
  ];

  const { session, isHex }: { session: DebugSession; isHex: boolean } = $props();
</script>

<div class="world">
  <div role="group" aria-label="Inputs" class="inputs">
    <h3 class="caption">What the script reads</h3>
    {#each session.shownBy?.inputs ?? [] as field (getterText(field))}
      <InputField {session} {field} {isHex} />
    {:else}
      <p class="muted">Nothing that the player can change.</p>
    {/each}
  </div>
  {#each GROUPS as { title, getters } (title)}
    <div role="group" aria-label={title} style:--columns={getters.length / TIMER_COUNT}>
      <h3 class="caption">{title}</h3>
      {#each getters as getter (getter)}
        <InputField {session} field={{ getter }} label={getter.name.slice(3)} {isHex} />
      {/each}
    </div>
  {/each}
</div>

<style>
  .world {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 12px 24px;
  }

  [role='group'] {
    display: grid;
    grid-template-columns: repeat(var(--columns, 1), auto);
    gap: 4px 12px;
  }

  .inputs {
    flex: 1 1 250px;
    grid-template-columns: minmax(0, 1fr);
    max-width: 360px;
  }

  h3 {
    grid-column: 1 / -1;
  }
</style>
