import type { Files } from '../../../../files';
import { sameBytes } from '../../../../binary/byte-source';
import type { ImportedFile, ModelImport } from '../../../../formats/models';
import { nameOf, parentOf } from '../../../../paths';
import { type Problem, uniqueProblems } from '../../../../problem';

/** The files as they will be after an import, so that each model of it builds on those before. */
export class PendingFiles implements Files {
  readonly notes: Problem[] = [];
  readonly #written = new Map<string, ImportedFile>();
  readonly #listings = new Map<string, readonly string[]>();

  constructor(private readonly before: Files) {}

  list(folder: string): readonly string[] {
    return this.#listings.get(folder) ?? this.before.list(folder);
  }

  read(path: string): Uint8Array | undefined {
    return this.#written.get(path)?.bytes ?? this.before.read(path);
  }

  write(path: string, bytes: Uint8Array, summary: string): void {
    const [old, earlier] = [this.read(path), this.#written.get(path)];
    if (old && sameBytes(old, bytes)) return;
    if (!old) this.#listings.set(parentOf(path), [...this.list(parentOf(path)), nameOf(path)]);
    const isNew = earlier?.isNew ?? !old;
    this.#written.set(path, {
      path,
      bytes,
      isNew,
      summary: earlier ? `${earlier.summary}; ${summary}` : summary,
    });
  }

  get result(): ModelImport {
    return { files: [...this.#written.values()], notes: uniqueProblems(this.notes) };
  }
}
