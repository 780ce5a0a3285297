<script lang="ts">
  import { Check, Plus } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { type BotsPlan, describePlan, LAYER_SIZES } from '../../../../../core/games/battlefield/bots/plan';
  import { distinct } from '../../../../../core/lists';
  import { nameOf } from '../../../../../core/paths';
  import SelectField from '../../../../ui/fields/SelectField.svelte';
  import Modal from '../../../../ui/Modal.svelte';
  import type { NavmeshSession } from '../session';
  import Inputs from './Inputs.svelte';

  const { session, first, onclose }: { session: NavmeshSession; first: BotsPlan; onclose: () => void } =
    $props();
  const { generator, app } = $derived(session);

  let plan = $state.raw(untrack(() => first));
  let wasTried = $state(false);
  const sizeOf = ({ name }: BotsPlan): number => Number(nameOf(name));
  const sizes = $derived(
    distinct([...LAYER_SIZES, sizeOf(first)]).map((size) => [size, `${size} players`] as const),
  );
  const rows = $derived(describePlan(plan));
  const hasWork = $derived(rows.some(({ action }) => action !== undefined));
  const needsObjects = $derived(plan.meshes.length > 0 || plan.lacksAerialMap);
  const isStopped = $derived(needsObjects && generator.unaccepted.length > 0);

  function submit(): void {
    wasTried = true;
    if (isStopped) return;
    void generator.addBots(plan);
    onclose();
  }
</script>

<Modal
  title="Add bots to this level"
  width={540}
  action={hasWork ? 'Add bots' : undefined}
  {onclose}
  onsubmit={submit}
>
  <SelectField
    label="Size of the co-op game"
    options={sizes}
    value={sizeOf(plan)}
    onchange={(size: number) =>
      app.attempt('That size cannot be used', async () => (plan = await generator.plan(size)))}
  />
  <ul aria-label="What bots need">
    {#each rows as { title, action } (title)}
      <li class={{ muted: action === undefined }}>
        {#if action === undefined}<Check size={14} />{:else}<Plus size={14} />{/if}
        <span>{title}</span>
        <span>{action ?? 'Already there'}</span>
      </li>
    {/each}
  </ul>
  {#if !plan.seesDescription}
    <p>
      The game offers co-op only if the level's <code>Info</code> folder lists it, and that is outside
      <code>server.zip</code>. Open the level's folder to have that entry written too.
    </p>
  {:else if !hasWork}
    <p>The level has all that bots need for this size.</p>
  {/if}
  {#if needsObjects}<Inputs {session} layers={[plan.source]} {onclose} />{/if}
  {#if wasTried && isStopped}
    <p class="error-text" role="alert">Find the missing objects, or tick "Go on without them".</p>
  {/if}
</Modal>

<style>
  ul {
    display: grid;
    grid-template-columns: auto auto 1fr;
    gap: 5px 12px;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
</style>
