import { MAX_BLOCK_POINTERS } from '../../map';
import { getterInArgument } from '../bytecode';
import type { NerpFunction } from '../functions';
import type { Call } from '../lint/context';
import { getterText } from '../run/scenario';
import type { Input } from '../run/events';

export type InputField = Omit<Input, 'value'>;

/** The other getters are changed by the script, by time or at random. */
const isUserInput = ({ reads: [key] }: NerpFunction): boolean =>
  key !== undefined && !/^(register\.|timer\.|objective\.|message\.timer|random)/.test(key);

function readBy({ called, args }: Call): InputField[] {
  const inArguments = [...args].flatMap((word) => getterInArgument(word) ?? []).map((getter) => ({ getter }));
  const [first = 0] = args;
  const pointer = first >= 1 && first <= MAX_BLOCK_POINTERS ? first : undefined;
  return called.returns ? [...inArguments, { getter: called, pointer }] : inArguments;
}

/** Lists, without duplicates, the getters that a script reads and only the user can change. */
export function inputsOf(calls: readonly Call[]): InputField[] {
  const fields = calls.flatMap(readBy).filter(({ getter }) => isUserInput(getter));
  return [...new Map(fields.map((field) => [getterText(field), field])).values()];
}
