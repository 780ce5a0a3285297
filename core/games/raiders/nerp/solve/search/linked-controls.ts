// Some getters count a part of what another counts, and a play must keep the two in step.
import type { Input } from '../../run/events';
import type { Control } from '../controls';

/** The key that counts all of what this one counts some of. */
function wholeOf(key: string): string | undefined {
  if (key.startsWith('block[].recordObject')) return 'block[].objects';
  if (key === 'monsters.fleeing') return 'count.monsters';
  const type = /^(?:selected|driven)\.([A-Z].*)|^count\.(.*)\.(?:level\d|powered)$/.exec(key);
  return type ? `count.${type[1] ?? type[2] ?? ''}` : undefined;
}

const RECORD_OBJECT = 'block[].recordObject';
const RECORD_COUNT = 'block[].recordObjectCount';

/** These give a number or a multiple, and say only that there is at least one. */
const isCount = ({ key }: Control): boolean => key !== RECORD_OBJECT && !key.endsWith('.powered');

const isPartOf = (part: Control, whole: Control): boolean =>
  part.pointer === whole.pointer &&
  (wholeOf(part.key) === whole.key ||
    (part !== whole && [part, whole].every(({ key }) => key === RECORD_OBJECT || key === RECORD_COUNT)));

/** The input itself, and those that go with it: a building that is powered stands, and one that is gone is not selected. */
export function linkedInputs(
  all: readonly Control[],
  control: Control,
  value: number,
  valueOf: (control: Control) => number,
): Input[] {
  const inputs = [{ getter: control.getter, pointer: control.pointer, value }];
  for (const other of all) {
    const [isPart, isWhole] = [isPartOf(control, other), isPartOf(other, control)];
    if (!isPart && !isWhole) continue;
    const [now, areCounts] = [valueOf(other), isCount(control) && isCount(other)];
    const min = isPart ? (areCounts ? value : Math.sign(value)) : 0;
    const max = isWhole && (areCounts || value === 0) ? value : Infinity;
    if (now < min || now > max)
      inputs.push({ getter: other.getter, pointer: other.pointer, value: now < min ? min : max });
  }
  return inputs;
}
