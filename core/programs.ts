import { extensionOf } from './paths';

const PROGRAMS = new Set(
  `app appimage asi bat chm cmd com command cpl desktop dll dylib exe hta jar js jse lnk msc msi msp pif pl ps1
   py pyw reg scf scr sh so url vb vbe vbs ws wsf wsh`.split(/\s+/),
);

/** What the system or a game would run, and so must not take from a stranger. */
export const isProgram = (path: string): boolean => PROGRAMS.has(extensionOf(path));
