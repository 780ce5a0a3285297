import { LIMITS } from '../../../../limits';
import type { Problem } from '../../../../problem';
import { plural } from '../../../../units';
import { functionNamed } from '../functions';
import { errorAt, type Origin, refuseAt, siteOf } from '../source-map';
import type { Budget } from './budget';
import type { Token } from './lexer';

export interface Macro {
  /** A macro that is used without brackets has none. */
  readonly params?: readonly string[];
  readonly body: readonly Token[];
  /** The origin of the macro's name. */
  readonly origin: Origin;
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** The first token takes the spacing of what it replaces: substitution adds no spaces, and drops none. */
function inPlaceOf(replaced: Token, tokens: readonly Token[]): Token[] {
  const [first = { ...replaced, kind: 'other' as const, text: '' }, ...rest] = tokens;
  return [{ ...first, spaced: replaced.spaced }, ...rest];
}

const lengthOf = (tokens: readonly Token[]): number => tokens.reduce((sum, { text }) => sum + text.length, 0);

export class Macros {
  readonly defined = new Map<string, Macro>();

  constructor(
    private readonly problems: Problem[],
    private readonly now: Date,
    private readonly budget: Budget,
  ) {}

  expand(tokens: readonly Token[], depth = 0): Token[] {
    // Reversed, so that what a macro gives can be put back to be scanned again.
    const waiting = tokens.toReversed();
    const done: Token[] = [];
    for (let token; (token = waiting.pop());) {
      const mayExpand = token.kind === 'name' && !token.hidden?.has(token.text);
      const result = mayExpand ? this.#call(token, waiting, depth) : undefined;
      if (!result) {
        done.push(token);
        continue;
      }
      this.budget.spend('tokens', result.length + 1 + (token.hidden?.size ?? 0), token.origin);
      this.budget.spend('characters', lengthOf(result), token.origin);
      for (const part of inPlaceOf(token, result).reverse()) waiting.push(part);
    }
    return done;
  }

  /** Returns the expansion of a name, if it is a macro. Its arguments are removed from `waiting`. */
  #call(name: Token, waiting: Token[], depth: number): Token[] | undefined {
    const macro = this.defined.get(name.text);
    if (!macro) return this.#builtIn(name, waiting);
    if (depth + (name.hidden?.size ?? 0) > LIMITS.depth) {
      const message = `Macros are nested more than ${LIMITS.depth} deep.`;
      refuseAt(siteOf(name.origin), 'runaway-macro', message, 'Simplify them.');
    }
    const { params = [] } = macro;
    const args = macro.params ? this.#takeArguments(name, waiting) : [];
    if (!args) return undefined;
    const given = params.length === 0 && args[0]?.length === 0 ? args.length - 1 : args.length;
    if (given !== params.length) {
      const message = `${name.text} takes ${plural(params.length, 'argument')}, and has ${given} here.`;
      const remedy =
        params.length === 0 ? `Write ${name.text}().` : `Give a value for each of: ${params.join(', ')}.`;
      this.problems.push(errorAt(siteOf(name.origin), 'macro-arguments', message, remedy));
      return [];
    }

    const hidden = new Set(name.hidden).add(name.text);
    // Tokens that came out of one call share a set, and go on sharing one.
    const unions = new Map<Token['hidden'], ReadonlySet<string>>([[undefined, hidden]]);
    const hiddenIn = ({ hidden: own }: Token): ReadonlySet<string> => {
      const known = unions.get(own);
      if (known) return known;
      const union = new Set([...hidden, ...(own ?? [])]);
      this.budget.spend('tokens', union.size, name.origin);
      unions.set(own, union);
      return union;
    };
    const argsByName = new Map(params.map((param, index) => [param, args[index]] as const).reverse());
    const body = macro.body.flatMap((token, index): Token[] => {
      const arg = argsByName.get(token.text);
      if (!arg) return [{ ...token, hidden, origin: { ...token.origin, via: name.origin } }];
      const isPasted = [macro.body[index - 1], macro.body[index + 1]].some((beside) => beside?.text === '##');
      const value = isPasted ? arg : this.expand(arg, depth + 1);
      this.budget.spend('tokens', value.length, name.origin);
      return inPlaceOf(token, value).map((part) => ({ ...part, hidden: hiddenIn(part) }));
    });
    return this.#pasteTokens(body, name.origin);
  }

  #pasteTokens(tokens: readonly Token[], call: Origin): Token[] {
    const result: Token[] = [];
    for (const token of tokens) {
      const left = result.at(-1)?.text === '##' ? result.splice(-2)[0] : undefined;
      if (left) this.budget.spend('characters', left.text.length + token.text.length, call);
      const text = left && left.text + token.text;
      if (left && text) result.push({ ...left, text, kind: /^[a-z_]\w*$/i.test(text) ? 'name' : 'other' });
      else result.push(token);
    }
    // Tokens removed by pasting count against the budget too.
    this.budget.spend('tokens', tokens.length - result.length, call);
    return result;
  }

  /** The time stamps, and the rule of `nerpdef.h`: `_SetMessage(a, b)` is `SetMessage a b`. */
  #builtIn(name: Token, waiting: Token[]): Token[] | undefined {
    const { now } = this;
    const stamp = (text: string): Token[] => [{ ...name, kind: 'other', text: `"${text}"` }];
    if (name.text === '__TIME__') return stamp(now.toTimeString().slice(0, 8));
    if (name.text === '__DATE__') {
      const day = String(now.getDate()).padStart(2);
      return stamp(`${MONTHS[now.getMonth()] ?? ''} ${day} ${now.getFullYear()}`);
    }
    const called = name.text.startsWith('_') ? functionNamed(name.text.slice(1)) : undefined;
    const args = called && this.#takeArguments(name, waiting);
    if (!args) return undefined;
    const spaced = args.flatMap((arg) => inPlaceOf({ ...name, spaced: true }, arg));
    const head: Token = { ...name, kind: 'other', text: name.text.slice(1) };
    return [head, ...spaced.filter(({ text }) => text !== '')];
  }

  /** Undefined if no bracket follows, in which case the name is no call. */
  #takeArguments(name: Token, waiting: Token[]): Token[][] | undefined {
    const open = waiting.findLastIndex(({ kind }) => kind !== 'newline');
    if (waiting[open]?.text !== '(') return undefined;
    waiting.length = open;

    const args: Token[][] = [[]];
    let nesting = 0;
    for (let token; (token = waiting.pop());) {
      this.budget.spend('tokens', 1, name.origin);
      if (token.text === ')' && nesting-- === 0) return args;
      if (token.text === '(') nesting++;
      if (token.text === ',' && nesting === 0) args.push([]);
      else if (token.kind !== 'newline' && token.kind !== 'remark') args.at(-1)?.push(token);
    }
    const message = `The bracket after ${name.text} is never closed.`;
    refuseAt(siteOf(name.origin), 'open-bracket', message, 'Add the ).');
  }
}
