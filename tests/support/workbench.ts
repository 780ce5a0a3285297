import { onTestFinished } from 'vitest';
import { unwrap } from '../../core/problem';
import { installationAt } from '../../main/installation';
import { Workbench } from '../../main/workbench/workbench';
import { ROOT } from './folders';
import { scratch } from './scratch';

/** A real workbench, with the built workers and SQLite, that is closed when the test ends. */
export function startWorkbench(home = scratch()) {
  const launched: string[] = [];
  const events = [];
  const launch = async (file: string) => void launched.push(file);
  const workbench = new Workbench({ installation: installationAt(ROOT), home, launch });
  workbench.listen((event) => events.push(event));
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= workbench.close());
  onTestFinished(close);

  const call = async (method: string, request: object = {}) => unwrap(await workbench.call(method, request));
  const state = async () => (await call('state')).source;
  const text = async (path: string) =>
    Buffer.from(await call('read', { path, offset: 0, length: 2 ** 30 })).toString('latin1');

  return {
    workbench,
    home,
    launched,
    events,
    close,
    call,
    state,
    text,
    async open(from: string) {
      await call('open', { from });
      await call('refresh');
    },
    /** The problems that a request is refused with. */
    refusal: async (method: string, request: object = {}) => (await workbench.call(method, request)).problems,
    edit: (kind: string, request: object) => call('edit', { kind, ...request }),
    write: (path: string, content: string, gesture?: string) =>
      call('edit', { kind: 'write', path, bytes: Buffer.from(content, 'latin1'), gesture }),
    paths: async () => (await call('tree')).map(({ path }) => path).sort(),
    changes: async () =>
      (await state()).changes.map(
        ({ kind, path, pending }) => `${kind} ${path}${pending ? '' : ' (applied)'}`,
      ),
    /** Every file's text, and '' for each `folder/`. */
    async contents() {
      const entries = [];
      for (const { path, kind } of await call('tree')) {
        entries.push(kind === 'file' ? [path, await text(path)] : [`${path}/`, '']);
      }
      return Object.fromEntries(entries);
    },
  };
}

export async function openWorkbench(from: string, home?: string) {
  const bench = startWorkbench(home);
  await bench.open(from);
  return bench;
}

export const upload = (files: Record<string, string>) =>
  Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text, 'latin1') }));
