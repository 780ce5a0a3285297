// A config that a script is editing, together with the version that its changes are measured from.
import { applyEdit } from './config-commands';
import { ConfigTree } from './config-tree';
import type { ConfigEdit } from './steps';

/** Stands for a value in the starting version only, which is never written. */
const UNSET = '(unset)';

/**
 * The script runs without the mods that it does not depend on, so that merging can tell a clash from an override.
 * But under Cafeteria it would find what earlier mods have added. So where a command names such a key or block,
 * just that is borrowed, into both versions.
 */
export class OpenConfig {
  readonly before: ConfigTree;
  readonly after: ConfigTree;
  readonly #earlier: readonly ConfigTree[];

  constructor(path: string, bytes: Uint8Array, earlierVersions: readonly Uint8Array[]) {
    this.before = new ConfigTree(path, bytes);
    this.after = new ConfigTree(path, bytes);
    this.#earlier = earlierVersions.map((version) => new ConfigTree(path, version));
  }

  /** Says why, if the edit does nothing. */
  apply(edit: ConfigEdit): string | undefined {
    this.#borrow(edit.kind === 'add' ? edit.path.slice(0, -1) : edit.path);
    const idle = applyEdit(this.after, edit);
    return 'value' in edit && this.#insistOn(edit.path, edit.value) ? undefined : idle;
  }

  #borrow(path: readonly string[]): void {
    const lender = this.#earlier.find((config) => config.find(path).length > 0);
    const missingAt = lender
      ? path.findIndex((_, at) => this.after.find(path.slice(0, at + 1)).length === 0)
      : 0;
    const missing = path.slice(0, missingAt + 1);
    // What the script itself has removed stays removed.
    if (missingAt < 1 || this.before.find(missing).length > 0) return;
    const [node] = lender?.find(missing) ?? [];
    const blocks = [this.before, this.after].flatMap((config) => config.find(missing.slice(0, -1))[0] ?? []);
    if (node && blocks.filter(({ isBlock }) => isBlock).length === 2)
      for (const block of blocks) block.add(node.entry);
  }

  /** Setting a key to what it was is a change after all, if an earlier mod has set it to something else. */
  #insistOn(path: readonly string[], value: string): boolean {
    const valueIn = (config: ConfigTree): string | undefined => config.find(path)[0]?.value;
    const [old] = this.before.find(path);
    const isContested = this.#earlier.some((config) => (valueIn(config) ?? value) !== value);
    if (old?.value !== value || valueIn(this.after) !== value || !isContested) return false;
    old.value = UNSET;
    return true;
  }
}
