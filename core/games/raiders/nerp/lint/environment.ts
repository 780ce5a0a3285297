// Lint rules for what a script assumes about its header and its level.
import { nameOf } from '../../../../paths';
import { plural } from '../../../../units';
import { takesBlockPointer } from '../functions';
import type { Call, LintContext } from './context';

const HEADER_USES = [
  'counts the frames since the message began',
  undefined,
  'is scratch for every stage',
  'is the current stage',
  'is scratch for messages',
  'is the message within the stage',
  'counts the stages passed in this run',
  "is the stage's first message",
];

function checkRegister(context: LintContext, { index, called }: Call): void {
  const register = Number(/^register\.(\d)/.exec(called.writes[0] ?? '')?.[1]);
  const use = HEADER_USES[register];
  if (use === undefined || !context.isUserCode(index)) return;
  const message = `${called.name} changes a register of nerpnrn.h: R${register} ${use}.`;
  context.report(index, 'header-register', message, 'Unless that is intended, use R1, the only free one.');
}

function checkMessage(context: LintContext, { index, args: [line = 0] }: Call): void {
  const { messages } = context.level ?? {};
  if (!messages || !context.isConstant(index + 1) || Math.max(line, 1) <= messages.lines.length) return;
  const message = `${nameOf(messages.file)} has ${plural(messages.lines.length, 'message')}. Showing number ${line} crashes the game.`;
  context.report(index + 1, 'no-such-message', message, 'Add the message, or fix the number.');
}

function checkBlockPointers(context: LintContext): void {
  const { level } = context;
  if (!level?.blockPointers) return;
  const { file, cells } = level.blockPointers;
  const missing = context.calls.filter(
    ({ index, called, args: [pointer = 0] }) =>
      takesBlockPointer(called) && context.isConstant(index + 1) && !cells.has(pointer),
  );
  for (const [pointer = 0, [first]] of Map.groupBy(missing, ({ args }) => args[0])) {
    if (!first) continue;
    const lack =
      file === undefined
        ? `${level.title} has no BlockPointersMap that the game loads`
        : `${nameOf(file)} has no block pointer ${pointer}`;
    const message = `${lack}, so ${first.called.name} ${pointer} ${first.called.returns ? 'always gives 0' : 'does nothing'}.`;
    const remedy =
      file === undefined
        ? 'Name a map of the right size in Lego.cfg.'
        : 'Paint it on the map, or fix the number.';
    context.report(first.index + 1, 'no-such-block-pointer', message, remedy);
  }
}

export function checkEnvironment(context: LintContext): void {
  for (const call of context.calls) {
    if (context.script.hasStandardHeader) checkRegister(context, call);
    if (call.called.name === 'SetMessage') checkMessage(context, call);
  }
  checkBlockPointers(context);
}
