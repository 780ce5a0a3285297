// Adds and replaces records in a model's MDB or TDB, and has its scenes load a list that they lack.
import { getOrInsert } from '../../../../lists';
import { joinPath, nameOf, parentOf } from '../../../../paths';
import {
  applySplices,
  formatList,
  formatRecord,
  writeTokens,
  readEntries,
  type Splice,
} from '../../tokens/entries';
import { formatString } from '../../tokens/notation';
import { LIST, MAX_NAME } from '../files/rules';
import { FILE_LISTS } from '../files/world';
import { fileNameFor, findFile, isNamed, stemOf } from '../loader';
import type { User } from '../uses';
import type { PendingFiles } from './pending-files';

const EXTENSIONS = { textures: 'TDB', materials: 'MDB' };

function describeRecords(verb: string, names: readonly string[]): string[] {
  const more = names.length > 5 ? ` and ${names.length - 4} more` : '';
  return names.length === 0 ? [] : [`${verb} ${names.slice(0, more ? 4 : 5).join(', ')}${more}`];
}

export class ListWriter {
  /** The list that new records go in: one that everything which loads the model loads too, or else one of its own name. */
  readonly path: string;
  /** By list, then by name. */
  readonly #records = new Map<string, Map<string, string>>();

  constructor(
    private readonly files: PendingFiles,
    private readonly kind: keyof typeof EXTENSIONS,
    model: string,
    private readonly users: readonly User[],
  ) {
    const [first = []] = users.map((user) => this.#listsOf(user));
    const shared = first.filter((name) =>
      users.every((user) => this.#listsOf(user).some((other) => isNamed(other, name))),
    );
    const name = shared.find((each) => isNamed(model, each)) ?? shared.at(-1) ?? stemOf(model);
    const folder = parentOf(model);
    this.path =
      findFile(files, folder, `${name}.`, EXTENSIONS[kind]) ??
      joinPath(folder, fileNameFor(`${name}.`, EXTENSIONS[kind]));
  }

  #listsOf({ order }: User): readonly string[] {
    return order.steps.at(-1)?.[this.kind] ?? [];
  }

  /** `keys` is token text. */
  set(name: string, keys: string, path = this.path): void {
    getOrInsert(this.#records, path, () => new Map()).set(name, formatRecord(name, keys));
  }

  write(): void {
    for (const [path, records] of this.#records) this.#writeList(path, records);
    if (!this.#records.has(this.path)) return;
    for (const user of this.users)
      if (user.world && !this.#listsOf(user).some((name) => isNamed(this.path, name)))
        this.#addToScene(user.path);
  }

  #writeList(path: string, records: ReadonlyMap<string, string>): void {
    const bytes = this.files.read(path);
    const old = bytes && readEntries(path, bytes);
    const list = old?.top.child(LIST);
    const replaced = list?.children.filter(({ name }) => records.has(name)) ?? [];
    const added = [...records].filter(([name]) => !replaced.some((record) => record.name === name));
    const texts = added.map(([, text]) => text);
    const splices: Splice[] = replaced.map((record) => ({
      ...record.removal,
      insert: records.get(record.name) ?? '',
    }));
    const written =
      old && list
        ? applySplices(old.file, [
            ...splices,
            ...list.setCount(list.children.length + added.length),
            list.append(texts.join(' ')),
          ])
        : writeTokens(formatList(LIST, texts));
    const summary = [
      ...describeRecords(
        'adds',
        added.map(([name]) => name),
      ),
      ...describeRecords(
        'changes',
        replaced.map(({ name }) => name),
      ),
    ];
    this.files.write(path, written, summary.join('; '));
  }

  #addToScene(world: string): void {
    const { file, top } = readEntries(world, this.files.read(world) ?? new Uint8Array());
    const [key, name] = [
      FILE_LISTS[this.kind],
      formatString(stemOf(this.path).slice(0, MAX_NAME).toLowerCase()),
    ];
    const list = top.child(key);
    const splices = list
      ? [...list.setCount(list.stringsInside.length + 1), list.append(name)]
      : [{ from: 0, to: 0, insert: formatList(key, [name]) }];
    this.files.write(world, applySplices(file, splices), `loads ${nameOf(this.path)}`);
  }
}
