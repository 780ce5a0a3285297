// These are separate from the compiler, so that testing a file's type does not load it.
import { extensionOf, foldCase, withExtension } from '../../../paths';

/** In order of preference, since an `.nrm` is more often stale. */
export const SOURCE_EXTENSIONS = ['nrn', 'nrm'];

export const isSource = (path: string): boolean => SOURCE_EXTENSIONS.includes(extensionOf(path));
export const isScenario = (path: string): boolean => extensionOf(path) === 'scenario';
export const isBytecode = (path: string): boolean => extensionOf(path) === 'npl';

/** The case-folded path of a script's `.npl`, for look-ups. */
export const bytecodeKey = (path: string): string => foldCase(withExtension(path, 'npl'));
