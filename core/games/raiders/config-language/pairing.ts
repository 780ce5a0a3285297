// Finds the lines on which the game's pairing of keys and values parts from what the author meant.
import { itemAt, lastOf } from '../../../lists';
import type { TextFix } from '../../../problem';
import { booleanOf } from '../config';
import { keyNamed } from './keys';
import { endOfWord, quoted, type SyntaxFault, type Word } from './words';

/** The words of one line between braces, and the token after them. */
interface Run {
  readonly words: readonly Word[];
  readonly next: Word | undefined;
}

/** A line of keys, the name of a block, or a `}`. */
export interface Step {
  readonly kind: 'keys' | 'open' | 'close';
  readonly word: Word;
}

type Cause = Pick<SyntaxFault, 'code' | 'at' | 'remedy' | 'fix'> & { readonly what: string };

const OTHER_COMMENT = /\/\/|^#+$|^#(?=[a-z])|^\/\*/i;
const NOT_A_COMMENT = 'Start a comment with ; instead.';

const isBrace = ({ text }: Word): boolean => text === '{' || text === '}';
const isOdd = ({ words }: Run): boolean => words.length % 2 === 1;
const isFigure = ({ text }: Word): boolean => /^[-+.\d:,]+$/.test(text) || booleanOf(text) !== undefined;
const textOf = (words: readonly Word[], between = ' '): string => words.map(({ text }) => text).join(between);

function runFrom(words: readonly Word[], start: number): Run {
  const line = words[start]?.line;
  let end = start;
  while (words[end]?.line === line && end < words.length && !isBrace(itemAt(words, end))) end++;
  return { words: words.slice(start, end), next: words[end] };
}

const replacing = (words: readonly Word[], insert: string, label = `Write ${insert}`): TextFix => ({
  label: label.length > 30 ? 'Join the words' : label,
  from: itemAt(words, 0).at,
  to: endOfWord(lastOf(words)),
  insert,
});

function remarkIn({ words, next }: Run): (Cause & { readonly fix?: TextFix }) | undefined {
  for (const word of words) {
    const { 0: mark, index = 0 } = OTHER_COMMENT.exec(word.text) ?? {};
    if (mark === undefined) continue;
    const at = word.at + index;
    // As a comment, it would take that brace with it.
    const hidesBrace = next?.line === word.line;
    const fix = hidesBrace ? undefined : { label: 'Use ;', from: at, to: at + mark.length, insert: ';' };
    return {
      code: 'not-a-comment',
      at,
      what: `${mark} does not start a comment`,
      remedy: NOT_A_COMMENT,
      fix,
    };
  }
  return undefined;
}

function spacedValue(key: Word, value: readonly Word[]): Cause {
  const text = textOf(value);
  const cause = {
    code: 'space-in-value',
    at: itemAt(value, 0).at,
    what: `The value of ${quoted(key.text)} has a space in it`,
  };
  const asList = text.replace(/ ?([,:|]) ?/g, '$1');
  const isText = keyNamed(key.text)?.value === 'text';
  if (!isText && !asList.includes(' '))
    return { ...cause, remedy: 'Write the list without spaces.', fix: replacing(value, asList) };
  if (!isText && /[\\/]/.test(text)) return { ...cause, remedy: 'Give the file a name without spaces.' };
  if (!isText && isFigure(itemAt(value, 0)))
    return { ...cause, remedy: 'Leave one word as the value, and put ; before a comment.' };
  const joined = textOf(value, '_').replace(/^"(.*)"$/, '$1');
  return { ...cause, remedy: 'Write _ for each space.', fix: replacing(value, joined) };
}

const noValue = ({ text, at }: Word): Cause => ({
  code: 'missing-value',
  at,
  what: `${quoted(text)} has no value`,
  remedy: 'Give it a value or remove it. A comment starts with ;.',
});

