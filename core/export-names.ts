import { endingIn, extensionOf } from './paths';

const EXPORTS = new Set(
  `7z brickyard csv glb gltf jam json mtl npy obj png rar roa scenario svg wad wadp zip`.split(' '),
);

/** A package, an archive, or a file for other programs. No game looks for one among its loose files. */
export const isExportName = (path: string): boolean => EXPORTS.has(extensionOf(path));

/** Adds the first of the extensions to a typed name, unless it has one of them. "track v1.2" has none. */
export function completeName(name: string, extensions: readonly string[] = []): string {
  const [fallback] = extensions;
  const isComplete = extensions.some((extension) => extension.toLowerCase() === extensionOf(name));
  return fallback === undefined || isComplete ? name : endingIn(name, fallback);
}
