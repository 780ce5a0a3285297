// Runs a script's variables and jumps. None of them looks at the game, so a patch always comes to the same commands.
import { LIMITS } from '../../../limits';
import { refuse } from '../../../problem';
import { formatNumber } from '../../../units';
import { Budget } from './budget';
import { type Command, refuseLine, type Script, type ScriptLine } from './script';

/** Each is given the sign of the left side minus the right. */
const OPERATORS = new Map<string, (sign: number) => boolean>([
  ['<', (sign) => sign < 0],
  ['<=', (sign) => sign <= 0],
  ['>', (sign) => sign > 0],
  ['>=', (sign) => sign >= 0],
  ['=', (sign) => sign === 0],
  ['==', (sign) => sign === 0],
  ['!=', (sign) => sign !== 0],
]);

const NUMBER = /^[-+]?\d{1,15}(?:\.\d+)?$/;

function numberOf(text: string, at: ScriptLine): number {
  if (NUMBER.test(text)) return Number(text);
  refuseLine(at, `This line needs a number, and gets "${text.slice(0, 80)}".`, 'Give it one such as 1.');
}

function holds(left: string, operator: string, right: string, at: ScriptLine): boolean {
  const remedy = `Use one of ${[...OPERATORS.keys()].join(' ')}.`;
  const test = OPERATORS.get(operator) ?? refuseLine(at, `There is no operator ${operator}.`, remedy);
  const comparesWords = !/[<>]/.test(operator) && !(NUMBER.test(left) && NUMBER.test(right));
  return test(comparesWords ? Number(left !== right) : numberOf(left, at) - numberOf(right, at));
}

function padded(value: string, format: string, at: ScriptLine): string {
  const [width, number] = [/^D(\d{0,2})$/i.exec(format)?.[1], numberOf(value, at)];
  if (width === undefined || !Number.isInteger(number))
    refuseLine(
      at,
      `${value} cannot be written in the format ${format}.`,
      'D2 pads a whole number to two digits.',
    );
  return (number < 0 ? '-' : '') + String(Math.abs(number)).padStart(Number(width), '0');
}

class Variables {
  readonly #values = new Map<string, string>();
  readonly #budget = new Budget();

  get(name: string, at: ScriptLine): string {
    const value = this.#values.get(name.toLowerCase());
    return value ?? refuseLine(at, `There is no variable ${name}.`, `Set it first, as in VAR ${name} 1.`);
  }

  set(name: string, value: string): void {
    this.#values.set(name.toLowerCase(), value);
  }

  add(name: string, amount: number, at: ScriptLine): void {
    this.set(name, String(numberOf(this.get(name, at), at) + amount));
  }

  fillIn(text: string, at: ScriptLine): string {
    this.#budget.spend(text.length, at);
    return text.replace(/\{([^{}|]+)(?:\|([^{}]*))?\}/g, (_, name: string, format: string | undefined) => {
      const value = this.get(name, at);
      this.#budget.spend(value.length, at);
      return format === undefined ? value : padded(value, format, at);
    });
  }
}

function refuseEndless(at: ScriptLine): never {
  const message = `The script has not ended after ${formatNumber(LIMITS.patchSteps)} commands, so this loop seems never to end.`;
  refuse({
    code: 'endless-loop',
    ...at,
    message,
    remedy: 'Check that the loop changes what its CMP compares.',
  });
}

/** Gives the `CFG:` and `WAD:` commands in the order that they run, with their variables filled in. */
export function unroll({ commands, labels }: Script): Command[] {
  const variables = new Variables();
  const unrolled: Command[] = [];
  let lastJumpBack: ScriptLine | undefined;
  for (let [next, steps] = [0, 1]; ; steps++) {
    const command = commands[next++];
    if (!command) return unrolled;
    const { at, name } = command;
    if (steps > LIMITS.patchSteps) refuseEndless(lastJumpBack ?? at);
    const args = command.args.map((arg) => variables.fillIn(arg, at));
    const [variable = '', second = '', value = '', label = ''] = args;
    if (name === 'VAR') variables.set(variable, second);
    else if (name === 'VAR:Increment') variables.add(variable, 1, at);
    else if (name === 'VAR:Decrement') variables.add(variable, -1, at);
    else if (name !== 'CMP') unrolled.push({ at, name, args });
    else {
      const target =
        labels.get(label.toLowerCase()) ??
        refuseLine(at, `There is no label ${label}.`, `Put @@${label} on the line to jump to.`);
      if (!holds(variables.get(variable, at), second, value, at)) continue;
      if (target < next) lastJumpBack = at;
      next = target;
    }
  }
}
