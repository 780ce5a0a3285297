// The config's folds, links and unread keys, as of its latest parse.
import { foldEffect } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import { isBlock } from '../../../../core/games/raiders/config';
import { type Link, linksIn } from '../../../../core/games/raiders/config-language/links';
import { propertiesIn } from '../../../../core/games/raiders/config-language/places';
import type { Scope } from '../../../../core/games/raiders/config-language/scope';
import { overridingCopy } from '../../../../core/games/raiders/config-language/unread';
import { blockFolding, trackedField } from '../../../editors/text/structure';

interface Structure {
  readonly scope?: Scope;
  readonly blocks: readonly (readonly [open: number, close: number])[];
}

export const { set: setStructure, field: structure } = trackedField<Structure>({ blocks: [] });

/** Where a position of the text was when it was parsed. */
export const parsedOffset = (state: EditorState, position: number): number =>
  state.field(structure).since.invertedDesc.mapPos(position);

export function linkAt(state: EditorState, position: number): Link | undefined {
  const { scope } = state.field(structure);
  const offset = position < 0 ? -1 : parsedOffset(state, position);
  return scope && linksIn(scope, offset, offset)[0];
}

/** Folds the blocks inside the top ones, since folding those would hide everything. */
export function foldSections(view: EditorView): void {
  const { scope, since } = view.state.field(structure);
  const sections = scope?.config.properties.flatMap(({ children }) => children.filter(isBlock)) ?? [];
  const ranges = sections.map(({ valueAt, closeAt = valueAt }) => ({
    from: since.mapPos(valueAt + 1),
    to: since.mapPos(closeAt),
  }));
  const long = ranges.filter(({ from, to }) => view.state.doc.lineAt(from).to < to);
  view.dispatch({ effects: long.map((range) => foldEffect.of(range)) });
}

const LINK = Decoration.mark({ class: 'config-link' });
const UNREAD = Decoration.mark({ class: 'config-unread' });

/** A config has thousands of links, so only those in view are looked up. */
function marksInView({ state, visibleRanges }: EditorView): DecorationSet {
  const { scope } = state.field(structure);
  if (!scope) return Decoration.none;
  const marks = visibleRanges.flatMap(({ from, to }) => [
    ...linksIn(scope, from, to).map((link) => LINK.range(link.from, link.to)),
    ...propertiesIn(scope.config, from, to)
      .filter(({ block, property }) => overridingCopy(scope.config, block, property))
      .map(({ property: { keyAt, key } }) => UNREAD.range(keyAt, keyAt + key.length)),
  ]);
  return Decoration.set(marks, true);
}

const marks = ViewPlugin.define(
  (view) => ({
    shown: Decoration.none,
    update({ state, startState, changes, viewportChanged }: ViewUpdate) {
      const now = state.field(structure);
      if (!now.since.empty) this.shown = this.shown.map(changes);
      else if (viewportChanged || now !== startState.field(structure)) this.shown = marksInView(view);
    },
  }),
  { decorations: ({ shown }) => shown },
);

export const structureExtensions: Extension = [structure, blockFolding(structure), marks];
