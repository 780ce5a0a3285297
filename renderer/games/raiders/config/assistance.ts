// Completion and hover help.
import { autocompletion, type Completion, type CompletionSource } from '@codemirror/autocomplete';
import { indentUnit } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { placeIn } from '../../../../core/games/raiders/config';
import { suggestionsAt } from '../../../../core/games/raiders/config-language/completion';
import { explainAt } from '../../../../core/games/raiders/config-language/explain';
import type { Target } from '../../../../core/games/raiders/config-language/links';
import { nameOf } from '../../../../core/paths';
import { helpTooltip } from '../../../editors/text/language';
import { keyName } from '../../../ui/key-names';
import { linkAt, parsedOffset, structure } from './structure';

const completions: CompletionSource = ({ state, pos, explicit }) => {
  const { scope } = state.field(structure);
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  // Enter after a space or a number must make a new line, and not take a suggestion.
  if (!scope || (!explicit && !/(?:^|\s)[a-z]\S*$/i.test(before))) return null;
  const found = suggestionsAt(scope, parsedOffset(state, pos), before);
  if (!found) return null;
  const { typed, options } = found;
  // The same goes for a word that is complete.
  const isComplete = (text: string): boolean =>
    options.some(({ label }) => label.toLowerCase() === text.toLowerCase());
  if (!explicit && isComplete(typed)) return null;
  return {
    from: pos - typed.length,
    options,
    validFor: (text) => /^[\w.-]*$/.test(text) && !isComplete(text),
  };
};

const isFolder = ({ label }: Completion): boolean => label.endsWith('\\');

function describeTarget(target: Target): string {
  if ('path' in target) return `opens ${target.path}`;
  const { file, line } = placeIn(target.config, target.property.keyAt);
  return `goes to ${target.property.key}, on line ${line} of ${nameOf(file)}`;
}

const hover = hoverTooltip(({ state }, position) => {
  const { scope, since } = state.field(structure);
  const found = scope && since.empty ? explainAt(scope.config, position) : undefined;
  if (!found) return null;
  const link = linkAt(state, position);
  const lines = [
    ...found.lines,
    ...(link ? [`${keyName('$mod')}+click or F12 ${describeTarget(link.target)}.`] : []),
  ];
  return helpTooltip(found, found.title, lines.join('\n'));
});

export const assistance: Extension = [
  autocompletion({ override: [completions], icons: false, activateOnCompletion: isFolder }),
  hover,
  indentUnit.of('\t'),
  EditorState.languageData.of(() => [{ commentTokens: { line: ';' } }]),
];
