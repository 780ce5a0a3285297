<script lang="ts">
  // Notices about things the scenario will do that the user may not expect.
  import { eventText } from '../../../../core/games/raiders/nerp/run/scenario';
  import { formatNumber, plural } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { dropLaterInputs, useThisScript } from './panel-commands';
  import type { ScenarioActions } from './scenario-actions';
  import type { DebugSession } from './session.svelte';

  const { session, actions }: { session: DebugSession; actions: ScenarioActions } = $props();

  const tick = $derived(session.moment?.tick ?? Infinity);
  const events = $derived(session.scenario.value?.events ?? []);
  const later = $derived(events.filter((event) => event.tick > tick).sort((a, b) => a.tick - b.tick));
</script>

{#if actions.otherScript !== undefined}
  <Notice
    severity="warning"
    text="The scenario is for {actions.otherScript}, so Test runs that and not this script."
  >
    <CommandButton command={useThisScript} look="small" />
  </Notice>
{/if}
{#if later[0]}
  <Notice
    text="{plural(later.length, 'later input')} will still fire{later.length > 1 ? '. Next' : ''}: {eventText(
      later[0],
    )} at tick {formatNumber(later[0].tick)}."
  >
    <CommandButton
      command={{ ...dropLaterInputs, shortTitle: later.length > 1 ? 'Remove them' : 'Remove it' }}
      look="small"
    />
  </Notice>
{/if}
