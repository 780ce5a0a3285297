import { extensionOf } from './paths';

const PROGRAMS = new Set(
  `app appimage asi bat chm cmd com command cpl desktop dll dylib exe hta jar js jse lnk msc msi msp pif pl ps1
   py pyw reg scf scr sh so url vb vbe vbs ws wsf wsh`.split(/\s+/),
);

/** Whether the system or a game would run the file, so that it must not come from an untrusted mod. */
export const isProgram = (path: string): boolean => PROGRAMS.has(extensionOf(path));
