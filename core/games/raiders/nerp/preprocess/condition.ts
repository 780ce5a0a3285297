// The integer expressions of `#if`, as in C.

type Apply = (a: number, b: number) => number | boolean;

/** The binary operators, from the lowest precedence to the highest. */
const LEVELS: readonly Readonly<Record<string, Apply | undefined>>[] = [
  { '||': (a, b) => a !== 0 || b !== 0 },
  { '&&': (a, b) => a !== 0 && b !== 0 },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '>': (a, b) => a > b, '<=': (a, b) => a <= b, '>=': (a, b) => a >= b },
  { '<<': (a, b) => a << b, '>>': (a, b) => a >> b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => Math.trunc(a / b), '%': (a, b) => a % b },
];

const MAX_PARTS = 500;

function numberIn(part: string): number {
  // A name that no macro replaced counts as 0.
  if (/^[a-z_]/i.test(part)) return 0;
  const digits = part.replace(/(?<![ul])[ul]+$/i, '');
  return /^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits);
}

/** Undefined if the text is no expression, or divides by zero. */
export function evaluate(text: string): number | undefined {
  const parts = (text.match(/\w+|&&|\|\||[<>=!]=|<<|>>|\S/g) ?? []).toReversed();
  const take = (part: string): boolean => parts.at(-1) === part && parts.pop() === part;
  let isValid = parts.length <= MAX_PARTS;

  function operand(): number {
    if (take('!')) return Number(operand() === 0);
    if (take('-')) return -operand();
    if (take('+')) return operand();
    if (take('~')) return ~operand();
    const isBracketed = take('(');
    const value = isBracketed ? choice() : numberIn(parts.pop() ?? '?');
    isValid &&= isBracketed ? take(')') : !Number.isNaN(value);
    return value;
  }

  function binary(level: number): number {
    const operators = LEVELS[level];
    if (!operators) return operand();
    let value = binary(level + 1);
    for (let apply; Object.hasOwn(operators, parts.at(-1) ?? '') && (apply = operators[parts.pop() ?? '']);) {
      value = Number(apply(value, binary(level + 1)));
    }
    return value;
  }

  function choice(): number {
    const test = binary(0);
    if (!take('?')) return test;
    const ifTrue = choice();
    isValid &&= take(':');
    const ifFalse = choice();
    return test === 0 ? ifFalse : ifTrue;
  }

  const value = isValid ? choice() : NaN;
  return isValid && parts.length === 0 && Number.isFinite(value) ? value : undefined;
}
