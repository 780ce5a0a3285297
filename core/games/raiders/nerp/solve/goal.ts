import { formatNumber, plural } from '../../../../units';

/** What the solver is asked for: an end of the level, or that a line runs. */
export type Goal = 'won' | 'failed' | { readonly line: number };

/** Reads `won`, `failed` or `line:12`. */
export function parseGoal(text: string): Goal | undefined {
  const word = text.trim().toLowerCase();
  if (word === 'won' || word === 'win') return 'won';
  if (['failed', 'fail', 'lost', 'lose'].includes(word)) return 'failed';
  const line = Number(/^line\s*[:= ]\s*(\d{1,9})$/.exec(word)?.[1]);
  return line >= 1 ? { line } : undefined;
}

export function questionText(goal: Goal): string {
  if (typeof goal !== 'string') return `How do I get to line ${goal.line}?`;
  return goal === 'won' ? 'How is this won?' : 'How is this lost?';
}

/** What comes before the steps of a play that meets the goal. */
export function headlineOf(goal: Goal, { steps, end }: { steps: readonly unknown[]; end: number }): string {
  const outcome = typeof goal === 'string' ? (goal === 'won' ? 'Won' : 'Lost') : `Line ${goal.line} runs`;
  const how =
    steps.length === 0 ? 'with nothing for the player to do.' : `after ${plural(steps.length, 'step')}:`;
  return `${outcome} at tick ${formatNumber(end)}, ${how}`;
}
