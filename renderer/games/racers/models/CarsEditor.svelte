<script lang="ts">
  // One driver's car in 3D, over a table of every driver's figures.
  import { untrack } from 'svelte';
  import { type Driver, driversOf, loadGarage } from '../../../../core/games/racers/models/cars';
  import {
    type Figure,
    FIGURES,
    menuCopiesOf,
    setFigure,
    valueOf,
  } from '../../../../core/games/racers/models/handling';
  import { ModelLoader } from '../../../../core/games/racers/models/loader';
  import { parentOf } from '../../../../core/paths';
  import { parseNumber, typedNumberError } from '../../../../core/units';
  import type { EditorProps } from '../../../editors/editor';
  import { watchFiles } from '../../../editors/live-file.svelte';
  import { LiveModel } from '../../../editors/live-model.svelte';
  import ModelView from '../../../scene3d/ModelView.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import LiveInput from '../../../ui/fields/LiveInput.svelte';
  import { modelSessionOf } from './session';

  const props: EditorProps = $props();
  const { tab, onfail } = untrack(() => props);
  const [app, workspace] = [useApp(), useWorkspace()];
  const session = modelSessionOf(app, workspace, tab.path);

  const lists = new LiveModel(
    app,
    workspace,
    (files) => {
      const garage = loadGarage(new ModelLoader(files), parentOf(tab.path), tab.path);
      return { garages: [garage, menuCopiesOf(files, garage)], drivers: driversOf(files, garage) };
    },
    () => [],
  );
  watchFiles(app, () => [lists], onfail);

  const drivers = $derived(lists.value?.drivers ?? []);
  const current = $derived(drivers.find(({ code }) => code === session.item) ?? drivers[0]);

  function set(driver: Driver, figure: Figure, text: string): void {
    const value = parseNumber(text);
    if (value === undefined || value === valueOf(driver, figure)) return;
    workspace.tabs.pin(tab);
    void app.attempt('Nothing was changed', () =>
      lists.commit(setFigure(lists.value?.garages ?? [], driver, figure, value)),
    );
  }

  // A driver who was renamed or removed gives way to the first.
  $effect(() => {
    const code = current?.code;
    if (code !== undefined) untrack(() => session.showItem(code));
  });
</script>

<ModelView {tab} {onfail} {session} textEditor="tokens" />
{#if drivers.length > 0}
  <section aria-label="Handling">
    <table class="figures" aria-label="Handling">
      <thead>
        <tr>
          <th scope="col" class="name">Driver</th>
          {#each FIGURES as { title, hint } (title)}<th scope="col" title={hint}>{title}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each drivers as driver, index (index)}
          <tr class={{ current: driver === current }} onfocusin={() => session.showItem(driver.code)}>
            <th scope="row" class="name">
              <button
                type="button"
                class="truncate"
                aria-current={driver === current}
                title="{driver.code}: car {driver.records.cars?.name ?? 'missing'}, chassis {driver.records
                  .chassis?.name ?? 'missing'}"
              >
                {driver.name}
              </button>
            </th>
            {#each FIGURES as figure (figure)}
              <td>
                <LiveInput
                  aria-label="{figure.title} of {driver.name}"
                  inputmode="decimal"
                  placeholder="–"
                  data-project-history
                  value={String(Number(valueOf(driver, figure)?.toFixed(2) ?? NaN)).replace('NaN', '')}
                  disabled={!driver.records[figure.list]}
                  validate={(text: string) =>
                    typedNumberError(text, { ...figure, isWhole: figure.kind === 'int' })}
                  oncommit={(text: string) => set(driver, figure, text)}
                />
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 36%;
    overflow: auto;
    border-top: 1px solid var(--border);
    font-size: 12px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  thead th {
    position: sticky;
    top: 0;
    padding: 5px 8px;
    background: var(--surface);
    white-space: nowrap;
  }

  .name {
    max-width: 150px;
    padding-left: 12px;
    text-align: left;
  }

  button {
    width: 100%;
    text-align: left;
  }

  .current {
    background: var(--selection);
  }

  td {
    padding: 1px 2px;
  }

  td :global(input) {
    width: 100%;
    min-width: 50px;
    height: 22px;
    padding: 0 6px;
    text-align: right;
  }

  td :global(input:not(:hover, :focus, :invalid)) {
    border-color: var(--border);
    background: none;
  }
</style>