/** Whether a word is the key of a new pair, and not more of the value before it. */
function startsPair([key, ...value]: readonly Word[], word: Word, following: Word | undefined): boolean {
  if (!following || !keyNamed(word.text)) return false;
  if (isFigure(following)) return true;
  // Some keys are also plain words, as in the title "The Slug Pond".
  const isInTitle = keyNamed(key?.text ?? '')?.value === 'text' && !value[0]?.text.includes('_');
  return value.length > 0 && !(isInTitle && /^[A-Z]?[a-z]+$/.test(word.text));
}

/** A line may hold several pairs. */
function pairsMeant(words: readonly Word[]): Word[][] {
  const pairs: Word[][] = [];
  for (const [index, word] of words.entries()) {
    const pair = pairs.at(-1);
    if (pair && !startsPair(pair.slice(0, 2), word, words[index + 1])) pair.push(word);
    else pairs.push([word]);
  }
  return pairs;
}

function causeOf(run: Run): Cause {
  const remark = remarkIn(run);
  if (remark) return remark;
  const pair = pairsMeant(run.words).find(({ length }) => length % 2 === 1) ?? run.words;
  const [key, value] = [itemAt(pair, 0), pair.slice(1)];
  const [first, second] = value;
  if (!first || !second) return noValue(key);
  if (first.text !== '=') return spacedValue(key, value);
  const fix = { label: 'Remove =', from: first.at, to: second.at, insert: '' };
  const remedy = 'Put only white space between a key and its value.';
  return { code: 'space-in-value', at: first.at, what: 'The game takes = for the value', remedy, fix };
}

function slip(run: Run): SyntaxFault {
  const { what, ...cause } = causeOf(run);
  const spare = quoted(lastOf(run.words).text);
  // A `}` drops the spare word, and with that the pairs are in step again.
  if (!run.next || run.next.text === '}')
    return { ...cause, severity: 'warning', message: `${what}, so the game drops ${spare}.` };
  const effect = `The game takes ${quoted(run.next.text)} for the value of ${spare}, and reads the keys after it as values.`;
  return { ...cause, severity: 'error', message: `${what}, so the pairs go out of step here. ${effect}` };
}

/** Two remarks in a row put each other right, which the retail config relies on. */
function remarkPair(text: string, first: Run, second: Run): SyntaxFault | undefined {
  const [one, two] = [remarkIn(first), remarkIn(second)];
  if (!one?.fix || !two?.fix) return undefined;
  const { what, ...cause } = one;
  const lost = itemAt(second.words, 0);
  const insert = `;${text.slice(one.fix.to, two.fix.from)};`;
  const fault = { ...cause, severity: 'note', fix: { ...one.fix, to: two.fix.to, insert } } as const;
  const effect = lost.at === two.at ? 'reads these words as keys and values' : `loses ${quoted(lost.text)}`;
  return {
    ...fault,
    message: `${what}, so the game ${effect}. The next remark brings the pairs back in step.`,
  };
}

/** The pairs stay in step, but may not be those that were meant. */
function evenLineFault(run: Run): SyntaxFault | undefined {
  const { words } = run;
  if (words.length === 2 && !['//', '#'].includes(itemAt(words, 0).text)) return undefined;
  const remark = remarkIn(run);
  if (remark) {
    const { what, ...cause } = remark;
    const message = `${what}, so the game reads these words as keys and values. One word more or less would put the pairs out of step.`;
    return { ...cause, severity: 'note', message };
  }
  const isCut = ([key, ...value]: Word[]): boolean =>
    value.length > 1 && keyNamed(key?.text ?? '')?.value === 'text';
  const [key, ...value] = pairsMeant(words).find(isCut) ?? [];
  if (!key) return undefined;
  const { what, ...cause } = spacedValue(key, value);
  const message = `${what}, so the game reads only ${quoted(itemAt(value, 0).text)}.`;
  return { ...cause, severity: 'warning', message };
}

