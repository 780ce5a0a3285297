import type { Input } from './events';
import type { Call } from './machine';
import type { World } from './world';

/** Runs functions without a world: only registers change, and other getters return the user's value or 0. */
export function bareCall(world: World, inputs: readonly Input[]): Call {
  const isRegister = (key: string | undefined): boolean => key?.startsWith('register.') ?? false;
  for (const input of inputs) if (isRegister(input.getter.reads[0])) world.set(input);
  return (called, args) => {
    if (isRegister(called.reads[0] ?? called.writes[0]) || called.op === 'one')
      return world.call(called, args);
    const [first] = args;
    const input = inputs.findLast(({ getter, pointer = first }) => getter === called && pointer === first);
    return (input?.value ?? 0) >>> 0;
  };
}
