import type { LucideIcon } from '@lucide/svelte';
import { tick } from 'svelte';
import type { App } from '../state/app.svelte';
import type { SessionKey } from '../state/editor-handle';
import type { Workspace } from '../state/workspace.svelte';
import { releaseFocusedField } from '../ui/fields/field-release';
import { focusEditor } from '../ui/focus';

/** Menus, the palette, buttons, keys and the shortcut sheet are all made from these. */
export interface Command {
  readonly id: string;
  readonly title: string;
  /** For a button that stands among what it is about. */
  readonly shortTitle?: string;
  readonly icon?: LucideIcon;
  /** The first is the one that is shown. */
  readonly keys?: readonly string[];
  /** Used instead in a browser, which keeps some keys for itself. */
  readonly browserKeys?: readonly string[];
  /**
   * Its keys work only while the focus is inside an element with this `data-scope`, or while the open editor has
   * one (see `editor-keys.ts`).
   */
  readonly scope?: string;
  /** Its keys work only while an editor that offers this is on show. */
  readonly session?: SessionKey<unknown>;
  /** An editor's command that changes a file. Its keys do not reach it from another panel. */
  readonly edits?: true;
  /** It takes one step of many, so a double click on its button counts as two. */
  readonly repeats?: true;
  readonly isDesktopOnly?: boolean;
  /** The title of the dialog that says why it was refused. */
  readonly failure?: string;
  when?(app: App): boolean;
  run(app: App): unknown;
}

interface SourceCommand extends Omit<Command, 'when' | 'run'> {
  when?(workspace: Workspace): boolean;
  run(workspace: Workspace, app: App): unknown;
}

/** A command that needs an open source. */
export function onSource(command: SourceCommand): Command {
  return {
    ...command,
    when: ({ workspace }) => workspace !== undefined && (command.when?.(workspace) ?? true),
    run: (app) => app.workspace && command.run(app.workspace, app),
  };
}

export type Sections = readonly (readonly Command[])[];

export interface Menu {
  readonly title: string;
  readonly sections: Sections;
  /** The menu of an editor is there only while that offers this. */
  readonly session?: SessionKey<unknown>;
}

type Details = Omit<Command, 'id' | 'when' | 'run'>;

/** Makes commands that call on what an editor offers under `key`, while it is on show. */
export function editorCommands<Session>(key: SessionKey<Session>, scope?: string) {
  return (
    id: string,
    details: Details,
    run: (session: Session, app: App) => unknown,
    when?: (session: Session) => unknown,
  ): Command =>
    onSource({
      ...details,
      id: `${key.id}-${id}`,
      scope,
      session: key,
      when({ editor }) {
        const session = key.of(editor);
        return session !== undefined && Boolean(when?.(session) ?? true);
      },
      run({ editor }, app) {
        const session = key.of(editor);
        return session && run(session, app);
      },
    });
}

export const isOffered = (app: App, command: Command): boolean =>
  !command.isDesktopOnly || app.host.desktop !== undefined;

export const isEnabled = (app: App, command: Command): boolean =>
  isOffered(app, command) && (command.when?.(app) ?? true);

export function keysOf(app: App, { keys = [], browserKeys = keys }: Command): readonly string[] {
  return app.host.desktop ? keys : browserKeys;
}

export function execute(app: App, command: Command): void {
  if (!isEnabled(app, command)) return;
  releaseFocusedField();
  void app.attempt(command.failure ?? 'That could not be done', async () => {
    const origin = document.activeElement;
    await command.run(app);
    await tick();
    // A button that its own command has taken away must not take the focus with it.
    if (!origin?.isConnected && document.activeElement === document.body && !app.dialogs.current)
      focusEditor(app.workspace?.editor);
  });
}
