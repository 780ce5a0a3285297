const ON_MAC = navigator.userAgent.includes('Mac');

const NAMES: Readonly<Record<string, string>> = {
  $mod: ON_MAC ? '⌘' : 'Ctrl',
  Alt: ON_MAC ? '⌥' : 'Alt',
  Shift: ON_MAC ? '⇧' : 'Shift',
  Backslash: '\\',
  Comma: ',',
  Delete: 'Del',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};

/** Formats a shortcut such as `$mod+Shift+P` for this operating system. */
export function keyName(key: string): string {
  return key
    .split('+')
    .map((part) => NAMES[part] ?? part.replace(/^Key/, ''))
    .join(ON_MAC ? '' : '+');
}
