import { LIMITS } from '../../core/limits';
import { joinPath } from '../../core/paths';
import { refuse } from '../../core/problem';
import { formatSize } from '../../core/units';
import type { Host } from './host';

export interface Upload {
  readonly path: string;
  /** Undefined for a folder. */
  readonly bytes?: Uint8Array;
}

/** The desktop host gives the paths of dropped files. A browser gives only their bytes. */
export type Drop = { readonly paths: string[] } | { readonly uploads: Upload[] };

export const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  // A reader returns up to a hundred entries at a time, and an empty batch at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return all;
    all.push(...batch);
  }
}

async function uploadOf(path: string, file: File): Promise<Upload> {
  if (file.size <= LIMITS.editedFileBytes) return { path, bytes: new Uint8Array(await file.arrayBuffer()) };
  const message = `It is over the ${formatSize(LIMITS.editedFileBytes)} that can be dropped into a browser.`;
  refuse({ code: 'too-large', file: path, message, remedy: 'Open it from the File menu.' });
}

async function readEntry(folder: string, entry: FileSystemEntry | File): Promise<Upload[]> {
  const path = joinPath(folder, entry.name);
  if (entry instanceof File) return [await uploadOf(path, entry)];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [await uploadOf(path, file)];
  }
  const uploads: Upload[] = [{ path }];
  for (const child of await childrenOf(entry as FileSystemDirectoryEntry)) {
    uploads.push(...(await readEntry(path, child)));
  }
  return uploads;
}

/** Must be called while the drop event is being handled, since its data is gone afterwards. */
export async function readDrop({ desktop }: Host, transfer: DataTransfer): Promise<Drop> {
  const paths = desktop ? Array.from(transfer.files, (file) => desktop.pathOf(file)) : [''];
  if (!paths.includes('')) return { paths };
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  return { uploads: (await Promise.all(entries.map((entry) => readEntry('', entry)))).flat() };
}
