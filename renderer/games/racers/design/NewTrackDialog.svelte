<script lang="ts">
  import { FileUp, Spline } from '@lucide/svelte';
  import { findIn } from '../../../../core/files';
  import { type ThemeName, THEME_NAMES } from '../../../../core/games/racers/design/design';
  import { writeDesign } from '../../../../core/games/racers/design/design-file';
  import { designOfShape, type ShapeName, SHAPES } from '../../../../core/games/racers/design/editor/shapes';
  import { THEMES } from '../../../../core/games/racers/design/look/themes';
  import { DESIGN_FILE } from '../../../../core/games/racers/install';
  import { trackNameError } from '../../../../core/games/racers/design/names';
  import { roadThrough } from '../../../../core/games/racers/design/road/road';
  import { manifestIn } from '../../../../core/games/racers/track/folders';
  import { joinPath, nameOf } from '../../../../core/paths';
  import { useApp } from '../../../state/app.svelte';
  import { persistentState } from '../../../state/persistent-state.svelte';
  import type { Workspace } from '../../../state/workspace.svelte';
  import Switcher from '../../../ui/fields/Switcher.svelte';
  import Modal from '../../../ui/Modal.svelte';
  import { DesignSession } from './session';
  import { buildInto, freeFolder } from './track-actions';
  import { NOT_BUILT } from './failures';
  import { record } from '../../../commands/project-files';

  type Start = ShapeName | 'draw' | 'file';

  const { workspace, tracks, onclose }: { workspace: Workspace; tracks: string; onclose: () => void } =
    $props();
  const app = useApp();
  const shapes = (Object.keys(SHAPES) as ShapeName[]).map((shape) => ({
    shape,
    outline: roadThrough(designOfShape('', shape).points, 0, 30)
      .sections.map(({ centre: [x, y] }) => `${x},${-y}`)
      .join(' '),
  }));

  let typed = $state('');
  let start = $state<Start>('loop');
  let theme = $state<ThemeName>('meadow');
  const name = $derived(typed.trim() || 'My Track');
  const nameError = $derived(trackNameError(name));
  const folder = $derived(freeFolder(workspace, tracks, name));

  async function fromShape(shape: ShapeName, to: string, draws: boolean): Promise<void> {
    const [file, design] = [joinPath(to, DESIGN_FILE), { ...designOfShape(name, shape), theme }];
    await record(app, { label: `Create ${name}`, files: new Map([[file, writeDesign(design)]]) });
    persistentState(workspace, DesignSession, file, () => new DesignSession(app, workspace, file)).useTool(
      draws ? 'draw' : 'select',
    );
    workspace.openFile(file);
    workspace.showSidebar('tracks');
  }

  /** A design has a name and a theme of its own, which stay unless the user has typed a name. */
  async function fromFile(): Promise<void> {
    const [own, chosen] = [typed.trim() || undefined, theme];
    const disk = await app.pickOne('file', 'Make a track from a .track.json or a .glb', 'Build', {
      extensions: ['json', 'glb', 'gltf'],
    });
    if (disk === undefined) return;
    const to = await buildInto(app, workspace, {
      from: { disk },
      to: { tracks },
      name: own,
      theme: /\.json$/i.test(disk) ? undefined : chosen,
    });
    if (to === undefined) return;
    workspace.openFile(findIn(workspace.names, to, DESIGN_FILE) ?? manifestIn(workspace.names, to) ?? '');
    workspace.showSidebar('tracks');
  }

  function submit(): void {
    if (nameError !== undefined) return;
    const work =
      start === 'file' ? fromFile() : fromShape(start === 'draw' ? 'loop' : start, folder, start === 'draw');
    onclose();
    void app.attempt(NOT_BUILT, () => work);
  }
</script>

<Modal
  title="New track"
  width={560}
  action={start === 'file' ? 'Choose the file…' : 'Create'}
  {onclose}
  onsubmit={submit}
>
  <input
    type="text"
    aria-label="Name"
    placeholder="Name"
    aria-invalid={nameError !== undefined}
    autocomplete="off"
    data-autofocus
    bind:value={typed}
  />
  <div class="starts" role="radiogroup" aria-label="Start from">
    {#each shapes as { shape, outline } (shape)}
      <label class="radio-card">
        <input type="radio" value={shape} bind:group={start} />
        <svg viewBox="-720 -600 1440 1200" aria-hidden="true"><polyline points={outline} /></svg>
        {SHAPES[shape].title}
      </label>
    {/each}
    <label class="radio-card">
      <input type="radio" value="draw" bind:group={start} /><Spline strokeWidth={1} /> Draw it myself
    </label>
    <label class="radio-card">
      <input type="radio" value="file" bind:group={start} /><FileUp strokeWidth={1} /> A design or a Blender file
    </label>
  </div>
  <div class="hstack">
    <span class="muted">Theme</span>
    <Switcher
      label="Theme"
      options={THEME_NAMES.map((each) => [each, THEMES[each].title] as const)}
      value={theme}
      onchange={(value: ThemeName) => (theme = value)}
    />
    <span class="spacer"></span>
    {#if nameError !== undefined}
      <span role="alert" class="error-text">The name {nameError}.</span>
    {:else if start !== 'file'}
      <span class="muted">Its folder will be {nameOf(folder)}.</span>
    {/if}
  </div>
</Modal>

<style>
  .starts {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
  }

  label {
    justify-items: center;
    gap: 4px;
    padding: 10px 4px 8px;
  }

  label :global(svg) {
    width: 84px;
    height: 64px;
    color: var(--text-muted);
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 70;
  }
</style>
