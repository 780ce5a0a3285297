import { defaultHome } from '../disk/data-folder';
import { thisInstallation } from '../installation';
import { startWebHost } from '../web/server';
import { openWithSystem } from '../web/system';
import { refuseLaunch } from '../workbench/launch-editor';
import { Workbench } from '../workbench/workbench';

async function launch(file: string): Promise<void> {
  if (!(await openWithSystem(file))) refuseLaunch(file, 'the system has none for this kind of file');
}

function interruption(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}

export async function serve(
  path: string | undefined,
  flags: { port?: number; open: boolean },
): Promise<undefined> {
  const installation = thisInstallation();
  const workbench = new Workbench({ installation, home: defaultHome(), launch });
  try {
    await (path === undefined ? workbench.start(undefined) : workbench.open(path));
    const host = await startWebHost(workbench, installation.renderer, flags.port ?? 0);
    const interrupted = interruption();
    console.log(host.address);
    console.error('Brickyard is running at the address above. Press Ctrl+C to stop it.');
    if (flags.open) void openWithSystem(host.address);
    await interrupted;
    host.close();
  } finally {
    await workbench.close();
  }
  return undefined;
}
