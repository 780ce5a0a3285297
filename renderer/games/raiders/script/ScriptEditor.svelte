<script lang="ts">
  import { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { onDestroy, untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { readProgram } from '../../../../core/games/raiders/nerp/bytecode';
  import { END_OF_TICK } from '../../../../core/games/raiders/nerp/debug/trace';
  import { decompile } from '../../../../core/games/raiders/nerp/decompile';
  import { isBytecode } from '../../../../core/games/raiders/nerp/names';
  import { firstOwnLine } from '../../../../core/games/raiders/nerp/outline';
  import { placeOf } from '../../../../core/games/raiders/nerp/source-map';
  import type { EditorProps } from '../../../editors/editor';
  import { StoredMemo } from '../../../editors/memo.svelte';
  import CodeView from '../../../editors/text/CodeView.svelte';
  import { FileStore } from '../../../editors/text/file-store';
  import { markProblems } from '../../../editors/text/language';
  import { TRANSPORT } from '../../../editors/transport';
  import { useApp } from '../../../state/app.svelte';
  import { JobRunner } from '../../../state/job-runner.svelte';
  import { SourceFiles } from '../../../state/source-files';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { DEBUG } from '../debug/commands';
  import DebugBar from '../debug/DebugBar.svelte';
  import DebugPanel from '../debug/DebugPanel.svelte';
  import { scenarioToDebug } from '../debug/handover';
  import { MEMO } from '../debug/memo';
  import { DEBUG_PANEL } from '../debug/panel-commands';
  import { PanelSession } from '../debug/panel-session.svelte';
  import { ScenarioActions } from '../debug/scenario-actions';
  import ScenarioNotices from '../debug/ScenarioNotices.svelte';
  import { DebugSession } from '../debug/session.svelte';
  import { ScriptModel } from '../script-model.svelte';
  import { SOLVER } from '../debug/solver-commands';
  import { usePlayChecks } from './play-checks';
  import { SolverSession } from '../debug/solver-session.svelte';
  import { assistance, definitionAt } from './assistance';
  import { blankRunFolding, foldBlankRuns } from './blank-runs';
  import { breakpointGutter, showBreakpoints } from './breakpoint-gutter';
  import BytecodeNotice from './BytecodeNotice.svelte';
  import BytecodePane from './BytecodePane.svelte';
  import { highlighting } from './highlighting';
  import { lineMarks, showMarks } from './line-marks';
  import { lightLines, pointerMarks } from './pointer-marks';
  import ScriptInspector from './ScriptInspector.svelte';

  const props: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const tab = untrack(() => props.tab);
  const { path, memory } = tab;
  let phase: 'loading' | 'starting' | 'ready' = 'loading';
  let isFirstVisit = memory.textCursor === undefined;
  const model = new ScriptModel(path, (each) => workspace.marks.changes.has(each));
  const session = new DebugSession(model, app.toasts, new JobRunner(app.client));

  session.showsMap = memory.showsMap === 1;
  let view = $state.raw<EditorView>();
  let text = $state<string>();
  const memo = new StoredMemo(workspace, app, path, {
    get: () => session.memo,
    set: (stored) => (session.memo = stored),
    parse: (stored) => MEMO.parse(stored),
  });

  const actions = new ScenarioActions(app, workspace, session, memo, path);

  const solver = new SolverSession(model, session, actions, new JobRunner(app.client));
  const panel = new PanelSession(app, workspace, path, session, actions, solver);
  const sessions = new SvelteMap([
    DEBUG.offer(session),
    DEBUG_PANEL.offer(panel),
    SOLVER.offer(solver),
    TRANSPORT.offer(() => session.playable),
  ]);
  const problemsOf = usePlayChecks(model);

  const source = $derived(new SourceFiles(app.client, workspace.tree));
  const isPending = $derived(workspace.marks.changes.get(path)?.pending ?? false);
  /** Decorations are placed by offset, so they need an analysis of exactly the visible text. */
  const current = $derived(model.analysis?.text === text ? model.analysis : undefined);
  const moment = $derived(session.shownBy === session.engine ? session.moment : undefined);
  const level = $derived(model.analysis?.level);
  const pausedLine = $derived(session.isRunning ? undefined : session.moment?.line);

  const extensions = [
    highlighting,
    lineMarks,
    pointerMarks((line) => model.hoverLine(line)),
    blankRunFolding,
    assistance(() => model.analysis),
    breakpointGutter({
      toggle: (line) => session.toggleBreakpoint(line),
      moved: (lines) => memo.preview(() => session.moveBreakpoints(lines)),
    }),
    EditorState.languageData.of(() => [{ commentTokens: { line: '//' } }]),
    EditorView.updateListener.of(({ state, docChanged }) => {
      if (docChanged) text = state.doc.toString();
      session.cursorLine = state.doc.lineAt(state.selection.main.head).number;
    }),
  ];

  const decompileBytes = (bytes: Uint8Array): string => decompile(readProgram(bytes));

  function attach(created: EditorView): void {
    view = created;
    text = created.state.doc.toString();
    foldBlankRuns(created);
  }

  function goToDefinition(): void {
    const origin = view && current && definitionAt(view.state, current);
    if (origin) workspace.openFile(origin.source.name, { place: placeOf(origin) });
    else app.toasts.show({ text: 'Put the cursor on a label or a macro first.' });
  }

  $effect(() => {
    if (text !== undefined) model.analyse(text, source, isPending).catch(props.onfail);
  });

  $effect(() => void app.attempt('The script could not be replayed', () => session.replay()));

  $effect(() => {
    const own = current && problemsOf(current).filter(({ file }) => file === path);
    if (own) view?.dispatch(markProblems(view.state, own));
  });

  $effect(() => {
    if (view && current) showMarks(view, current, model.lines, moment);
  });

  $effect(() => {
    if (view) showBreakpoints(view, session.memo.lines, model.lines);
  });

  $effect(() => {
    const lit = model.pointerUses.filter(({ pointer }) => model.hoveredPointers.includes(pointer));
    if (view)
      lightLines(
        view,
        lit.flatMap(({ line }) => line ?? []),
      );
  });

  $effect(() => {
    const line = pausedLine;
    if (line === undefined || !view || line > view.state.doc.lines) return;
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.doc.line(line).from, { yMargin: 60 }) });
  });

  // Open at the script's own code, unless the user has already moved the cursor.
  $effect(() => {
    if (!isFirstVisit || !view || !current) return;
    isFirstVisit = false;
    const line = view.state.selection.main.head === 0 ? firstOwnLine(current.script) : undefined;
    if (line === undefined) return;
    const anchor = view.state.doc.line(line).from;
    const effects = EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 48 });
    view.dispatch({ selection: { anchor }, effects });
  });

  /** Loads the scenario that the tab was opened for, or goes back to where the debugger stood when the tab was left. */
  async function start(): Promise<void> {
    const scenario = scenarioToDebug.get(tab);
    scenarioToDebug.delete(tab);
    const { tick, step = END_OF_TICK, furthest = 1, speed = session.speed } = memory;
    session.speed = speed;
    if (scenario !== undefined) {
      await actions.load(scenario);
      await session.step('over');
    } else if (tick !== undefined) {
      session.furthest = furthest;
      await session.seek({ tick, step });
    }
  }

  $effect(() => {
    if (phase !== 'loading' || !memo.isLoaded || !model.analysis) return;
    if (!session.engine && !scenarioToDebug.has(tab)) return;
    phase = 'starting';
    untrack(() => void app.attempt('The debugger could not start', start).then(() => (phase = 'ready')));
  });

  onDestroy(() => {
    const { moment: last, furthest, speed } = session;
    // If the tab is left before the saved tick has been restored, keep the saved position.
    if (last ?? phase === 'ready')
      Object.assign(memory, { tick: last?.tick, step: last?.step, furthest, speed });
    memory.showsMap = Number(session.showsMap);
    session.pause();
    solver.close();
  });
