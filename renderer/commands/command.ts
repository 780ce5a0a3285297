import type { LucideIcon } from '@lucide/svelte';
import { tick } from 'svelte';
import type { App } from '../state/app.svelte';
import type { SessionKey } from '../state/editor-handle';
import type { Workspace } from '../state/workspace.svelte';
import { releaseFocusedField } from '../ui/fields/field-release';
import { focusEditor } from '../ui/focus';

/** An action of the app. Menus, the palette, buttons, keys and the shortcut sheet are all built from commands. */
export interface Command {
  readonly id: string;
  readonly title: string;
  /** The label for a button whose surroundings make the full title unnecessary. */
  readonly shortTitle?: string;
  readonly icon?: LucideIcon;
  /** Menus and tooltips show the first of these shortcuts. */
  readonly keys?: readonly string[];
  /** Replaces `keys` in a browser, which reserves some shortcuts. */
  readonly browserKeys?: readonly string[];
  /**
   * Its keys work only while the focus is inside an element with this `data-scope`, or while the open editor has
   * one (see `editor-keys.ts`).
   */
  readonly scope?: string;
  /** The keys work only while the open editor provides this session. */
  readonly session?: SessionKey<unknown>;
  /** Marks an editor's command that changes a file, so that its keys do not work from other panels. */
  readonly edits?: true;
  /** Marks a command that is meant to be repeated, so that a double click on its button runs it twice. */
  readonly repeats?: true;
  readonly isDesktopOnly?: boolean;
  /** The title of the error dialog if the command is refused. */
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

/** A section that has a title is shown as a submenu. */
export type Section = readonly Command[] & { readonly title?: string };
export type Sections = readonly Section[];

export const submenu = (title: string, commands: readonly Command[]): Section =>
  Object.assign([...commands], { title });

export interface Menu {
  readonly title: string;
  readonly sections: Sections;
  /** An editor's menu is shown only while the open editor provides this session. */
  readonly session?: SessionKey<unknown>;
  /** A full-window view's menu is shown only while the view with this id is open. */
  readonly page?: string;
}

export type Details = Omit<Command, 'id' | 'when' | 'run'>;

/** Returns a factory for commands that act on the session which the open editor provides under `key`. */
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

export const isAvailable = (app: App, command: Command): boolean =>
  !command.isDesktopOnly || app.host.desktop !== undefined;

export const isEnabled = (app: App, command: Command): boolean =>
  isAvailable(app, command) && (command.when?.(app) ?? true);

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
    // If the command removed the focused button, move the focus to the editor so that it is not lost.
    if (!origin?.isConnected && document.activeElement === document.body && !app.dialogs.current)
      focusEditor(app.workspace?.editor);
  });
}
