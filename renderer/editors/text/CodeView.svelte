<script lang="ts">
  import { defaultKeymap, indentLess, insertTab } from '@codemirror/commands';
  import { highlightSelectionMatches, openSearchPanel, search, searchKeymap } from '@codemirror/search';
  import { Compartment, EditorState, type Extension } from '@codemirror/state';
  import {
    drawSelection,
    EditorView,
    highlightActiveLine,
    highlightActiveLineGutter,
    highlightSpecialChars,
    keymap,
    lineNumbers,
    tooltips,
    type ViewUpdate,
  } from '@codemirror/view';
  import { onMount, untrack } from 'svelte';
  import { refuse } from '../../../core/problem';
  import { hex, hexDigits } from '../../../core/units';
  import { useApp } from '../../state/app.svelte';
  import type { EditorHandle } from '../../state/editor-handle';
  import { useWorkspace } from '../../state/workspace.svelte';
  import type { EditorProps } from '../editor';
  import { FileStore } from './file-store';
  import { keepCursorInView } from './keep-cursor-in-view';
  import { regexCheck } from './regex-check';
  import { isReload, TextLink, type TextStore } from './text-link';
  import { theme } from './theme';

  /** Shows a character as its code, since the games' fonts have letters where Windows-1252 has none. */
  function showCode(code: number): HTMLElement {
    const title = `Character ${hex(code)}, which is kept as it is`;
    const textContent = hexDigits(code, 2);
    return Object.assign(document.createElement('span'), { className: 'cm-specialChar', textContent, title });
  }

  const wrapping = new Compartment();

  const BASICS = [
    theme,
    wrapping.of([]),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars({ render: showCode }),
    highlightSelectionMatches(),
    drawSelection(),
    keepCursorInView,
    // Tooltips inside the editor would be clipped by the panes around it.
    tooltips({ parent: document.body }),
    search({ top: true }),
    EditorState.allowMultipleSelections.of(true),
    keymap.of([...defaultKeymap, ...searchKeymap, { key: 'Tab', run: insertTab, shift: indentLess }]),
  ];

  interface Props extends EditorProps {
    /** Language support, such as highlighting and completion. */
    extensions?: Extension;
    /** Loads and saves a file that is not plain text. */
    store?: TextStore;
    extras?: Partial<EditorHandle>;
    onready?: (view: EditorView) => void;
  }

  const { tab, onfail, extensions = [], store: given, extras, onready }: Props = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path, memory } = untrack(() => tab);

  const store: TextStore = untrack(() => given) ?? new FileStore(app, path);
  const link = new TextLink(app, store);

  let parent: HTMLElement;
  let editor = $state.raw<EditorView>();
  let status = $state('');
  const revision = $derived(workspace.source.revision);

  const wraps = $derived(app.state?.settings.wrapsLines);

  function handleUpdate(update: ViewUpdate): void {
    const { state, docChanged, view } = update;
    const { head } = state.selection.main;
    const line = state.doc.lineAt(head);
    status = `Line ${line.number}, column ${head - line.from + 1}`;
    memory.textCursor = head;
    if (!docChanged || !view.hasFocus || isReload(update)) return;
    workspace.tabs.pin(tab);
    app.toasts.dismiss();
  }

  function createView(doc: string): EditorView {
    const anchor = Math.min(memory.textCursor ?? 0, doc.length);
    const label = EditorView.contentAttributes.of({
      'aria-label': `Text of ${workspace.shortPath(path)}`,
      tabindex: '0',
    });
    const listener = EditorView.updateListener.of(handleUpdate);
    const view: EditorView = new EditorView({
      parent,
      doc,
      selection: { anchor },
      scrollTo: EditorView.scrollIntoView(anchor, { y: 'center' }),
      extensions: [
        extensions,
        BASICS,
        label,
        link.extension(() => view),
        regexCheck(app, () => view),
        listener,
      ],
    });
    return view;
  }

  function goTo(): void {
    function submit(text: string): void {
      const [, line, column = 1] = /^\s*(\d+)\s*(?::\s*(\d+)\s*)?$/.exec(text) ?? [];
      const [message, remedy] = ['That is not a line number.', 'Type one such as 12.'];
      if (line === undefined) refuse({ code: 'bad-line', file: path, message, remedy });
      workspace.openFile(path, { place: { line: Number(line), column: Number(column) } });
    }
    app.dialogs.prompt({ title: 'Go to line', label: 'Line', action: 'Go', submit });
  }

  $effect(() => {
    const { line, column = 1 } = tab.place ?? {};
    if (!editor || line === undefined) return;
    const { doc } = editor.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const anchor = Math.min(from + Math.max(0, column - 1), to);
    editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    workspace.tabs.clearPlace(tab);
  });

  $effect(() => {
    editor?.dispatch({ effects: wrapping.reconfigure(wraps ? EditorView.lineWrapping : []) });
  });

  $effect(() => {
    if (editor && revision >= 0) link.reload(editor).catch(onfail);
  });

  $effect(() => {
    const view = editor;
    if (!view) return;
    const unregister = workspace.registerEditor(tab, {
      status: () => status,
      focus: () => view.focus(),
      here: () => ({ place: { line: view.state.doc.lineAt(view.state.selection.main.head).number } }),
      find: () => openSearchPanel(view),
      goTo,
      applyFix: ({ fix }) => view.dispatch(fix && 'insert' in fix ? { changes: fix } : {}),
      ...untrack(() => extras),
    });
    return () => {
      unregister();
      view.destroy();
    };
  });

  onMount(() => {
    let isMounted = true;
    function show(accept: (() => string) | undefined): void {
      if (!isMounted || !accept) return;
      editor = createView(accept());
      store.shown?.(editor.state.doc);
      onready?.(editor);
    }
    store.fetch().then(show).catch(onfail);
    return () => (isMounted = false);
  });
</script>

<div data-scope="code" bind:this={parent}></div>

<style>
  div {
    flex: 1;
    min-width: 0;
    min-height: 0;
    isolation: isolate;
  }
</style>
