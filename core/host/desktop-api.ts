// What the desktop host offers a page beyond the workbench: native dialogs, the menu and zoom.
import * as z from 'zod';

const pickRequest = z.object({
  title: z.string(),
  /** The verb on the button. */
  action: z.string(),
  mode: z.enum(['file', 'files', 'folder', 'save']),
  /** The folder to start in. */
  folder: z.string().optional(),
  /** The user may choose a folder that does not exist yet. */
  mayBeNew: z.boolean().optional(),
  /** The name to offer, when saving. */
  name: z.string().optional(),
  /** The kinds of file to show first. When saving, a name that has none of them is given the first. */
  extensions: z.array(z.string()).readonly().optional(),
});

const menuItem = z.object({
  id: z.string(),
  title: z.string(),
  /** The shortcut in the page's notation, such as `$mod+Shift+P`. */
  key: z.string().optional(),
  enabled: z.boolean(),
  submenu: z.string().optional(),
});

const menus = z.array(z.object({ title: z.string(), sections: z.array(z.array(menuItem)) }));

export const DESKTOP_REQUEST = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('pick'), pick: pickRequest }),
  z.object({ kind: z.literal('menu'), menus }),
  z.object({ kind: z.literal('appearance'), zoom: z.number(), theme: z.enum(['system', 'light', 'dark']) }),
  z.object({ kind: z.literal('editField'), action: z.enum(['undo', 'redo']) }),
]);

export type PickRequest = z.infer<typeof pickRequest>;
export type Menus = z.infer<typeof menus>;
export type DesktopRequest = z.infer<typeof DESKTOP_REQUEST>;

export interface Desktop<DroppedFile> {
  /** Gives the chosen paths for `pick`, and none for the rest. */
  request(request: DesktopRequest): Promise<string[]>;
  /** Empty for a file that is not on disk. */
  pathOf(file: DroppedFile): string;
  onCommand(listener: (id: string) => void): void;
}
