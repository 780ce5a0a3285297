// The copy of each installed mod that the vault keeps: a package, or a patch's own files.
import { type ByteSource, fromBytes, readAll } from '../../core/binary/byte-source';
import { modOfPatch, patchFormats } from '../../core/mods/find-patch';
import { MANIFEST, readManifest } from '../../core/mods/manifest';
import { type Mod, PATCH_DETAILS, slugOf } from '../../core/mods/mod';
import { withManifest } from '../../core/mods/pack';
import type { Installed } from '../../core/mods/record';
import { filesOfArchive, listedFiles } from '../../core/mods/unpack';
import { refuse } from '../../core/problem';
import { storedZip } from '../../core/zip/zip';
import { hashOf } from '../disk/hash';
import type { FormatTools } from '../operations/tools';
import type { ModStore } from '../vault/mod-store';

export function storedMod(store: ModStore, installed: Installed, { reader, formats }: FormatTools): Mod {
  const { patch, ...details } = installed;
  const file = store.file(installed.stored);
  const all = filesOfArchive(file.path, reader.open(file));
  if (patch) {
    const format = patchFormats(formats).find(({ home }) => home === patch.home);
    const message = `${details.name} is a kind of patch that this Brickyard cannot run.`;
    if (!format)
      refuse({ code: 'newer-mods', file: file.path, message, remedy: 'Update Brickyard, or uninstall it.' });
    return modOfPatch(format.read(details.name, all, details));
  }
  const manifest = all.find(({ path }) => path === MANIFEST);
  const { files = [] } = readManifest(file.path, manifest ? readAll(manifest.content) : new Uint8Array());
  const contents = all.filter((each) => each !== manifest);
  return { ...details, files: listedFiles(file.path, files, contents).files };
}

/** A new mod's entry in the list, and the contents of its copy. */
export function copyToStore(
  mod: Mod,
  mismatches: number,
): { entry: Installed; pieces: readonly ByteSource[] } {
  const pieces = storedZip(mod.name, mod.patch?.sources ?? withManifest(mod));
  const digest = hashOf(fromBytes(new TextEncoder().encode(pieces.map(hashOf).join()))).slice(0, 12);
  const slug = slugOf(mod.name).replace(/[^\w-]/g, '');
  const stored = `${slug.slice(0, 40)}-${digest}.zip`;
  const { name, version, author, description, files } = mod;
  const patch = mod.patch && { patch: { home: mod.patch.home, ...PATCH_DETAILS.parse(mod.patch.details) } };
  return {
    entry: {
      name,
      version,
      author,
      description,
      enabled: true,
      stored,
      files: files.length,
      mismatches,
      ...patch,
    },
    pieces,
  };
}
