import { Footprints, Skull, Trophy, X } from '@lucide/svelte';
import { questionText } from '../../../../core/games/raiders/nerp/solve/goal';
import { editorCommands } from '../../../commands/command';
import { SessionKey } from '../../../state/editor-handle';
import type { SolverSession } from './solver-session.svelte';

export const SOLVER = new SessionKey<SolverSession>('solver');

const onSolver = editorCommands(SOLVER);
const canAsk = (solver: SolverSession): boolean => solver.canAsk;
const failure = 'That cannot be worked out';

export const howWon = onSolver(
  'won',
  { title: questionText('won'), icon: Trophy, keys: ['F7'], failure },
  (solver) => solver.ask('won'),
  canAsk,
);
export const howLost = onSolver(
  'lost',
  { title: questionText('failed'), icon: Skull, keys: ['Shift+F7'], failure },
  (solver) => solver.ask('failed'),
  canAsk,
);
export const howHere = onSolver(
  'here',
  { title: 'How do I get here?', icon: Footprints, keys: ['$mod+F7'], failure },
  (solver) => solver.askOfCursor(),
  canAsk,
);

export const askAgain = onSolver(
  'again',
  { title: 'Ask the solver again', shortTitle: 'Ask again', failure },
  (solver) => solver.asked && solver.askAgain(solver.asked),
  ({ isStale }) => isStale,
);
export const goToEnd = onSolver(
  'end',
  { title: "Go to the end of the solver's play", failure: 'The play could not be loaded' },
  (solver) => solver.goToEnd(),
  ({ walkthrough, isStale }) => walkthrough !== undefined && !isStale,
);
export const closeAnswer = onSolver(
  'close',
  { title: 'Close the answer', icon: X },
  (solver) => solver.close(),
  ({ asked }) => asked !== undefined,
);
