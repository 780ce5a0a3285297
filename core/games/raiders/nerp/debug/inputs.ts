import { MAX_BLOCK_POINTERS } from '../../map';
import { getterInArgument } from '../bytecode';
import type { NerpFunction } from '../functions';
import type { Call } from '../lint/context';
import { getterText } from '../run/scenario';
import type { Input } from '../run/world';

export type Dial = Omit<Input, 'value'>;

/** The rest are moved by the script, by time or by chance. */
const isTheUsers = ({ reads: [key] }: NerpFunction): boolean =>
  key !== undefined && !/^(register\.|timer\.|objective\.|message\.timer|random)/.test(key);

function readBy({ called, args }: Call): Dial[] {
  const inArguments = [...args].flatMap((word) => getterInArgument(word) ?? []).map((getter) => ({ getter }));
  const [first = 0] = args;
  const pointer = first >= 1 && first <= MAX_BLOCK_POINTERS ? first : undefined;
  return called.returns ? [...inArguments, { getter: called, pointer }] : inArguments;
}

/** The getters that a script reads and that only the user can move, each once. */
export function inputsOf(calls: readonly Call[]): Dial[] {
  const dials = calls.flatMap(readBy).filter(({ getter }) => isTheUsers(getter));
  return [...new Map(dials.map((dial) => [getterText(dial), dial])).values()];
}
