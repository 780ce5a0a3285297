// What patches ask of the list of mods: their dependencies before them, and nothing incompatible beside them.
import { foldCase } from '../paths';
import { error, type Problem } from '../problem';
import type { Installed } from './record';

export const hasUid = ({ patch }: Pick<Installed, 'patch'>, uid: string | undefined): boolean =>
  Boolean(uid) && foldCase(patch?.uid ?? '') === foldCase(uid ?? '');

export const dependencyOf = (mod: Installed, mods: readonly Installed[]): Installed | undefined =>
  mods.find((other) => hasUid(other, mod.patch?.dependency));

interface Fault {
  readonly code: string;
  readonly message: string;
  readonly remedy: string;
}

function dependencyFault(
  mod: Installed,
  mods: readonly Installed[],
  old: readonly Installed[],
): Fault | undefined {
  const uid = mod.patch?.dependency;
  if (!uid) return undefined;
  const [needed, neededBefore] = [dependencyOf(mod, mods), dependencyOf(mod, old)];
  if (needed?.enabled) {
    if (mods.indexOf(needed) < mods.indexOf(mod)) return undefined;
    const message = `${mod.name} depends on ${needed.name}, so it must come after it.`;
    return { code: 'dependency-order', message, remedy: `Keep ${needed.name} earlier in the list.` };
  }
  if (neededBefore?.enabled) {
    const message = `${mod.name} depends on ${neededBefore.name}.`;
    return { code: 'still-needed', message, remedy: `Uninstall ${mod.name} first, or switch it off.` };
  }
  const [message, remedy] = needed
    ? [`${mod.name} depends on ${needed.name}, which is switched off.`, `Switch ${needed.name} on first.`]
    : [`${mod.name} depends on the patch ${uid}, which is not installed.`, 'Install that one first.'];
  return { code: 'missing-dependency', message, remedy };
}

function incompatibilityFault(mod: Installed, enabled: readonly Installed[]): Fault | undefined {
  const other = enabled.find((each) => each !== mod && hasUid(each, mod.patch?.incompatible));
  if (!other) return undefined;
  const message = `${mod.name} says that it is incompatible with ${other.name}.`;
  return { code: 'incompatible', message, remedy: 'Only one of them can be on. Switch the other off first.' };
}

/** Why the list cannot change from `old` to `mods`. */
export function brokenRules(file: string, mods: readonly Installed[], old: readonly Installed[]): Problem[] {
  const enabled = mods.filter((mod) => mod.enabled);
  return enabled
    .flatMap((mod) =>
      [dependencyFault(mod, mods, old) ?? [], incompatibilityFault(mod, enabled) ?? []].flat(),
    )
    .map((fault) => error({ ...fault, file }));
}
