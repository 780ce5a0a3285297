// Completion and hover help.
import { autocompletion, type Completion, type CompletionSource } from '@codemirror/autocomplete';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { labelIn } from '../../../../core/games/raiders/nerp/compile';
import {
  functionNamed,
  FUNCTIONS,
  type NerpFunction,
  signatureOf,
} from '../../../../core/games/raiders/nerp/functions';
import { textOf } from '../../../../core/games/raiders/nerp/preprocess/lexer';
import type { Macro } from '../../../../core/games/raiders/nerp/preprocess/macros';
import type { Origin } from '../../../../core/games/raiders/nerp/source-map';
import { helpTooltip } from '../../../editors/text/language';
import type { Analysis } from '../script-model.svelte';

type Current = () => Analysis | undefined;

const helpFor = ({ description, bugs }: NerpFunction): string =>
  [description, ...bugs.map((bug) => `Warning: ${bug}`)].join('\n');
const paramList = ({ params }: Macro): string => (params ? `(${params.join(', ')})` : '');

function completions(current: Current): CompletionSource {
  return (context) => {
    const word = context.matchBefore(/:?\w*/);
    const { map = [], macros = new Map<string, Macro>() } = current()?.script ?? {};
    if (!word || (word.text === '' && !context.explicit)) return null;
    if (/^\d/.test(word.text) || context.matchBefore(/(\/\/|;|\w:).*/)) return null;
    if (word.text.startsWith(':')) {
      const definitions = map.filter(({ text }) => /^\w+:$/.test(text));
      const labels = new Set(definitions.map(({ text }) => text.slice(0, -1)));
      return { from: word.from + 1, options: Array.from(labels, (label) => ({ label })), validFor: /^\w*$/ };
    }
    const isCalled = word.text.startsWith('_');
    const functions = FUNCTIONS.map((each): Completion => {
      const label = isCalled ? `_${each.name}` : each.name;
      const apply = isCalled ? `${label}(${each.params.length > 0 ? '' : ')'}` : label;
      return { label, apply, detail: each.params.join(' '), info: helpFor(each) };
    });
    const own = [...macros].filter(([name]) => !functionNamed(name.slice(1)));
    const defined = own.map(([label, macro]) => ({
      label,
      detail: macro.params && paramList(macro),
      info: textOf(macro.body),
    }));
    return { from: word.from, options: [...functions, ...defined], validFor: /^\w+$/ };
  };
}

function hover(current: Current): Extension {
  return hoverTooltip(({ state }, position) => {
    const word = state.wordAt(position);
    if (!word) return null;
    const name = state.sliceDoc(word.from, word.to);
    const called = functionNamed(name.replace(/^_/, ''));
    const macro = current()?.script.macros?.get(name);
    if (called) return helpTooltip(word, signatureOf(called), helpFor(called));
    return macro ? helpTooltip(word, name + paramList(macro), textOf(macro.body)) : null;
  });
}

export const assistance = (current: Current): Extension => [
  autocompletion({ override: [completions(current)], icons: false }),
  hover(current),
];

/** Where the label or macro under the cursor is defined. */
export function definitionAt(state: EditorState, { script }: Analysis): Origin | undefined {
  const word = state.wordAt(state.selection.main.head);
  const name = word ? state.sliceDoc(word.from, word.to) : '';
  const isJump = word && state.sliceDoc(word.from - 1, word.from) === ':';
  const label = script.map?.findLast(({ text }) => labelIn(text)?.name === name.toLowerCase())?.origin;
  const macro = script.macros?.get(name)?.origin;
  return isJump ? label : (macro ?? label);
}
