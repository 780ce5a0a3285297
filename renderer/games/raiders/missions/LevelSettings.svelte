<script lang="ts">
  // A level's config block and its briefing, as a form for the inspector.
  // Whatever loads the mission must read its objective text too, for which `isBriefingReadable` is enough.
  import type { FilesEdit } from '../../../../core/formats/loader';
  import type { Mission } from '../../../../core/games/raiders/mission/mission';
  import {
    BRIEFING_PART_IDS,
    BRIEFING_PARTS,
    briefingOf,
    isBriefingReadable,
    PAGE_BREAK,
    setBriefing,
  } from '../../../../core/games/raiders/settings/briefing';
  import {
    changeSetting,
    changeTheme,
    type Setting,
    themeChoicesOf,
    TITLE,
  } from '../../../../core/games/raiders/settings/setting';
  import { SETTING_GROUPS } from '../../../../core/games/raiders/settings/setting-groups';
  import type { Theme } from '../../../../core/games/raiders/settings/themes';
  import SelectField from '../../../ui/fields/SelectField.svelte';
  import BriefingField from './BriefingField.svelte';
  import Fold from './Fold.svelte';
  import PriorityList from './PriorityList.svelte';
  import SettingField from './SettingField.svelte';

  const { mission, onedit }: { mission: Mission; onedit: (edit: FilesEdit) => unknown } = $props();
  const { themes, current } = $derived(themeChoicesOf(mission));
  const themeOptions = $derived([
    ...(current ? [] : [[undefined, 'Not in the config'] as const]),
    ...themes.map((theme) => [theme, theme.name] as const),
  ]);
  const briefing = $derived(briefingOf(mission));

  /** Typing a default where the key is absent changes nothing, and makes no undo step. */
  const commit = (edit: FilesEdit): unknown => edit.files.size > 0 && onedit(edit);
</script>

{#snippet field(setting: Setting)}
  <SettingField
    {mission}
    {setting}
    onchange={(typed: string) => commit(changeSetting(mission, setting, typed))}
  />
{/snippet}

<div role="group" aria-label="Level settings">
  {#if mission.entry}
    {#key mission.name}
      <div class="fields top">
        {@render field(TITLE)}
        <SelectField
          label="Theme"
          options={themeOptions}
          value={current}
          onchange={(theme: Theme | undefined) => theme && commit(changeTheme(mission, theme))}
        />
      </div>
      <Fold title="Briefing">
        {#if isBriefingReadable(mission)}
          {#each BRIEFING_PART_IDS as part (part)}
            <BriefingField
              label={BRIEFING_PARTS[part]}
              value={briefing[part] ?? ''}
              onchange={(text: string) => commit(setBriefing(mission, part, text))}
            />
          {/each}
          <p class="small muted">A line with only {PAGE_BREAK} starts a new page.</p>
        {:else}<p class="small muted">{mission.paths.get('ObjectiveText')} could not be read.</p>{/if}
      </Fold>
      <Fold title="Priorities"><PriorityList {mission} onedit={commit} /></Fold>
      {#each SETTING_GROUPS as { title, settings } (title)}
        <Fold {title}>
          {#each settings as setting (setting)}{@render field(setting)}{/each}
        </Fold>
      {/each}
    {/key}
  {:else}
    <p class="small muted top">This level has no block in a Lego.cfg, so it has no settings.</p>
  {/if}
</div>

<style>
  .top {
    padding: 10px 12px 12px;
    border-top: 1px solid var(--border);
  }

  .top > :global(:first-child) {
    flex-grow: 2.2;
  }
</style>
