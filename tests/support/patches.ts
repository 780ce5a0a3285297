// Cafeteria patches, written from docs/formats/rock-raiders-patches.md.
import { type Files, wadOf } from './archives';

export const infoOf = (name: string, more: Record<string, string> = {}): string => {
  const fields = { name, author: 'Sam', version: '1.2', uid: `test.${name}`, priority: '1', ...more };
  const lines = Object.entries(fields).map(([key, value]) => `<${key}>${value}</${key}>\r\n`);
  return `<?xml version='1.0'?>\r\n<patch system="1">\r\n${lines.join('')}</patch>`;
};

/** The files of a patch whose script has `Lego.cfg` open. In a line, `/` stands for `\`. */
export const patchFiles = (name: string, lines: string[], more = {}, files: Files = {}): Files => ({
  'info.xml': infoOf(name, more),
  'script.txt': ['CFG:Open Lego.cfg', ...lines].join('\r\n').replaceAll('/', '\\'),
  ...files,
});

export const patchOf = (...args: Parameters<typeof patchFiles>) => wadOf(patchFiles(...args));
