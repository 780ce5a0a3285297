// Decompiles any bytes to source that compiles back to exactly those bytes.
import { hexDigits } from '../../../units';
import { KIND, operandOf, OPERATORS, type Program } from './bytecode';
import { FUNCTIONS } from './functions';
import { statementsOf } from './statements';

const hasKind = (word: number | undefined, kind: number): word is number =>
  word !== undefined && word >>> 16 === kind;

/** Names each label after its id, adding its index where the id alone would send a jump to the wrong label. */
function labelNames(words: Uint32Array): Map<number, string> {
  const labels = [...words.entries()].filter(([, word]) => hasKind(word, KIND.label));
  const lastWithId = new Map(labels.map(([index, word]) => [word, index]));
  const targets = new Set([...words].filter((word) => hasKind(word, KIND.jump)).map(operandOf));
  const suffix = (index: number, word: number): string =>
    targets.has(index) && lastWithId.get(word) !== index ? `_${index}` : '';
  return new Map(labels.map(([index, word]) => [index, `L${operandOf(word)}${suffix(index, word)}`]));
}

/** Whether the compiler would assign these label ids by default. */
function hasDefaultIds(words: Uint32Array, names: ReadonlyMap<number, string>): boolean {
  const ids = new Map<string, number>();
  return words.every((word, index) => {
    const name = names.get(hasKind(word, KIND.jump) ? operandOf(word) : index);
    if (name === undefined) return true;
    if (!ids.has(name)) ids.set(name, ids.size);
    return !names.has(index) || ids.get(name) === operandOf(word);
  });
}

/** The text of each word. */
export function formatWords(words: Uint32Array): string[] {
  const names = labelNames(words);
  const statesIds = !hasDefaultIds(words, names);
  function formatWord(word: number, index: number): string | undefined {
    const operand = operandOf(word);
    switch (word >>> 16) {
      case KIND.constant:
        return String(operand);
      case KIND.operator:
        return OPERATORS[operand];
      case KIND.function:
        return FUNCTIONS[operand]?.name.replace(/^(True|False)$/, (name) => name.toUpperCase());
      case KIND.label:
        return `${names.get(index) ?? ''}${statesIds ? `@${operand}` : ''}:`;
      case KIND.jump:
        return names.get(operand)?.replace(/^/, ':');
      default:
        return undefined;
    }
  }
  return Array.from(words, (word, index) => formatWord(word, index) ?? `@${hexDigits(word, 8)}`);
}

/** The result has LF line ends. */
export function decompile({ words, trailing }: Program): string {
  const texts = formatWords(words);
  const lines = statementsOf(words).flatMap(({ start, index, end, closer }) => {
    const code = texts.slice(start, closer === 'label' ? index : end).join(' ');
    // A `#` that starts a line, and a `\` that ends one, would mean something to the preprocessor.
    const safe = code.replace(/^#/, '{} #').replace(/\\$/, '\\ {}');
    return [...(code === '' ? [] : [`\t${safe}`]), ...(closer === 'label' ? texts.slice(index, end) : [])];
  });
  if (trailing.length > 0) lines.push(`@@${Array.from(trailing, (byte) => hexDigits(byte, 2)).join('')}`);
  return lines.map((line) => `${line}\n`).join('');
}
