<script lang="ts">
  import {
    missingAmong,
    missingObjectProblems,
  } from '../../../../../core/games/battlefield/objects/level-objects';
  import { formatNumber } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import JumpList from '../../../../ui/lists/JumpList.svelte';
  import ProblemList from '../../../../ui/lists/ProblemList.svelte';
  import { OBJECT_COMMANDS } from '../commands';
  import type { NavmeshSession } from '../session';

  const { session }: { session: NavmeshSession } = $props();
  const { mod } = $derived(session);

  const missing = $derived(
    missingObjectProblems(mod.objects).map(({ template, ...issue }) => ({
      label: template,
      detail: formatNumber(issue.places.length),
      run: () => session.showProblem({ ...issue, faces: [] }),
    })),
  );

  const facts = $derived.by(() => {
    if (!mod.value) return [];
    const { objects, mod: folder } = mod.value;
    return [
      { label: 'Placed', value: formatNumber(objects.placed.length) },
      { label: 'Missing', value: formatNumber(missingAmong(objects).length) },
      { label: 'Mod', value: folder ?? 'not found' },
    ];
  });
</script>

<Facts title="Objects" {facts}>
  <ProblemList problems={mod.failure} />
  {#if session.scene.level.server === undefined}<p class="muted small">This mesh is not in a level.</p>{/if}
  <div class="fields wrap">
    {#each OBJECT_COMMANDS as command (command.id)}<CommandButton {command} look="small" />{/each}
  </div>
</Facts>
<JumpList title="Missing templates" items={missing} />
