// What makes whole tracks, and puts them in the game. Each is one step in the project.
import type { RequestOf } from '../../../../core/endpoint';
import { type Build, settle } from '../../../../core/games/racers/design/build/outcome';
import { renameInMenus } from '../../../../core/games/racers/menu/place';
import { readRecord } from '../../../../core/games/racers/track/build-record';
import { folderNameFor } from '../../../../core/games/racers/design/names';
import { duplicateTrack } from '../../../../core/games/racers/menu/duplicate';
import { gameAround, requireMenu } from '../../../../core/games/racers/menu/races';
import type { REQUESTS } from '../../../../core/games/racers/requests';
import { manifestIn } from '../../../../core/games/racers/track/folders';
import { titleOf } from '../../../../core/games/racers/track/titles';
import { joinPath, nameOf } from '../../../../core/paths';
import type { App } from '../../../state/app.svelte';
import type { Workspace } from '../../../state/workspace.svelte';
import { tracksFolderOf, tracksIn } from '../track-list';
import { record, withSource } from '../../../commands/project-files';

/** A folder for a track of this name that no other has. */
export const freeFolder = ({ names }: Workspace, tracks: string, name: string): string =>
  joinPath(tracks, folderNameFor(name, names.list(tracks)));

function askAboutConflicts(app: App, { conflicts }: Build): Promise<readonly string[] | undefined> {
  return new Promise(
    (answer) => void app.dialogs.open(import('./dialogs/ConflictsDialog.svelte'), { conflicts, answer }),
  );
}

/** Returns the track's folder, unless the user cancels. */
export async function buildInto(
  app: App,
  workspace: Workspace,
  request: RequestOf<typeof REQUESTS.buildTrack>,
): Promise<string | undefined> {
  const { name, folder, ...planned } = await app.client.enqueue('buildTrack', request);
  const keep = planned.conflicts.length > 0 ? await askAboutConflicts(app, planned) : [];
  if (!keep) return undefined;
  const { changes, problems } = settle(planned, keep);
  const files = new Map([
    ...Array.from(changes, ([each, bytes]) => [joinPath(folder, each), bytes] as const),
    ...(await withSource(app, workspace, (all) => renameInMenus({ files: all, path: folder }, name))),
  ]);
  if (files.size > 0) await record(app, { label: `Build ${name}`, files });
  if (files.size === 0 || problems.length > 0)
    app.notify({
      summary: files.size > 0 ? `Built ${name}.` : `${name} is already built from this design.`,
      notes: problems,
    });
  return folder;
}

export async function askWhereToPut(app: App, workspace: Workspace, folder: string): Promise<void> {
  const game = gameAround(folder);
  const { menu, name } = await withSource(app, workspace, (files) => ({
    menu: requireMenu({ files, path: game }, game || workspace.source.folder),
    name: readRecord({ files, path: folder })?.name ?? titleOf(files, folder),
  }));
  await app.dialogs.open(import('./dialogs/PlaceDialog.svelte'), { workspace, menu, folder, name });
}

function askForName(app: App, workspace: Workspace, folder: string, title: string): void {
  app.dialogs.prompt({
    title: `Duplicate ${title}`,
    label: 'Name of the copy',
    action: 'Duplicate',
    initial: `${title} 2`,
    hint: 'The copy gets a folder of its own. It is not in the menus until you put it in the game.',
    async submit(typed) {
      const name = typed.trim();
      const to = freeFolder(workspace, tracksFolderOf(workspace) ?? '', name);
      const files = await withSource(app, workspace, (all) =>
        duplicateTrack({ files: all, path: folder }, nameOf(to), name),
      );
      await record(app, { label: `Duplicate ${title} as ${name}`, files }, to);
      workspace.openFile(manifestIn(workspace.names, to) ?? '', { editor: 'track' });
    },
  });
}

/** Without a folder, this asks which track is meant. */
export async function askToDuplicate(
  app: App,
  workspace: Workspace,
  folder: string | undefined,
): Promise<void> {
  const folders = folder === undefined ? tracksIn(workspace.tree) : [folder];
  const choices = await withSource(app, workspace, (files) =>
    folders.map((each) => {
      const label = titleOf(files, each);
      return { label, detail: nameOf(each), run: () => askForName(app, workspace, each, label) };
    }),
  );
  if (choices.length === 1) choices[0]?.run();
  else app.dialogs.show({ kind: 'choice', title: 'Duplicate which track?', choices });
}
