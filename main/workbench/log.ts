// The log of recent errors, for the user to read or to send.
import fs from 'node:fs';
import { homedir, release, type } from 'node:os';
import { dirname } from 'node:path';
import type { About } from '../../core/api';
import { version } from '../../package.json';
import { bestEffort } from '../disk/os-errors';
import { statOf } from '../disk/stat';
import { makeFolder } from '../disk/writing';

const MAX_BYTES = 256 * 1024;
const MAX_ENTRY = 4000;
const LINES_REPORTED = 50;

export function aboutThisRun(): Omit<About, 'dataFolder'> {
  const { node, electron } = process.versions as Partial<typeof process.versions>;
  const host = `${electron ? `Electron ${electron}` : 'browser host'}, Node ${node ?? ''}`;
  return { version, host, system: `${type()} ${release()} ${process.arch}` };
}

export class Log {
  constructor(private readonly file: string) {}

  /** Ignores a failure to write, which must not hide the error that was being logged. */
  write(entry: string): void {
    bestEffort(() => {
      makeFolder(dirname(this.file));
      if ((statOf(this.file)?.size ?? 0) > MAX_BYTES)
        fs.writeFileSync(this.file, this.#read().slice(-MAX_BYTES / 8));
      fs.appendFileSync(this.file, `${new Date().toISOString()} ${entry.slice(0, MAX_ENTRY)}\n`);
    });
  }

  /** Hides the path of the user's home folder, which contains their name. */
  report(): string {
    const { host, system } = aboutThisRun();
    const lines = [
      `Brickyard ${version}, ${host}`,
      system,
      `Log: ${this.file}`,
      '',
      ...this.#read().trimEnd().split('\n').slice(-LINES_REPORTED),
    ];
    return homedir().length > 1 ? lines.join('\n').replaceAll(homedir(), '~') : lines.join('\n');
  }

  #read(): string {
    return statOf(this.file) ? fs.readFileSync(this.file, 'utf8') : '';
  }
}
