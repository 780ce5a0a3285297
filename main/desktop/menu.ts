import type { MenuItemConstructorOptions as Item } from 'electron';
import type { Menus } from '../../core/host/desktop-api';

const ON_MAC = process.platform === 'darwin';

/** Without these, text fields on macOS lose their clipboard keys. */
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

const NATIVE_SECTIONS: Readonly<Record<string, Item[][]>> = {
  File: ON_MAC ? [] : [[{ role: 'quit' }]],
  Edit: [CLIPBOARD],
  View: [[{ role: 'togglefullscreen', accelerator: ON_MAC ? 'Ctrl+Cmd+F' : 'Alt+Enter' }]],
};

/** macOS binds every key that a menu shows, so an unmodified key such as Delete is left to text fields. */
function acceleratorFor(key: string | undefined): string | undefined {
  if (ON_MAC && !key?.includes('$mod')) return undefined;
  return key?.replace('$mod', 'CmdOrCtrl').replace(/\b(?:Key|Digit|Arrow)(?=\w)/, '');
}

/** The page owns the commands and their keys. The menu only shows them, and sends back their ids. */
export function menuTemplate(menus: Menus, run: (id: string) => void): Item[] {
  const template = menus.map(({ title, sections }): Item => {
    const own = sections.map((section): Item[] => {
      const items = section.map(({ id, title: label, key, enabled }): Item => {
        const accelerator = acceleratorFor(key);
        return { id, label, enabled, accelerator, registerAccelerator: false, click: () => run(id) };
      });
      const label = section[0]?.submenu;
      return label === undefined ? items : [{ label, submenu: items }];
    });
    const all = [...own, ...(NATIVE_SECTIONS[title] ?? [])];
    const submenu = all.flatMap((section): Item[] => [{ type: 'separator' }, ...section]).slice(1);
    return { label: title, submenu };
  });
  return ON_MAC ? [{ role: 'appMenu' }, ...template] : template;
}
