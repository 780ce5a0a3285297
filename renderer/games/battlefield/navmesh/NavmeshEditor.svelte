<script lang="ts">
  import { untrack } from 'svelte';
  import { UNTRIED } from '../../../../core/games/battlefield/build/build';
  import { levelAround } from '../../../../core/games/battlefield/level/folders';
  import { spotsAt } from '../../../../core/games/battlefield/map/picking';
  import { MATERIAL_TITLES } from '../../../../core/games/battlefield/mesh/mesh';
  import { nameOf } from '../../../../core/paths';
  import type { Problem } from '../../../../core/problem';
  import type { EditorProps } from '../../../editors/editor';
  import { follow } from '../../../editors/live-file.svelte';
  import { KeptMemo } from '../../../editors/memo.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { outliving } from '../../../state/persistent-state.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { NAVMESH } from './commands';
  import NavmeshBar from './NavmeshBar.svelte';
  import NavmeshMap from './NavmeshMap.svelte';
  import { OPTIONS } from './options';
  import NavmeshInspector from './panels/NavmeshInspector.svelte';
  import { MeshPointing } from './pointing.svelte';
  import { NavmeshSession } from './session';

  const { tab, onfail }: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path } = untrack(() => tab);
  const home = `${levelAround(workspace.names, path) ?? path}/`;
  const session = outliving(workspace, NavmeshSession, home, () => new NavmeshSession(app, workspace));
  const { model } = session;
  const pointing = new MeshPointing(session);

  let stage = $state<HTMLElement>();

  model.opened = path;
  follow(
    app,
    () => [model],
    (thrown) => onfail(thrown),
  );
  new KeptMemo(workspace, app, home, {
    get: () => $state.snapshot(session.options),
    set: (options) => (session.options = options),
    parse: (stored) => OPTIONS.parse(stored),
  });

  const problems = $derived(model.findings.map(({ problem }) => problem));
  const [missing] = $derived(model.value?.problems ?? []);
  const isRebuilt = $derived(
    model.value?.navmesh?.value.kind === 'qtr' &&
      workspace.pending.some((change) => change.path === model.value?.navmesh?.path),
  );

  const status = $derived.by(() => {
    const { place } = pointing;
    if (!place) return '';
    const [top] = session.file ? spotsAt(session.file, place, session.camera) : [];
    const under =
      top &&
      `  y ${top.point[1].toFixed(1)}  face ${top.face}, ${MATERIAL_TITLES[session.file?.mesh.material(top.face) ?? 0]?.toLowerCase() ?? 'unknown'}`;
    return `x ${place[0].toFixed(1)}  z ${place[1].toFixed(1)}${under ?? ''}`;
  });

  const findingOf = (problem: Problem) => model.findings.find((each) => each.problem === problem);

  function reveal(problem: Problem): boolean {
    const finding = findingOf(problem);
    if (finding?.places.length) session.goTo(finding);
    return Boolean(finding?.places.length);
  }

  function mend(problem: Problem): void {
    const { fix } = findingOf(problem) ?? {};
    if (typeof fix === 'string') void app.attempt('Nothing was changed', () => session.actions.repair(fix));
    else if (fix) void session.actions.change(`${problem.fix?.label ?? ''}:`, fix);
  }

  $effect(() => {
    const face = tab.place?.face;
    if (face === undefined || model.value?.navmesh?.path !== path) return;
    workspace.tabs.arrived(tab);
    untrack(() => session.showFace(face));
  });

  $effect(() => {
    if (!stage) return;
    return workspace.offerEditor(tab, {
      get status() {
        return status;
      },
      inspector,
      sessions: new Map([NAVMESH.offer(session)]),
      keepsInspector: true,
      showsFacts: true,
      here: () => ({ path: model.value?.navmesh?.path, place: { face: session.selection.faces?.[0] } }),
      focus: () => stage?.querySelector('canvas')?.focus(),
      problems: () => problems,
      covers: ({ file }) => file === model.value?.navmesh?.path,
      reveal,
      mend,
    });
  });
</script>

{#snippet inspector()}
  <NavmeshInspector {session} />
{/snippet}

{#if model.value}
  <NavmeshBar {session} />
  {#if missing}
    <Notice
      severity={missing.severity}
      text="{missing.code === 'no-navmesh' ? '' : `${nameOf(missing.file)}: `}{missing.message}"
    />
  {/if}
  <div bind:this={stage}><NavmeshMap {session} {pointing} /></div>
  {#if isRebuilt}
    <Notice text="The tree, clusters and costs are rebuilt with each edit. {UNTRIED}" />
  {/if}
{:else}
  <Empty title="Loading…" />
{/if}

<style>
  div {
    flex: 1;
    min-height: 80px;
  }
</style>
