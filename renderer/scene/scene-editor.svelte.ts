import { onDestroy, type Snippet, untrack } from 'svelte';
import { type Layer, noteMarks, problemMarks } from '../../core/drawing/drawing';
import type { Problem } from '../../core/problem';
import type { EditorProps } from '../editors/editor';
import { watchFiles } from '../editors/live-file.svelte';
import { StoredMemo } from '../editors/memo.svelte';
import type { EditorHandle } from '../state/editor-handle';
import { SCENE } from './commands';
import type { EditedScene, SceneProblem } from './edited-scene.svelte';
import type { Hovered } from './tool';
import { keyTarget } from '../commands/editor-keys';

/** The id of the layer of note markers, which every edited map has. */
export const NOTES_LAYER = 'notes';

/** The markers of problems and notes, for `SceneView`. */
export interface SceneOverlays {
  readonly overlays: readonly Layer[];
  readonly markers: readonly Hovered[];
}

interface EditorExtras extends Pick<EditorHandle, 'showsFacts' | 'subject' | 'undoUnfinished'> {
  readonly inspector: Snippet;
  readonly sessions: Iterable<ReturnType<typeof SCENE.offer>>;
}

/**
 * Makes a map the editor of a tab, for as long as the calling component lives: it watches the files, stores its options,
 * and gives the shell its status, problems and commands.
 */
export function useSceneEditor<Value, Issue extends SceneProblem>(
  { tab, onfail }: EditorProps,
  session: EditedScene<Value, Issue>,
  extras: EditorExtras,
): SceneOverlays {
  const { app, workspace, model, optionsSchema } = session;
  model.activePath = tab.path;
  watchFiles(app, () => [model], onfail);
  const memo = new StoredMemo(workspace, app, `${session.folder}/`, {
    get: () => $state.snapshot(session.options),
    set: (options) => (session.options = options),
    parse: (stored) => optionsSchema.parse(stored),
  });
  session.memos = [...session.memos, memo];
  // The session outlives the editor, and would keep all of it in memory.
  onDestroy(() => (session.memos = session.memos.filter((each) => each !== memo)));

  const isLoaded = $derived(model.value !== undefined);
  const problems = $derived(session.issues.map(({ problem }) => problem));
  const issueFor = (problem: Problem): Issue | undefined =>
    session.issues.find((each) => each.problem === problem);

  const problemLayer = $derived(
    problemMarks(
      session.issues
        .filter((issue) => session.isMarked(issue))
        .flatMap((issue) =>
          session.markerPositionsOf(issue).map((at) => ({ severity: issue.problem.severity, at })),
        ),
      session.colours,
    ),
  );
  // Each change to the source brings a new list of notes, and an empty one should not redraw the layer.
  const hasNotes = $derived(workspace.source.notes.length > 0 && !session.hidden.has(NOTES_LAYER));
  const markers = $derived(
    (hasNotes ? workspace.source.notes : []).flatMap((note) => {
      const place = session.positionOfNote(note);
      return place ? { place, title: note.text || 'Bookmark' } : [];
    }),
  );
  const notePlaces = $derived(markers.map(({ place }) => place));
  const noteLayer = $derived(noteMarks(notePlaces, session.colours));

  $effect(() => {
    const { place } = tab;
    if (place && model.value && untrack(() => session.showPlace(place))) workspace.tabs.clearPlace(tab);
  });

  $effect(() => {
    if (!isLoaded) return;
    const unregister = workspace.registerEditor(tab, {
      ...extras,
      status: () => (session.pointer ? session.describe(session.pointer) : ''),
      sessions: new Map([SCENE.offer(session), ...extras.sessions]),
      keepsInspector: true,
      here: () => session.here(),
      focus: () => keyTarget()?.focus({ preventScroll: true }),
      problems: () => problems,
      supersedes: (problem) => session.supersedes(problem),
      reveal(problem) {
        const issue = issueFor(problem);
        const isOnMap = issue !== undefined && session.markerPositionsOf(issue).length > 0;
        if (isOnMap) session.showProblem(issue);
        return isOnMap;
      },
      applyFix(problem) {
        const issue = issueFor(problem);
        if (issue) void app.attempt('Nothing was changed', () => session.fix(issue));
      },
    });
    return () => {
      unregister();
      session.pointer = undefined;
    };
  });

  return {
    get overlays() {
      return [problemLayer, noteLayer];
    },
    get markers() {
      return markers;
    },
  };
}
