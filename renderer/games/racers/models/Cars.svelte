<script lang="ts">
  // The drivers of the source, each with a picture of the car.
  import { Car } from '@lucide/svelte';
  import { memoizeByFiles } from '../../../../core/file-snapshot';
  import type { Files } from '../../../../core/files';
  import { driversOf, loadGarage } from '../../../../core/games/racers/models/cars';
  import { ModelLoader } from '../../../../core/games/racers/models/loader';
  import { openModel } from '../../../../core/games/racers/models/scenes/open';
  import { getOrInsert } from '../../../../core/lists';
  import { parentOf } from '../../../../core/paths';
  import { watchFiles } from '../../../editors/live-file.svelte';
  import { LiveModel } from '../../../editors/live-model.svelte';
  import { MODEL_VIEW } from '../../../scene3d/commands';
  import SceneThumbnail from '../../../scene3d/SceneThumbnail.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { driverListsIn } from '../track-list';
  import { modelSessionOf } from './session';

  const [app, workspace] = [useApp(), useWorkspace()];

  /** A car is loaded again, and so drawn again, only if one of its own files has changed. */
  const openers = new Map<string, ReturnType<typeof memoizeByFiles<ReturnType<typeof openModel>>>>();

  function listCars(files: Files) {
    return driverListsIn(workspace.tree).flatMap((path) =>
      driversOf(files, loadGarage(new ModelLoader(files), parentOf(path), path)).map(({ code, name }) => {
        const open = getOrInsert(openers, `${path} ${code}`, () =>
          memoizeByFiles((all) => openModel(all, { path, item: code })),
        );
        return { path, code, name, scene: open(files).scene };
      }),
    );
  }

  const cars = new LiveModel(app, workspace, listCars, () => []);
  watchFiles(
    app,
    () => [cars],
    (thrown) => app.log(thrown),
  );

  const shown = $derived(MODEL_VIEW.of(workspace.editor)?.address);

  function open(path: string, code: string): void {
    modelSessionOf(app, workspace, path).showItem(code);
    workspace.openFile(path, { editor: 'cars' });
  }
</script>

<Panel title="Cars">
  <div class="panel-list" tabindex="-1">
    {#each cars.value ?? [] as { path, code, name, scene }, index (index)}
      <button
        type="button"
        class="list-row hstack"
        aria-current={shown?.path === path && shown.item === code}
        onclick={() => open(path, code)}
      >
        <SceneThumbnail {scene} />
        <span class="grow">
          <span class="truncate">{name}</span>
          <small class="muted truncate">{workspace.enclosingExport(path) ?? code}</small>
        </span>
      </button>
    {/each}
    {#if cars.value?.length === 0}
      <Empty icon={Car} title="No cars" text="Open LEGO.JAM, or a folder with DRIVERS.DDB in it." />
    {/if}
  </div>
</Panel>

<style>
  button {
    gap: 8px;
    width: 100%;
    padding: 2px 12px 2px 8px;
    text-align: left;
  }

  .truncate {
    display: block;
  }
</style>
