// Paths inside a source or archive: parts joined by `/`, with '' for the top.

export function joinPath(folder: string, name: string): string {
  if (name === '') return folder;
  return folder === '' ? name : `${folder}/${name}`;
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Like `nameOf`, for a path from the disk or from another program, which may have either kind of slash. */
export const withoutFolders = (path: string): string => path.replace(/^.*[\\/]/, '');

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  // Every format asks this of every file, so it is worth doing without a pattern.
  for (let at = path.length - 1; at >= 0 && path[at] !== '/' && path[at] !== '\\'; at--)
    if (path[at] === '.') return path.slice(at + 1).toLowerCase();
  return '';
}

export function isInside(path: string, folder: string): boolean {
  return folder === '' ? path !== '' : path.startsWith(folder) && path[folder.length] === '/';
}

export const isAtOrInside = (path: string, folder: string): boolean =>
  path === folder || isInside(path, folder);

/** `path` as seen from a folder that holds it. */
export function relativeTo(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}

/** The folders that hold a path, outermost first, without the top. */
export function ancestorsOf(path: string): string[] {
  const ancestors: string[] = [];
  for (let parent = parentOf(path); parent !== ''; parent = parentOf(parent)) ancestors.unshift(parent);
  return ancestors;
}

/** Drops each path that is inside another path of the list. */
export function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !ancestorsOf(path).some((ancestor) => all.has(ancestor)));
}

/** Returns the same key for names that Windows or macOS would treat as one. */
export function foldCase(path: string): string {
  return /[^ -~]/.test(path) ? path.normalize('NFC').toLowerCase().toUpperCase() : path.toUpperCase();
}

/** Orders by code unit, the same in every locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** Finds a path in any letter case, preferring the exact one. */
export function findByPath<T extends { readonly path: string }>(items: readonly T[], path: string) {
  const folded = foldCase(path);
  return items.find((item) => item.path === path) ?? items.find((item) => foldCase(item.path) === folded);
}

/** The innermost folder that distinguishes a path from others of the same name, or '' if there are none. */
export function distinguish(path: string, others: readonly string[]): string {
  const name = foldCase(nameOf(path));
  const namesakes = others.filter((other) => other !== path && foldCase(nameOf(other)) === name);
  if (namesakes.length === 0) return '';
  const shared = new Set(namesakes.flatMap((other) => foldCase(other).split('/')));
  return path.split('/').findLast((part) => !shared.has(foldCase(part))) ?? nameOf(parentOf(path));
}

/** For a name that has no folder. */
export const withoutExtension = (name: string): string => name.replace(/\.[^.]*$/, '');

export const withExtension = (path: string, extension: string): string =>
  `${path.replace(/\.[^./\\]*$/, '')}.${extension}`;

/** Appends an extension to a typed name, in which a dot need not start one: `case.1` becomes `case.1.txt`. */
export const endingIn = (name: string, extension: string): string =>
  extensionOf(name) === extension.toLowerCase() ? name : `${name.replace(/\.$/, '')}.${extension}`;

/** The first name that equals the wanted one, ignoring letter case. */
export const findName = (names: readonly string[], wanted: string): string | undefined =>
  names.find((name) => foldCase(name) === foldCase(wanted));
