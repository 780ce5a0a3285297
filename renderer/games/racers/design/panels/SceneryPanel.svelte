<script lang="ts">
  import { RANGES } from '../../../../../core/games/racers/design/design';
  import { sceneryTitle } from '../../../../../core/games/racers/design/editor/handles';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import { deleteSelection } from '../commands';
  import type { DesignSession } from '../session';

  const ROWS = [
    [
      ['x', 'X'],
      ['y', 'Y'],
      ['lift', 'Lift'],
    ],
    [
      ['heading', 'Heading, °'],
      ['scale', 'Scale'],
    ],
  ] as const;

  const { session, index }: { session: DesignSession; index: number } = $props();
  const item = $derived(session.design.scenery[index]);
</script>

{#if item}
  <Facts title={sceneryTitle(item.model)}>
    {#each ROWS as row (row)}
      <div class="fields">
        {#each row as [key, label] (key)}
          <NumberField
            {label}
            value={item[key]}
            {...RANGES[key]}
            onchange={(value: number) => session.actions.setScenery(index, { [key]: value })}
          />
        {/each}
      </div>
    {/each}
    <div class="fields"><CommandButton command={deleteSelection} look="small" /></div>
  </Facts>
{/if}
