<script lang="ts">
  import {
    type BorrowedLook,
    TEXTURE_ROLES,
    type ThemeName,
    THEME_NAMES,
  } from '../../../../../core/games/racers/design/design';
  import { THEMES } from '../../../../../core/games/racers/design/look/themes';
  import { titleOf } from '../../../../../core/games/racers/track/titles';
  import { findName, nameOf, parentOf } from '../../../../../core/paths';
  import { capitalize } from '../../../../../core/units';
  import CommandButton from '../../../../commands/CommandButton.svelte';
  import Facts from '../../../../ui/Facts.svelte';
  import SelectField from '../../../../ui/fields/SelectField.svelte';
  import TextField from '../../../../ui/fields/TextField.svelte';
  import { tracksIn } from '../../track-list';
  import { exportDesign, openRace, putInGame, reverse } from '../commands';
  import type { DesignSession } from '../session';
  import { withSource } from '../../../../commands/project-files';
  import BrickOptions from './BrickOptions.svelte';

  const { session }: { session: DesignSession } = $props();
  const { app, workspace, saved, assets, file } = $derived(session);

  let tracks = $state.raw<readonly (readonly [folder: string, title: string])[]>([]);
  const folders = $derived(
    tracksIn(workspace.tree).filter(
      (folder) => parentOf(folder) === session.tracks && folder !== parentOf(file),
    ),
  );
  const listed = (name: string | undefined): string | undefined =>
    name &&
    findName(
      tracks.map(([folder]) => folder),
      name,
    );

  async function listTracks(wanted: readonly string[]): Promise<void> {
    tracks = await withSource(app, workspace, (files) =>
      wanted.map((folder) => [nameOf(folder), titleOf(files, folder)] as const),
    );
  }

  $effect(() => void listTracks(folders));

  const setTextures = (textures: BorrowedLook | undefined): unknown =>
    session.change('Change the textures', (design) => ({ ...design, textures }));
</script>

<Facts title="Track">
  <TextField
    label="Name"
    value={saved.name}
    onchange={(name: string) =>
      session.change('Rename the track', (design) => ({ ...design, name: name.trim() || design.name }))}
  />
  <div class="fields wrap">
    <CommandButton command={putInGame} look="small" />
    <CommandButton command={openRace} look="small" />
  </div>
</Facts>
<Facts title="Look and sound">
  <SelectField
    label="Theme"
    options={THEME_NAMES.map((name) => [name, THEMES[name].title] as const)}
    value={saved.theme}
    onchange={(theme: ThemeName) =>
      session.change(`Use the ${theme} theme`, (design) => ({ ...design, theme }))}
  />
  <label class="choice">
    <input
      type="checkbox"
      checked={saved.scatter}
      onchange={() =>
        session.change('Toggle the scattered scenery', (design) => ({ ...design, scatter: !design.scatter }))}
    />
    Scatter its scenery along the road
  </label>
  <SelectField
    label="Textures and sky from"
    options={[[undefined, 'The theme'], ...tracks]}
    value={listed(saved.textures?.track)}
    onchange={(track: string | undefined) => setTextures(track === undefined ? undefined : { track })}
  />
  {#if saved.textures && assets.lender}
    {const [textures, lender] = $derived([saved.textures, assets.lender] as const)}
    <div class="fields">
      {#each TEXTURE_ROLES as role (role)}
        <SelectField
          label={capitalize(role)}
          options={[
            ...(lender.guesses[role] === undefined ? [[undefined, "Theme's"] as const] : []),
            ...Array.from(lender.textures.keys(), (name) => [name, name] as const),
          ]}
          value={textures[role] ?? lender.guesses[role]}
          onchange={(name: string | undefined) => setTextures({ ...textures, [role]: name })}
        />
      {/each}
    </div>
  {/if}
  <SelectField
    label="Music and shared files from"
    options={[[undefined, 'Any track'], ...tracks]}
    value={listed(saved.like)}
    onchange={(like: string | undefined) =>
      session.change('Change the music', (design) => ({ ...design, like }))}
  />
</Facts>
<BrickOptions {session} />
<Facts title="Design">
  <div class="fields wrap">
    <CommandButton command={reverse} look="small" />
    <CommandButton command={exportDesign} look="small" />
  </div>
</Facts>
