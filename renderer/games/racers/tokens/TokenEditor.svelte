<script lang="ts">
  import { foldAll, unfoldAll } from '@codemirror/language';
  import { Compartment, EditorState, Prec } from '@codemirror/state';
  import type { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { missingFiles, type Reference, resolve } from '../../../../core/formats/references';
  import type { TokenReport } from '../../../../core/games/racers/tokens/document';
  import { purposeOf } from '../../../../core/games/racers/tokens/keywords';
  import { extensionOf } from '../../../../core/paths';
  import { TextPlaces } from '../../../../core/text/text-places';
  import { formatNumber } from '../../../../core/units';
  import CommandButton from '../../../commands/CommandButton.svelte';
  import DamageNotice from '../../../editors/DamageNotice.svelte';
  import type { EditorProps } from '../../../editors/editor';
  import EditorBar from '../../../editors/EditorBar.svelte';
  import FileLinks from '../../../editors/FileLinks.svelte';
  import CodeView from '../../../editors/text/CodeView.svelte';
  import { markProblems } from '../../../editors/text/language';
  import { useApp } from '../../../state/app.svelte';
  import { SourceFiles } from '../../../state/source-files';
  import { useWorkspace } from '../../../state/workspace.svelte';
  import JumpList from '../../../ui/lists/JumpList.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { assistance, parseDocument } from './assistance';
  import { discardDraft, FOLD_COMMANDS, TOKENS } from './commands';
  import { folding, linkAt, setStructure, structureExtensions } from './structure';
  import { TokenStore } from './token-store.svelte';

  const props: EditorProps = $props();
  const app = useApp();
  const workspace = useWorkspace();
  const { path } = untrack(() => props.tab);
  const store = new TokenStore(app.client, path);
  const isTextureList = extensionOf(path) === 'tdb';
  const readOnly = new Compartment();
  const extensions = [
    structureExtensions((target) => workspace.openFile(target)),
    assistance(path),
    Prec.low(folding),
    readOnly.of([]),
  ];

  let view = $state.raw<EditorView>();

  const report = $derived(store.latest?.report);
  const links = $derived(
    (report?.links ?? []).flatMap((link) => {
      const target = resolve(workspace.names, link);
      return target === undefined ? [] : { ...link, target };
    }),
  );
  /** A texture list's links, once it is known which of its pictures the game opens. */
  let checked = $state.raw<{ report: TokenReport; links: readonly Reference[] }>();
  const needed = $derived(isTextureList ? (checked?.report === report ? checked?.links : []) : report?.links);
  const missing = $derived(missingFiles(path, workspace.names, needed ?? []));
  const problems = $derived([...(report?.problems ?? []), ...missing]);
  const headings = $derived(
    (report?.headings ?? []).map(({ title, line, isSection, count }) => ({
      label: title,
      detail: count === undefined ? undefined : formatNumber(count),
      isNested: !isSection,
      run: () => workspace.openFile(path, { place: { line } }),
    })),
  );

  function goToDefinition(): void {
    const link = view && linkAt(view.state, view.state.selection.main.head);
    if (link) workspace.openFile(link.target);
    else app.toasts.show({ text: 'Put the cursor on an underlined file name first.' });
  }

  function keepReadable(): void {
    const doc = view?.state.doc;
    if (!doc) return;
    const save = () => store.save(doc, crypto.randomUUID());
    void app.attempt('Nothing was changed', () => app.client.queue.run(save));
  }

  const session = TOKENS.offer({
    path,
    get isDraft() {
      return report?.isDraft === true;
    },
    get isDamaged() {
      return store.damage !== undefined;
    },
    foldAll: () => view && foldAll(view),
    unfoldAll: () => view && unfoldAll(view),
    keepReadable,
  });

  async function checkLinks(current: TokenReport, files: SourceFiles): Promise<void> {
    const { withoutLoadedTextures } = await import('../../../../core/games/racers/models/checks/names');
    const found = await files.run((all) => withoutLoadedTextures(all, path, current.links));
    if (current === report) checked = { report: current, links: found };
  }

  $effect(() => {
    if (report && isTextureList) void checkLinks(report, new SourceFiles(app.client, workspace.tree));
  });

  $effect(() => {
    // These are read before the early return, so that the effect always depends on them.
    const current = { problems, links };
    if (!view || !report || store.latest?.doc !== view.state.doc) return;
    view.dispatch(markProblems(view.state, current.problems), {
      effects: setStructure.of({ ...report, links: current.links }),
    });
  });

  $effect(() => {
    view?.dispatch({ effects: readOnly.reconfigure(EditorState.readOnly.of(store.damage !== undefined)) });
  });

  $effect(() => {
    const token = props.tab.place?.token;
    if (!view || token === undefined) return;
    const { text, tokens } = parseDocument(view.state.doc);
    const place = new TextPlaces(text).at(tokens.place(Math.min(token, tokens.length - 1)));
    untrack(() => workspace.openFile(path, { place }));
  });
</script>

{#snippet inspector()}
  <JumpList title="Outline" items={headings} />
  <FileLinks
    title="Refers to"
    files={[...new Set(links.map(({ target }) => target))].map((file) => ({ file }))}
  />
{/snippet}

<EditorBar {path} summary={purposeOf(path)}>
  {#each FOLD_COMMANDS as command (command.id)}<CommandButton {command} />{/each}
</EditorBar>
<DamageNotice {path} damage={store.damage} onkeep={keepReadable} />
<CodeView
  {...props}
  {store}
  {extensions}
  onready={(created: EditorView) => (view = created)}
  extras={{ inspector, sessions: new Map([session]), goToDefinition, problems: () => problems }}
/>
<!-- This notice is below the text, so that the lines do not jump when it appears or disappears. -->
{#if report?.isDraft}
  {const first = $derived(report.problems[0])}
  <Notice
    severity="warning"
    text="Kept as a draft, which is never applied. Line {first?.line}: {first?.message}"
  >
    <CommandButton command={discardDraft} look="small" />
  </Notice>
{/if}
