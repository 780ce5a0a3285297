<script lang="ts">
  import { untrack } from 'svelte';
  import type { Finding } from '../../../../core/games/racers/track/finding';
  import { floorOnShow } from '../../../../core/games/racers/track/object-heights';
  import { extensionOf, parentOf } from '../../../../core/paths';
  import type { Problem } from '../../../../core/problem';
  import type { EditorProps } from '../../../editors/editor';
  import { follow } from '../../../editors/live-file.svelte';
  import { KeptMemo } from '../../../editors/memo.svelte';
  import { useApp } from '../../../state/app.svelte';
  import { outliving } from '../../../state/persistent-state.svelte';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { TRACK } from './commands';
  import Dock from './dock/Dock.svelte';
  import { OPTIONS } from './options';
  import TrackInspector from './panels/TrackInspector.svelte';
  import { Pointing } from './pointing.svelte';
  import { TrackSession } from './session';
  import TrackBar from './TrackBar.svelte';
  import TrackMap from './TrackMap.svelte';

  const { tab, onfail }: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path } = untrack(() => tab);
  const session = outliving(
    workspace,
    TrackSession,
    parentOf(path),
    () => new TrackSession(app, workspace, parentOf(path)),
  );
  const { model } = session;
  const pointing = new Pointing(session);

  let stage = $state<HTMLElement>();

  model.opened = path;
  if (extensionOf(path) === 'rrb') untrack(() => session.activate(path));
  follow(
    app,
    () => [model],
    (thrown) => onfail(thrown),
  );
  new KeptMemo(workspace, app, `${session.folder}/`, {
    get: () => $state.snapshot(session.options),
    set: (options) => (session.options = options),
    parse: (stored) => OPTIONS.parse(stored),
  });

  const problems = $derived(model.findings.map(({ problem }) => problem));
  const unreadable = $derived(
    model.value?.problems.find(({ file, severity }) => file === path && severity === 'error'),
  );

  const status = $derived.by(() => {
    const [x, y] = pointing.place ?? [];
    if (x === undefined || y === undefined) return '';
    const floor = floorOnShow(session.track.course.ground, [x, y, 0], session.camera.heights);
    const under = floor ? `  z ${floor.z.toFixed(1)}  ${floor.material.name}` : '';
    return `x ${x.toFixed(1)}  y ${y.toFixed(1)}${under}`;
  });

  const findingOf = (problem: Problem): Finding | undefined =>
    model.findings.find((each) => each.problem === problem);

  function reveal(problem: Problem): boolean {
    const finding = findingOf(problem);
    if (finding?.at) session.goTo(finding);
    return finding?.at !== undefined;
  }

  const showTokens = (): void =>
    workspace.openFile(path, { editor: 'tokens', place: { token: unreadable?.token } });

  $effect(() => {
    if (model.value && extensionOf(path) === 'rab') tab.title = model.value.title;
  });

  $effect(() => {
    const node = tab.place?.node;
    if (node === undefined || !model.value) return;
    workspace.tabs.arrived(tab);
    untrack(() => session.showPoint(node + 1));
  });

  $effect(() => {
    if (!stage) return;
    const withdraw = workspace.offerEditor(tab, {
      get status() {
        return status;
      },
      inspector,
      sessions: new Map([TRACK.offer(session)]),
      keepsInspector: true,
      here() {
        const [point] = session.points;
        return point === undefined
          ? { place: {} }
          : { path: session.route?.path, place: { node: point - 1 } };
      },
      focus: () => stage?.querySelector('canvas')?.focus(),
      undoUnfinished: () => session.undoClick(),
      problems: () => problems,
      covers: ({ file, offset }) =>
        offset !== undefined && parentOf(file) === session.folder && /\.(rrb|cpb|spb|pwb)$/i.test(file),
      reveal,
      mend: (problem) => void session.change(() => findingOf(problem)?.mend?.()),
    });
    return () => {
      withdraw();
      session.playback.pause();
    };
  });
</script>

{#snippet inspector()}
  <TrackInspector {session} />
{/snippet}

{#if model.value}
  <TrackBar {session} />
  {#if unreadable}
    <Notice severity="error" text={unreadable.message} action="Open as tokens" onaction={showTokens} />
  {/if}
  <div bind:this={stage}><TrackMap {session} {pointing} /></div>
  <Dock {session} />
{:else}
  <Empty title="Loading…" />
{/if}

<style>
  div {
    flex: 1;
    min-height: 80px;
  }
</style>
