<script lang="ts">
  import { unfoldAll } from '@codemirror/language';
  import { type EditorState, Prec, type Text } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { flushSync, onDestroy, untrack } from 'svelte';
  import { type ConfigFile, configFrom, placeIn } from '../../../../core/games/raiders/config';
  import { levelAround, linksIn } from '../../../../core/games/raiders/config-language/links';
  import { outlineOf } from '../../../../core/games/raiders/config-language/outline';
  import { blocksAround, bracesOf, pathOf } from '../../../../core/games/raiders/config-language/places';
  import { asGameText } from '../../../../core/games/raiders/config-language/saved-form';
  import { type Surroundings, surroundingsOf } from '../../../../core/games/raiders/config-language/scope';
  import type { Problem } from '../../../../core/problem';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import { edit } from '../../../commands/edit';
  import type { EditorProps } from '../../../editors/editor';
  import EditorBar from '../../../editors/EditorBar.svelte';
  import CodeView from '../../../editors/text/CodeView.svelte';
  import { FileStore, textOf } from '../../../editors/text/file-store';
  import { markProblems } from '../../../editors/text/language';
  import { foldMarkers, followLinks } from '../../../editors/text/structure';
  import type { TextStore } from '../../../editors/text/text-link';
  import { useApp } from '../../../state/app.svelte';
  import { SourceFiles } from '../../../state/source-files';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import JumpList from '../../../ui/lists/JumpList.svelte';
  import { assistance } from './assistance';
  import { CONFIG, FOLD_COMMANDS, openLevel } from './commands';
  import { highlighting } from './highlighting';
  import { runLiveChecks } from './live-checks';
  import {
    foldSections,
    linkAt,
    parsedOffset,
    setStructure,
    structure,
    structureExtensions,
  } from './structure';

  /** The pause in typing after which the text is parsed again. Half a line is out of step until it is finished. */
  const PARSE_DELAY_MS = 300;

  const props: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path } = untrack(() => props.tab);

  let view = $state.raw<EditorView>();
  let parsed = $state.raw<{ doc: Text; config: ConfigFile }>();
  let checked = $state.raw<{ doc: Text; problems: readonly Problem[] }>();
  let surroundings = $state.raw<Surroundings>();
  /** As an offset in the parsed text. */
  let cursor = $state(0);
  let timer: ReturnType<typeof setTimeout> | undefined;

  // An undo may change only the encoding, and then the text does not change.
  const file = new FileStore(app, path);
  const store: TextStore = Object.assign(file, { shown: parse });

  const source = $derived(new SourceFiles(app.client, workspace.tree));
  const scope = $derived(parsed && { files: workspace.names, ...surroundings, config: parsed.config });
  const blocks = $derived(parsed ? blocksAround(parsed.config, cursor) : []);
  /** Changes only when the cursor enters another block, so the outline is not made again at each key. */
  const blockAt = $derived(blocks.at(-1)?.keyAt ?? -1);
  const level = $derived(scope && levelAround(scope, blockAt));
  const headings = $derived(
    (parsed ? outlineOf(parsed.config, blockAt) : []).map(({ title, at, ...rest }) => ({
      ...rest,
      label: title,
      run: () => parsed && goToOffset(parsed.config, at),
    })),
  );

  const isEdited = (other: string): boolean =>
    untrack(() => workspace.marks.changes.get(other)?.pending ?? false);

  function parse(doc: Text): void {
    clearTimeout(timer);
    parsed = { doc, config: configFrom(path, textOf(doc)) };
    cursor = view?.state.selection.main.head ?? 0;
  }

  function goToOffset(config: ConfigFile, offset: number): void {
    const { line, column } = placeIn(config, offset);
    workspace.openFile(config.path, { place: { line, column } });
  }

  function follow(state: EditorState, position: number): boolean {
    const [link, config] = [linkAt(state, position), state.field(structure).scope?.config];
    if (!link || !config) return false;
    // Which copy of a file counts may depend on contents that have not been fetched yet.
    void app.attempt('The link could not be followed', async () => {
      const [{ target } = link] = await source.run((files) =>
        linksIn({ ...surroundingsOf(files, path, isEdited), config }, link.from, link.from),
      );
      if ('path' in target) workspace.openFile(target.path);
      else goToOffset(target.config, target.property.keyAt);
    });
    return true;
  }

  function goToDefinition(): void {
    if (view && view.state.doc !== parsed?.doc) {
      parse(view.state.doc);
      flushSync();
    }
    if (!view || !follow(view.state, view.state.selection.main.head))
      app.toasts.show({ text: 'Put the cursor on an underlined name first.' });
  }

  function convert(): void {
    const bytes = asGameText(file.bytes ?? new Uint8Array());
    if (typeof bytes === 'string')
      app.toasts.show({ text: `The game's text cannot hold "${bytes}". Remove that first.` });
    else
      void app.attempt('Nothing was changed', () =>
        edit(app, { kind: 'put', label: 'Convert to 8-bit text', files: [{ path, bytes }] }),
      );
  }

  function applyFix({ fix }: Problem): void {
    if (!fix || !('insert' in fix)) convert();
    // The offsets of a fix fit only the text that was checked.
    else if (view?.state.doc === checked?.doc)
      view?.dispatch({ changes: fix, selection: { anchor: fix.from }, scrollIntoView: true });
  }

  const extensions = [
    highlighting,
    structureExtensions,
    Prec.low(foldMarkers(structure)),
    followLinks(follow),
    assistance,
    EditorView.updateListener.of(({ state, docChanged, selectionSet }) => {
      if (selectionSet && !docChanged) cursor = parsedOffset(state, state.selection.main.head);
      if (!docChanged) return;
      clearTimeout(timer);
      timer = setTimeout(() => parse(state.doc), PARSE_DELAY_MS);
    }),
  ];

  const sessions = new Map([
    CONFIG.offer({
      get levelMap() {
        return level?.map;
      },
      foldAll: () => view && foldSections(view),
      unfoldAll: () => view && unfoldAll(view),
    }),
  ]);

  function attach(created: EditorView): void {
    view = created;
    cursor = created.state.selection.main.head;
  }

  $effect(() => {
    const requested = source;
    requested
      .run((files) => surroundingsOf(files, path, isEdited))
      .then((found) => requested === source && (surroundings = found))
      .catch(props.onfail);
  });

  $effect(() => {
    if (scope && view && view.state.doc === parsed?.doc)
      view.dispatch({ effects: setStructure.of({ scope, blocks: bracesOf(scope.config) }) });
  });

  $effect(() => {
    if (!parsed) return;
    const { doc, config } = parsed;
    const edited = {
      config,
      file,
      source,
      tree: workspace.tree,
      isEdited,
      isCurrent: () => view?.state.doc === doc,
    };
    return runLiveChecks(app, edited, (problems) => (checked = { doc, problems }));
  });

  $effect(() => {
    const own = checked?.problems.filter((problem) => problem.file === path);
    if (own && view && view.state.doc === checked?.doc) view.dispatch(markProblems(view.state, own));
  });

  onDestroy(() => clearTimeout(timer));
</script>

{#snippet inspector()}
  <JumpList title="Outline" items={headings} isTall />
{/snippet}

<EditorBar {path} summary={pathOf(blocks).slice(0, 8).join(' › ')}>
  {#each FOLD_COMMANDS as command (command.id)}<CommandButton {command} />{/each}

  {#snippet actions()}
    {#if level}
      <CommandButton
        command={openLevel}
        look="quiet small"
        hint={level.map ?? `The SurfaceMap file of ${level.name} is not here`}
      />
    {/if}
  {/snippet}
</EditorBar>
<CodeView
  {...props}
  {store}
  {extensions}
  onready={attach}
  extras={{ inspector, sessions, goToDefinition, applyFix, problems: () => checked?.problems ?? [] }}
/>
