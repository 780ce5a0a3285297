import { isSafePath } from '../../../../archive/safe-names';
import { withoutCopyNumber } from '../../../../scene/imported';
import { MAX_NAME } from '../files/rules';

/** A name of the game's: at most 8 characters, all of which a file's name may have. */
export function gameName(wanted: string, fallback: string): string {
  const plain = withoutCopyNumber(wanted).normalize('NFKD').replace(/\p{M}/gu, '');
  const name =
    plain
      .replace(/[^\w-]+/g, '_')
      .replace(/^_+$/, '')
      .slice(0, MAX_NAME) || fallback;
  // Windows keeps names such as AUX and COM1 for devices.
  return isSafePath(name) ? name : `${name}_`;
}

/** The first of `road`, `road2`, `road3` and so on that `take` accepts. */
export function firstName<T>(name: string, take: (candidate: string) => T | undefined): T {
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? '' : String(count);
    const taken = take(name.slice(0, MAX_NAME - suffix.length) + suffix);
    if (taken !== undefined) return taken;
  }
}
