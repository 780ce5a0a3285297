// "Edit in another program": writes copies of files, and imports each save of them.
import fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { fromBytes } from '../../../core/binary/byte-source';
import { nameOf } from '../../../core/paths';
import { refuse } from '../../../core/problem';
import { isProgram } from '../../../core/programs';
import { hashOf } from '../../disk/hash';
import { statOf } from '../../disk/stat';
import type { Project } from '../../project/project';
import { Watcher } from './watcher';

const META_KEY = 'copies';
const COPIES = z.array(z.object({ path: z.string(), file: z.string(), hash: z.string() })).catch([]);

/** `hash` is that of the copy as it was last written or imported. */
type Copy = z.infer<typeof COPIES>[number];

/** A copy is trusted only under its file's name. If that changes, the user is told where a later save is. */
export function moveCopies(project: Project, newPathOf: (path: string) => string): void {
  const copies = COPIES.parse(project.meta(META_KEY)).map((copy) => {
    const path = newPathOf(copy.path);
    return nameOf(path) === nameOf(copy.path) ? { ...copy, path } : copy;
  });
  project.setMeta(META_KEY, copies);
}

export class OutsideEditor {
  readonly #copies = new Map<string, Copy>();
  readonly #watchers: Watcher[] = [];

  /** Copies are listed in the project, so that a save made while the app was closed is imported too. */
  constructor(
    private readonly project: Project,
    folder: string,
    private readonly onSave: () => void,
  ) {
    for (const copy of COPIES.parse(project.meta(META_KEY))) {
      // A stranger's project could name any file, to have it read, overwritten or run.
      const isOurs =
        dirname(dirname(resolve(copy.file))) === folder && basename(copy.file) === nameOf(copy.path);
      if (isOurs && statOf(copy.file)) this.#follow(copy);
    }
  }

  /** Writes the copy, and returns its path. A file reuses its copy, so that an open editor stays connected. */
  writeCopy(path: string, bytes: Uint8Array, freshFolder: () => string): string {
    if (isProgram(path)) {
      const message = 'The system would run this kind of file instead of editing it.';
      const remedy = 'Extract it, open it from your editor, and replace it.';
      refuse({ code: 'program', file: path, message, remedy });
    }
    const known = this.#copies.get(path)?.file;
    const file = known !== undefined && statOf(known) ? known : join(freshFolder(), nameOf(path));
    fs.writeFileSync(file, bytes);
    this.#follow({ path, file, hash: hashOf(fromBytes(bytes)) });
    this.#save();
    return file;
  }

  /** Passes each copy that has been saved since it was last seen to `take`. If that throws, a later call retries. */
  async collect(take: (path: string, bytes: Uint8Array, file: string) => Promise<void>): Promise<void> {
    for (const copy of [...this.#copies.values()].filter(({ file }) => statOf(file))) {
      const bytes = await fs.promises.readFile(copy.file);
      const hash = hashOf(fromBytes(bytes));
      if (hash === copy.hash) continue;
      await take(copy.path, bytes, copy.file);
      this.#copies.set(copy.path, { ...copy, hash });
      this.#save();
    }
  }

  close(): void {
    for (const watcher of this.#watchers) watcher.close();
  }

  #follow(copy: Copy): void {
    const isNew = this.#copies.get(copy.path)?.file !== copy.file;
    this.#copies.set(copy.path, copy);
    if (!isNew) return;
    // The folder is watched, since many editors save by replacing the file.
    const watcher = new Watcher(this.onSave);
    watcher.watch([dirname(copy.file)], basename(copy.file));
    this.#watchers.push(watcher);
  }

  #save(): void {
    this.project.setMeta(META_KEY, [...this.#copies.values()]);
  }
}