/** A block's name must be the last of an odd number of words. */
function openingFault(run: Run, brace: Word, isSpare: boolean): SyntaxFault | undefined {
  const { words } = run;
  const effect = 'so the game takes { for a key, and the pairs go out of step here.';
  const remark = remarkIn(run);
  if (remark) {
    const { what, ...cause } = remark;
    if (!isOdd(run)) return { ...cause, severity: 'error', message: `${what}, ${effect}` };
    const message = `${what}, so the game names this block ${quoted(lastOf(words).text)}.`;
    return { ...cause, severity: cause.at > itemAt(words, 0).at ? 'error' : 'warning', message };
  }
  const isName = !isSpare && words.length > 1 && lastOf(words).line === brace.line;
  if (isName && !pairsMeant(words).slice(0, -1).length && !keyNamed(itemAt(words, 0).text)) {
    const [at, fix] = [itemAt(words, 0).at, replacing(words, textOf(words, '_'))];
    const fault = { code: 'space-in-name', at, remedy: "Write a block's name as one word.", fix };
    const what = `The name ${quoted(textOf(words))} has a space in it`;
    if (!isOdd(run)) return { ...fault, severity: 'error', message: `${what}, ${effect}` };
    const message = `${what}, so the game names this block ${quoted(lastOf(words).text)}.`;
    if (!words.slice(0, -1).some(isFigure)) return { ...fault, severity: 'warning', message };
  }
  if (isOdd(run)) return undefined;
  return {
    severity: 'error',
    code: 'stray-brace',
    at: brace.at,
    message: `This { has no name before it, ${effect}`,
    remedy: 'Remove it, or put the name of a block before it.',
    fix: isSpare ? replacing([brace], '', 'Remove it') : undefined,
  };
}

const missingOpening = (name: Word): SyntaxFault => ({
  severity: 'error',
  code: 'missing-brace',
  at: name.at,
  message: `${quoted(name.text)} has no { after it, so the pairs go out of step here.`,
  remedy: 'Open the block with {.',
  fix: { label: 'Add {', from: endOfWord(name), to: endOfWord(name), insert: ' {' },
});

/**
 * Each line is judged as if those before it had been corrected, so one slip is one fault. `steps` is the structure
 * that would be left, for the check of the braces.
 */
export function checkPairing(text: string, words: readonly Word[]): { faults: SyntaxFault[]; steps: Step[] } {
  const faults: (SyntaxFault | undefined)[] = [];
  const steps: Step[] = [];
  let unclosed = words.reduce((sum, word) => sum + Number(word.text === '{') - Number(word.text === '}'), 0);

  for (let index = 0; index < words.length;) {
    const word = itemAt(words, index);
    const run = runFrom(words, index);
    const { next } = run;
    index += run.words.length;
    if (word.text === '}') {
      steps.push({ kind: 'close', word });
      index++;
    } else if (next?.text === '{') {
      const isSpare = !isOdd(run) && unclosed > 0;
      if (run.words.length !== 1) faults.push(openingFault(run, next, isSpare));
      if (isSpare) unclosed--;
      else steps.push({ kind: 'open', word: run.words.at(-1) ?? next });
      index++;
    } else if (run.words.length === 1 && unclosed < 0 && next && next.indent > word.indent) {
      faults.push(missingOpening(word));
      steps.push({ kind: 'open', word });
      unclosed++;
    } else if (isOdd(run)) {
      steps.push({ kind: 'keys', word });
      const below = runFrom(words, index);
      const isBackInStep = isOdd(below) && below.next?.text !== '{';
      const remarks = isBackInStep ? remarkPair(text, run, below) : undefined;
      // A value may stand on the line after its key.
      const isWrapped = isBackInStep && !remarks && isWrappedPair(run, below);
      if (!isWrapped) faults.push(remarks ?? slip(run));
      if (remarks ?? isWrapped) index += below.words.length;
    } else {
      steps.push({ kind: 'keys', word });
      faults.push(evenLineFault(run));
    }
  }
  return { faults: faults.filter((fault) => fault !== undefined), steps };
}

function isWrappedPair(run: Run, below: Run): boolean {
  if (remarkIn(run) ?? remarkIn(below)) return false;
  const [key, value] = [lastOf(run.words), itemAt(below.words, 0)];
  if (run.words.length === 1 && below.words.length === 1)
    return !keyNamed(value.text) || keyNamed(key.text)?.value !== 'number';
  return keyNamed(key.text) !== undefined && !keyNamed(value.text);
}
