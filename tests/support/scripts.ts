import { compile } from '../../core/games/raiders/nerp/compile';
import { SourceFile } from '../../core/games/raiders/nerp/source-map';
import { ancestorsOf } from '../../core/paths';
import { filesOf } from '../../core/source/tree-files';
import { bytesOf } from './archives';

/** Compiles `main.nrn`, with other files to include. */
export function compiled(text: string, includes: Record<string, string> = {}) {
  return compile(new SourceFile('main.nrn', text), (name) =>
    name in includes ? new SourceFile(name, includes[name]) : undefined,
  );
}

export function filesFrom(contents: Record<string, string | Uint8Array>) {
  const paths = new Set(Object.keys(contents).flatMap((path) => [...ancestorsOf(path), path]));
  return filesOf(paths, (path) => (path in contents ? bytesOf(contents[path]) : undefined));
}

export function layerOf(rows: number[][]): Uint8Array {
  const header = Uint32Array.of(0x2050414d, 0, rows[0].length, rows.length);
  return Buffer.concat([new Uint8Array(header.buffer), new Uint8Array(Uint16Array.from(rows.flat()).buffer)]);
}
