// Changes lines of scripts, and leaves the rest of their text, their encoding and their line ends as they are.
import type { Files } from '../../../files';
import { getOrInsert } from '../../../lists';
import { decodeText, encodeText, withText } from '../../../text/text';
import type { Statement } from '../level/scripts';

interface FileEdits {
  /** What each line becomes, by its number. */
  readonly lines: Map<number, (old: string[]) => string[]>;
  readonly appended: string[];
}

export const scriptOf = (lines: readonly string[]): Uint8Array =>
  new TextEncoder().encode(`${lines.join('\r\n')}\r\n`);

export class ScriptEdits {
  readonly #byFile = new Map<string, FileEdits>();

  constructor(private readonly files: Files) {}

  #of(file: string): FileEdits {
    return getOrInsert(this.#byFile, file, () => ({ lines: new Map(), appended: [] }));
  }

  #change({ file, line }: Statement, change: (old: string[]) => string[]): void {
    const { lines } = this.#of(file);
    const earlier = lines.get(line);
    lines.set(line, (old) => change(earlier?.(old) ?? old));
  }

  /** With no lines, the statement is deleted. */
  replace(statement: Statement, ...lines: string[]): void {
    this.#change(statement, () => lines);
  }

  commentOut(statement: Statement): void {
    this.#change(statement, (old) => old.map((line) => `rem ${line}`));
  }

  insertBefore(statement: Statement, ...lines: string[]): void {
    this.#change(statement, (old) => [...lines, ...old]);
  }

  insertAfter(statement: Statement, ...lines: string[]): void {
    this.#change(statement, (old) => [...old, ...lines]);
  }

  /** The file need not exist. An empty line sets these apart from what is before them. */
  append(file: string, ...lines: string[]): void {
    this.#of(file).appended.push('', ...lines);
  }

  /** The new bytes of each file that has changed. */
  finish(): Map<string, Uint8Array> {
    return new Map(
      Array.from(this.#byFile, ([path, { lines, appended }]) => {
        const bytes = this.files.read(path);
        if (!bytes?.length) return [path, scriptOf(appended.slice(1))];
        const file = decodeText(bytes);
        const edited = file.text.split('\n').flatMap((line, index) => lines.get(index + 1)?.([line]) ?? line);
        const text = edited.join('\n');
        return [
          path,
          encodeText(
            withText(file, appended.length === 0 ? text : [text.trimEnd(), ...appended, ''].join('\n')),
          ),
        ];
      }),
    );
  }
}