</script>

{#snippet inspector()}
  <ScriptInspector {model} {sessions} {session} />
{/snippet}

{#if isBytecode(path) && model.analysis}
  <BytecodeNotice {sessions} analysis={model.analysis} />
{/if}
{#each level?.warnings ?? [] as { message, remedy } (message)}
  <Notice severity="warning" text="{message} {remedy}" />
{/each}
<DebugBar {session} />
<div class="code">
  <CodeView
    {...props}
    {extensions}
    store={new FileStore(app, path, isBytecode(path) ? decompileBytes : undefined)}
    onready={attach}
    extras={{
      inspector,
      goToDefinition,
      sessions,
      problems: () => problemsOf(model.analysis),
    }}
  />
  {#if app.state?.settings.showsBytecode}
    <BytecodePane {model} cursorLine={session.cursorLine} next={moment?.index} />
  {/if}
  {#if session.showsMap && level?.hasMap}
    <div class="map">
      {#await import('./LevelMap.svelte') then { default: LevelMap }}<LevelMap
          {level}
          {sessions}
          {model}
          debugging={session}
        />{/await}
    </div>
  {/if}
</div>
{#if panel.isShown}
  {#if !solver.isLoaded}<ScenarioNotices {session} {actions} />{/if}
  <DebugPanel {panel} {solver} />
{/if}

<style>
  .code {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .map {
    display: flex;
    flex: 0 0 45%;
    flex-direction: column;
    min-width: 0;
    margin-top: -1px;
    border-left: 1px solid var(--border);
  }
</style>
