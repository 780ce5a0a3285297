// Apart from the toolchain, so that asking what a file is loads none of it.
import { extensionOf } from '../../../paths';

/** The most trustworthy first. */
export const SOURCE_EXTENSIONS = ['nrn', 'nrm'];

export const isSource = (path: string): boolean => SOURCE_EXTENSIONS.includes(extensionOf(path));
export const isScenario = (path: string): boolean => extensionOf(path) === 'scenario';
export const isBytecode = (path: string): boolean => extensionOf(path) === 'npl';
