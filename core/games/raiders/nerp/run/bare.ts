import type { Call } from './machine';
import type { Input, World } from './world';

/** No game at all: only the registers change, and other getters give what the user says, or 0. */
export function bareCall(world: World, inputs: readonly Input[]): Call {
  const isRegister = (key: string | undefined): boolean => key?.startsWith('register.') ?? false;
  for (const input of inputs) if (isRegister(input.getter.reads[0])) world.set(input);
  return (called, args) => {
    if (isRegister(called.reads[0] ?? called.writes[0]) || called.op === 'one')
      return world.call(called, args);
    const input = inputs.findLast(
      ({ getter, pointer = args[0] }) => getter === called && pointer === args[0],
    );
    return (input?.value ?? 0) >>> 0;
  };
}
