<script lang="ts">
  import { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { onDestroy, untrack } from 'svelte';
  import { readProgram } from '../../../core/nerp/bytecode';
  import { END_OF_TICK } from '../../../core/nerp/debug/trace';
  import { decompile } from '../../../core/nerp/decompile';
  import { isBytecode } from '../../../core/nerp/names';
  import { placeOf } from '../../../core/nerp/source-map';
  import { toggleBytecode } from '../../commands/script';
  import CommandButton from '../../shell/CommandButton.svelte';
  import { useApp } from '../../state/app.svelte';
  import { SourceFiles } from '../../state/source-files';
  import { useWorkspace } from '../../state/workspace.svelte';
  import Toolbar from '../../ui/Toolbar.svelte';
  import type { EditorProps } from '../editors';
  import { KeptMemo } from '../memo.svelte';
  import CodeView from '../text/CodeView.svelte';
  import { FileStore } from '../text/file-store';
  import { markProblems } from '../text/language';
  import { assistance, definitionAt } from './assistance';
  import { breakpointGutter, showBreakpoints } from './breakpoint-gutter';
  import BytecodeNotice from './BytecodeNotice.svelte';
  import BytecodePane from './BytecodePane.svelte';
  import DebugBar from './debug/DebugBar.svelte';
  import DebugPanel from './debug/DebugPanel.svelte';
  import { MEMO } from './debug/memo';
  import { DebugSession } from './debug/session.svelte';
  import { highlighting } from './highlighting';
  import { lineMarks, showMarks } from './line-marks';
  import { ScriptModel } from './script-model.svelte';
  import ScriptInspector from './ScriptInspector.svelte';

  const props: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path, memory } = untrack(() => props.tab);
  const model = new ScriptModel(path);
  const session = new DebugSession(model);

  let view = $state.raw<EditorView>();
  let text = $state<string>();
  const memo = new KeptMemo(workspace, app, path, {
    get: () => session.memo,
    set: (stored) => (session.memo = stored),
    parse: (stored) => MEMO.parse(stored),
  });

  const source = $derived(new SourceFiles(app.client, workspace.tree));
  const isPending = $derived(workspace.marks.changes.get(path)?.pending ?? false);
  /** Marks are placed by offsets, so they are drawn only from an analysis of the very text on show. */
  const current = $derived(model.analysis?.text === text ? model.analysis : undefined);
  const moment = $derived(session.shownBy === session.engine ? session.moment : undefined);
  const pausedLine = $derived(session.isRunning ? undefined : session.moment?.line);

  const extensions = [
    highlighting,
    lineMarks,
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

  const decompiled = (bytes: Uint8Array): string => decompile(readProgram(bytes));

  function attach(created: EditorView): void {
    view = created;
    text = created.state.doc.toString();
  }

  function goToDefinition(): void {
    const origin = view && current && definitionAt(view.state, current);
    if (origin) workspace.openFile(origin.source.name, { place: placeOf(origin) });
    else app.toasts.show({ text: 'Put the cursor on a label or a macro first.' });
  }

  $effect(() => {
    if (text !== undefined) model.analyse(text, source, isPending).catch(props.onfail);
  });

  $effect(() => void session.replay());

  $effect(() => {
    const own = current?.problems.filter(({ file }) => file === path);
    if (own) view?.dispatch(markProblems(view.state, own));
  });

  $effect(() => {
    if (view && current) showMarks(view, current, model.lines, moment);
  });

  $effect(() => {
    if (view) showBreakpoints(view, session.memo.lines, model.lines);
  });

  $effect(() => {
    const line = pausedLine;
    if (line === undefined || !view || line > view.state.doc.lines) return;
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.doc.line(line).from, { yMargin: 60 }) });
  });

  // A visit to another tab comes back to the same tick.
  $effect(() => {
    const tick = memory.tick;
    if (!memo.isLoaded || !session.engine || tick === undefined) return;
    memory.tick = undefined;
    untrack(() => void session.seek({ tick, step: memory.step ?? END_OF_TICK }));
  });

  onDestroy(() => {
    [memory.tick, memory.step] = [session.moment?.tick, session.moment?.step];
    session.pause();
  });
</script>

{#snippet inspector()}
  <ScriptInspector {model} {session} />
{/snippet}

{#if isBytecode(path) && model.analysis}
  <BytecodeNotice analysis={model.analysis} />
{/if}
<Toolbar label="Debug">
  <DebugBar {session} />
  <CommandButton command={toggleBytecode} />
</Toolbar>
<div class="code">
  <CodeView
    {...props}
    {extensions}
    store={new FileStore(app, path, isBytecode(path) ? decompiled : undefined)}
    onready={attach}
    extras={{ inspector, goToDefinition, debug: session, problems: () => model.analysis?.problems ?? [] }}
  />
  {#if app.state?.settings.showsBytecode}
    <BytecodePane {model} cursorLine={session.cursorLine} next={moment?.index} />
  {/if}
</div>
{#if session.moment ?? session.scenario.problems.length > 0}
  <DebugPanel {session} {model} {memo} />
{/if}

<style>
  .code {
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
