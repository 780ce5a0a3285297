import fuzzysort from 'fuzzysort';
import { foldCase, nameOf, parentOf } from '../../core/paths';
import { execute, isEnabled, keysOf } from '../commands/command';
import { COMMANDS } from '../menus/menus';
import type { App } from '../state/app.svelte';
import type { Choice } from '../state/dialogs.svelte';
import type { Workspace } from '../state/workspace.svelte';
import { iconFor } from '../ui/file-icon';

const MAX_SHOWN = 60;

const fullPathOf = ({ detail, label }: Choice): string => `${detail ?? ''}/${label}`;

export function searchChoices(choices: readonly Choice[], typed: string): Choice[] {
  const query = typed.trim().replaceAll('\\', '/');
  if (query === '') return choices.slice(0, MAX_SHOWN);
  const found = fuzzysort.go(query, choices, { keys: ['label', fullPathOf], limit: MAX_SHOWN, threshold: 0 });
  const byLabel = Map.groupBy(found, ({ obj }) => foldCase(obj.label));
  // Among files of one name, the one that the game reads comes before its copies. Ties keep their order.
  for (const group of byLabel.values())
    group.sort(
      (a, b) =>
        Number(!!a.obj.isCopy) - Number(!!b.obj.isCopy) ||
        b.score - a.score ||
        choices.indexOf(a.obj) - choices.indexOf(b.obj),
    );
  return found.flatMap(({ obj }) => byLabel.get(foldCase(obj.label))?.shift()?.obj ?? []);
}

function commandChoices(app: App): Choice[] {
  const enabled = COMMANDS.filter((command) => isEnabled(app, command));
  return enabled.map((command) => ({
    label: command.title,
    icon: command.icon,
    key: keysOf(app, command)[0],
    run: () => execute(app, command),
  }));
}

/** Open files come first, so that they head the list before anything is typed. */
function fileChoices(workspace: Workspace): Choice[] {
  const paths = new Set([...workspace.tabs.shown, ...workspace.tree.files].map(({ path }) => path));
  return Array.from(paths, (path) => ({
    label: nameOf(path),
    detail: parentOf(workspace.shortPath(path)),
    icon: iconFor(path),
    run: () => workspace.openFile(path),
    isCopy: (workspace.enclosingExport(path) ?? workspace.overrideOf(path)) !== undefined,
    remark: workspace.overrideOf(path),
  }));
}

/** The palette searches files. It searches commands after a `>`, or if no file matches. */
export function paletteChoices(app: App): (query: string) => Choice[] {
  const commands = commandChoices(app);
  const files = app.workspace ? fileChoices(app.workspace) : [];
  return (query) => {
    const found = query.startsWith('>') ? [] : searchChoices(files, query);
    return found.length > 0 ? found : searchChoices(commands, query.replace(/^>/, ''));
  };
}
