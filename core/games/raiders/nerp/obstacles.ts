// Finds C-style code that cannot be auto-corrected, because NERP would compile it but do something else.
import { plural } from '../../../units';
import { functionNamed, type NerpFunction, signatureOf } from './functions';
import type { Piece } from './autocorrect';

export const NO_ARITHMETIC =
  'NERP has no arithmetic: "+" means "and", and "/" means "or". Calculate the number in a register, as in "TRUE ? SetR1 GetR2" and then "TRUE ? AddR1 1" or "TRUE ? SubR1 1".';
const ONE_COMPARISON =
  'NERP has no precedence, so only the first term of a condition may be a comparison. Test the other with a jump or a register.';
const NO_GROUPING =
  'NERP has no brackets or precedence: it reads a condition from left to right, and "#" negates one value. Reorder the terms, or test a part with a jump or a register.';
const NO_NESTING =
  'Calls and conditions do not nest in NERP: an argument is one number, or a getter that takes no argument.';
const NO_NEGATIVE = 'An argument cannot be negative in NERP: -1 arrives as 65535. Use SubR1 to go below 0.';
const NO_ASSIGNMENT = 'NERP has no assignment: "=" compares. Use an action, as in "TRUE ? SetR1 5".';
const ONE_ACTION = 'In NERP a condition serves one action. Repeat the condition for each.';

const isComparison = (piece?: Piece): boolean => /^(?:[<>=]|[<>!]=)$/.test(piece?.word ?? '');
const isLogical = (piece?: Piece): boolean => piece?.word === '+' || piece?.word === '/';
const isJoin = (piece?: Piece): boolean => isComparison(piece) || isLogical(piece);
const isTypedPlusOrSlash = (piece?: Piece): boolean => piece?.typed === '+' || piece?.typed === '/';
const isNumber = (piece?: Piece): boolean => /^-?\d/.test(piece?.word ?? '');

/** `_SetR1(5)` calls SetR1. */
const calledBy = (piece?: Piece): NerpFunction | undefined =>
  functionNamed(piece?.word?.replace(/^_|\(.*/g, '') ?? '');

/** A label, a jump, or a macro's call, which may hold whole statements. */
const endsStatement = (piece: Piece): boolean => !calledBy(piece) && /^:|[:)]$/.test(piece.word ?? '');

/** Takes a call's arguments off the front of `rest`. */
function obstacleInArguments(called: NerpFunction, rest: Piece[]): string | undefined {
  const { name, params, returns } = called;
  const args: Piece[] = [];
  const isBracketed = rest[0]?.typed === '(' && rest[0].isGlued;
  let depth = 0;
  for (let piece; (piece = rest[0]); rest.shift()) {
    const isDone = depth === 0 && (args.length >= params.length || (args.length > 0 && isBracketed));
    if (isDone && (piece.typed !== '(' || args.length > 0 || !piece.isGlued)) break;
    depth += Number(piece.typed === '(') - Number(piece.typed === ')');
    if (piece.word !== '') args.push(piece);
  }
  const usage = `${name} takes ${plural(params.length, 'argument')}: write it as "${signatureOf(called)}".`;
  const [next, afterNext] = rest;
  if (args.some(isTypedPlusOrSlash) || (!returns && isTypedPlusOrSlash(next))) return NO_ARITHMETIC;
  const isNested = (arg: Piece): boolean =>
    isJoin(arg) || arg.word === '#' || Boolean(calledBy(arg)?.params.length);
  if (args[0]?.typed === '=') return usage;
  if (args.some(isNested) || (!returns && isComparison(next))) return NO_NESTING;
  if (args.some(({ word }) => word?.startsWith('-'))) return NO_NEGATIVE;
  const hasComma = next?.typed === ',';
  const hasSurplus = !returns && (hasComma ? isNumber(afterNext) : isNumber(next) && !afterNext);
  const isInvalid = (arg: Piece) =>
    arg.word === '?' || endsStatement(arg) || calledBy(arg)?.returns === false;
  if (args.length !== params.length || hasSurplus || args.some(isInvalid)) return usage;
  return !returns && (isLogical(next) || (hasComma && afterNext)) ? ONE_ACTION : undefined;
}

function obstacleInBrackets(condition: readonly Piece[]): string | undefined {
  /** For each open bracket: whether anything comes before it, and whether it contains an `||` so far. */
  const groups = [{ followsTerm: false, hasOr: false }];
  let previous: Piece | undefined;
  for (const piece of condition) {
    if (piece.typed === '(') groups.push({ followsTerm: previous !== undefined, hasOr: false });
    else if (piece.typed === ')' && groups.length > 1) groups.pop();
    else if (piece.word === '#' && previous?.word === '#') return NO_GROUPING;
    else previous = piece;
    const group = groups.at(-1);
    if (!group || !isJoin(piece)) continue;
    // Whoever types + and / knows that they are read in order.
    if (group.followsTerm || (group.hasOr && piece.word === '+' && !isTypedPlusOrSlash(piece)))
      return NO_GROUPING;
    group.hasOr ||= piece.word === '/' && !isTypedPlusOrSlash(piece);
  }
  return undefined;
}

/** `condition` includes getters, but not their arguments. */
function obstacleInCondition(condition: readonly Piece[]): string | undefined {
  const words = condition.filter(({ word }) => word !== '');
  let joins = 0;
  for (const [index, piece] of words.entries()) {
    const [previous, next] = [words[index - 1], words[index + 1]];
    if (isTypedPlusOrSlash(piece)) {
      // In `GetR1>4 + GetR2` the + means "and". In `GetR1>GetR2+GetR3` the user probably meant addition.
      const isAfterComparison = isComparison(words[index - 2]);
      const isLeftAdded = isNumber(previous) ? !isAfterComparison : isAfterComparison && piece.isGlued;
      if (isLeftAdded || isNumber(next) || isJoin(next)) return NO_ARITHMETIC;
    }
    if (isComparison(piece) && words[index - 2]?.word === '?') return NO_ASSIGNMENT;
    if (isComparison(piece) && joins > 0)
      return joins === 1 && isTypedPlusOrSlash(words[index - 2]) ? NO_ARITHMETIC : ONE_COMPARISON;
    joins += Number(isJoin(piece));
  }
  return obstacleInBrackets(condition);
}

/** Describes the first construct in these statements that NERP lacks, and what to write instead. */
export function obstacleIn(pieces: readonly Piece[]): string | undefined {
  const rest = [...pieces];
  let condition: Piece[] = [];
  for (let piece; (piece = rest.shift());) {
    const called = calledBy(piece);
    // What follows the "?" and is no function is a macro, or a word that has an error of its own.
    const isAction = called
      ? !called.returns
      : condition.at(-1)?.word === '?' && /^[a-z_]/i.test(piece.typed);
    const isEnd = isAction || endsStatement(piece);
    const obstacle =
      (isEnd ? obstacleInCondition(condition) : undefined) ?? (called && obstacleInArguments(called, rest));
    if (obstacle) return obstacle;
    condition = isEnd ? [] : [...condition, piece];
  }
  return obstacleInCondition(condition);
}
