import { assertNotZipBomb } from '../../core/archive/guards';
import type { Selection } from '../../core/edits/selection';
import { ancestorsOf, isInside, relativeTo } from '../../core/paths';
import { readArchive } from '../../core/registry/archives';
import type { OutputFile } from '../vault/output-folder';
import { type ExtractOptions, extractTree } from './extract';
import { withLosses } from './losses';

/** Writes files as the user sees them in the app, edits included. */
export async function extractSelection(selection: Selection, to: string, options: ExtractOptions) {
  const { reader } = options;
  const { base, items, isWholeArchive } = selection;
  const selected = new Set(items.map(({ path }) => path));
  const archives = selection.archives.map(({ path, file }) => readArchive(path, reader.open(file)));
  for (const archive of archives) {
    const entries = archive.files.filter(({ path }) => selected.has(`${archive.name}/${path}`));
    assertNotZipBomb(archive, entries);
  }

  const files: OutputFile[] = [];
  const folders = new Set<string>();
  for (const { path, node } of items.filter((item) => isInside(item.path, base))) {
    const inner = relativeTo(base, path);
    for (const folder of ancestorsOf(inner)) folders.add(folder);
    if (node?.kind === 'folder') folders.add(inner);
    else if (node) files.push({ path: inner, pieces: [reader.content(path, node.content)] });
  }
  const layout = isWholeArchive ? archives[0] : undefined;
  const done = await extractTree(to, { files, folders: [...folders] }, layout, options, base);
  return withLosses(done, layout);
}
