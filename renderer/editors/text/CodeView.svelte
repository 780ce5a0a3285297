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
  import { type EditorHandle, useWorkspace } from '../../state/workspace.svelte';
  import type { EditorProps } from '../editors';
  import { TextLink } from './text-link';
  import { theme } from './theme';

  /** The games' fonts put letters where Latin-1 has none, so the code is all that can be shown. */
  function showCode(code: number): HTMLElement {
    const title = `Character ${hex(code)}, which is kept as it is`;
    return Object.assign(document.createElement('span'), {
      className: 'cm-specialChar',
      textContent: hexDigits(code, 2),
      title,
    });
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
    // Inside the editor, they would be cut off by the panes around it.
    tooltips({ parent: document.body }),
    search({ top: true }),
    EditorState.allowMultipleSelections.of(true),
    keymap.of([...defaultKeymap, ...searchKeymap, { key: 'Tab', run: insertTab, shift: indentLess }]),
  ];

  interface Props extends EditorProps {
    /** What a language adds. */
    extensions?: Extension;
    /** Shows a file that is not text as such. It is then read-only. */
    render?: (bytes: Uint8Array) => string;
    extras?: Partial<EditorHandle>;
    onready?: (view: EditorView) => void;
  }

  const { tab, onfail, extensions = [], render, extras, onready }: Props = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path, memory } = untrack(() => tab);

  let parent: HTMLElement;
  let editing = $state.raw<{ link: TextLink; view: EditorView }>();
  let status = $state('');
  const revision = $derived(workspace.source.revision);

  const wraps = $derived(app.state?.settings.wrapsLines);

  function follow({ state, docChanged, view }: ViewUpdate): void {
    const { head } = state.selection.main;
    const line = state.doc.lineAt(head);
    status = `Line ${line.number}, column ${head - line.from + 1}`;
    memory.textCursor = head;
    if (!docChanged || !view.hasFocus) return;
    workspace.tabs.pin(tab);
    app.toasts.dismiss();
  }

  function createView(link: TextLink): EditorView {
    const doc = link.file.text;
    const anchor = Math.min(memory.textCursor ?? 0, doc.length);
    const label = EditorView.contentAttributes.of({ 'aria-label': `Text of ${workspace.shortPath(path)}` });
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
        EditorView.updateListener.of(follow),
      ],
    });
    return view;
  }

  function goTo(): void {
    function submit(text: string): void {
      const [, line, column = 1] = /^\s*(\d+)\s*(?::\s*(\d+)\s*)?$/.exec(text) ?? [];
      if (line === undefined)
        refuse({
          code: 'bad-line',
          file: path,
          message: 'That is not a line number.',
          remedy: 'Type one such as 12.',
        });
      workspace.openFile(path, { place: { line: Number(line), column: Number(column) } });
    }
    app.dialogs.show({
      kind: 'prompt',
      prompt: { title: 'Go to line', label: 'Line', action: 'Go', submit },
    });
  }

  $effect(() => {
    const { line, column = 1 } = tab.place ?? {};
    if (!editing || line === undefined) return;
    const { doc } = editing.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const anchor = Math.min(from + Math.max(0, column - 1), to);
    editing.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    workspace.tabs.arrived(tab);
  });

  $effect(() => {
    editing?.view.dispatch({ effects: wrapping.reconfigure(wraps ? EditorView.lineWrapping : []) });
  });

  $effect(() => {
    if (revision >= 0) editing?.link.reload(editing.view).catch(onfail);
  });

  $effect(() => {
    if (!editing) return;
    const { view } = editing;
    const withdraw = workspace.offerEditor(tab, {
      get status() {
        return status;
      },
      focus: () => view.focus(),
      find: () => openSearchPanel(view),
      goTo,
      mend: ({ from, to, insert }) => view.dispatch({ changes: { from, to, insert } }),
      ...untrack(() => extras),
    });
    return () => {
      withdraw();
      view.destroy();
    };
  });

  onMount(() => {
    let isMounted = true;
    TextLink.open(app, path, render).then((link) => {
      if (!isMounted) return;
      editing = { link, view: createView(link) };
      onready?.(editing.view);
    }, onfail);
    return () => (isMounted = false);
  });
</script>

<div bind:this={parent}></div>

<style>
  div {
    flex: 1;
    min-width: 0;
    min-height: 0;
    isolation: isolate;
  }
</style>
