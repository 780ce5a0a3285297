// One key of a level's block, between what the config stores and what a form shows.
import type { FilesEdit } from '../../../formats/loader';
import { hexDigits, type NumberRange, parseNumber, typedNumberError } from '../../../units';
import { booleanOf, type ConfigFile, numberOf } from '../config';
import { type KeyPath, removeKey } from '../config-edits';
import type { Mission } from '../mission/mission';
import { MissionWriter } from '../mission/saving';
import { storedTitle, titleError, unsupportedCharacterError } from './game-text';
import { type Theme, themesOf, usesTheme } from './themes';

export interface Setting {
  readonly key: KeyPath;
  readonly label: string;
  readonly hint?: string;
  readonly kind: 'number' | 'text' | 'colour' | 'switch' | 'choice';
  readonly unit?: string;
  /** What the game takes when the key is absent. */
  readonly placeholder?: string;
  /** A stored value as the form has it. A switch has `ON` or '', and a colour `#rrggbb` or ''. */
  show(stored: string | undefined): string;
  /** Undefined removes the key. */
  store(typed: string): string | undefined;
  readonly error?: (typed: string) => string | undefined;
  /** For a choice. '' stands for none. */
  options?(config: ConfigFile): string[];
}

export const ON = 'on';

type Labels = Pick<Setting, 'label' | 'hint'>;

interface NumberDetails extends Labels, Partial<NumberRange> {
  readonly unit?: string;
  readonly placeholder: string;
  /** Between the unit of the config and that of the form. */
  readonly scale?: { toShown(stored: number): number; toStored(shown: number): number };
  /** Written for blank text or 0, where the game has no default. */
  readonly required?: number;
}

/** The game takes 0 for the default, so 0 shows as blank, and typing it removes the key. */
export function numberSetting(key: string, details: NumberDetails): Setting {
  const { scale, required, min = 0, max = 100_000, isWhole, ...labels } = details;
  return {
    ...labels,
    key: key.split('::'),
    kind: 'number',
    show(stored) {
      const value = numberOf(stored);
      return value === 0 ? '' : String(scale ? Number(scale.toShown(value).toFixed(2)) : value);
    },
    store(typed) {
      const value = parseNumber(typed) ?? 0;
      if (value === 0) return required?.toString();
      return String(Number((scale?.toStored(value) ?? value).toFixed(6)));
    },
    error: (typed) => (parseNumber(typed) === 0 ? undefined : typedNumberError(typed, { min, max, isWhole })),
  };
}

/** `isInverted` is for a key such as `NoFallins`, whose label says what happens without it. */
export function switchSetting(
  key: string,
  {
    isOnByDefault = false,
    isInverted = false,
    ...labels
  }: Labels & { isOnByDefault?: boolean; isInverted?: boolean },
): Setting {
  return {
    ...labels,
    key: key.split('::'),
    kind: 'switch',
    show: (stored) => ((booleanOf(stored) ?? isOnByDefault) === isInverted ? '' : ON),
    store: (typed) => ((typed === ON) === isInverted ? 'FALSE' : 'TRUE'),
  };
}

export const colourSetting = (key: string, labels: Labels): Setting => ({
  ...labels,
  key: [key],
  kind: 'colour',
  show(stored) {
    const parts = stored?.split(':').map((part) => Math.min(255, Math.max(0, Math.round(numberOf(part)))));
    return parts?.length === 3 ? `#${parts.map((part) => hexDigits(part, 2).toLowerCase()).join('')}` : '';
  },
  store: (typed) =>
    typed
      .match(/[\da-f]{2}/gi)
      ?.map((part) => parseInt(part, 16))
      .join(':'),
});

export const choiceSetting = (
  key: string,
  details: Labels & Pick<Setting, 'placeholder' | 'options'>,
): Setting => ({
  ...details,
  key: [key],
  kind: 'choice',
  show: (stored) => stored ?? '',
  store: (typed) => typed || undefined,
});

export const TITLE: Setting = {
  key: ['FullName'],
  label: 'Title',
  kind: 'text',
  placeholder: "The block's name",
  show: (stored) => stored?.replaceAll('_', ' ') ?? '',
  store: (typed) => storedTitle(typed) || undefined,
  error: titleError,
};

interface PathDetails extends Labels {
  readonly isRequired?: boolean;
  /** For a value with several parts: how they are written. */
  readonly parts?: string;
}

export function pathSetting(key: string, { isRequired, parts, ...labels }: PathDetails): Setting {
  // Windows' "Copy as path" adds the quotes.
  const tidied = (typed: string): string =>
    typed
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .replace(/\s*,\s*/g, ',')
      .replaceAll('/', '\\');
  return {
    ...labels,
    key: [key],
    kind: 'text',
    placeholder: parts ?? 'None',
    show: (stored) => stored ?? '',
    store: (typed) => tidied(typed) || undefined,
    error(typed) {
      const value = tidied(typed);
      if (value === '') return isRequired ? 'The level cannot load without this file.' : undefined;
      if (/^[a-z]:\\/i.test(value))
        return "Give the path from the game's Data folder, such as Levels\\Mine\\High.map.";
      if (/[\s;]|^[{}]$/.test(value))
        return 'A path in the config cannot have a space or a semicolon, or be a brace.';
      const given = value.split(',');
      const isWhole =
        parts === undefined || (given.length === parts.split(',').length && !given.includes(''));
      return isWhole ? unsupportedCharacterError(value) : `Write it as ${parts}.`;
    },
  };
}

export const shownValueOf = ({ entry }: Mission, setting: Setting): string =>
  setting.show(entry?.value(...setting.key));

/** The options of a choice, with the level's own value in its own spelling, even if the config lacks it. */
export function optionsOf(mission: Mission, setting: Setting): string[] {
  const [own, options] = [
    shownValueOf(mission, setting),
    (mission.entry && setting.options?.(mission.entry.config)) ?? [],
  ];
  const isOwn = (option: string): boolean => option.toLowerCase() === own.toLowerCase();
  return options.some(isOwn) ? options.map((option) => (isOwn(option) ? own : option)) : [own, ...options];
}

/** Changes the copy of the key that the game reads. Removing it removes every copy. */
export function changeSetting(mission: Mission, setting: Setting, typed: string): FilesEdit {
  const [{ entry }, writer, value] = [mission, new MissionWriter(mission), setting.store(typed)];
  if (value !== undefined) writer.set(setting.key, value);
  else if (entry)
    writer.editText(entry.config, (text) => removeKey(text, ['Levels', entry.name, ...setting.key]));
  return writer.finish(`Change "${setting.label}" of ${mission.title}`);
}

export const themeChoicesOf = ({ entry }: Mission): { themes: Theme[]; current?: Theme } => {
  const themes = entry ? themesOf(entry.config) : [];
  return { themes, current: entry && themes.find(({ name }) => usesTheme(entry, name)) };
};

export const changeTheme = (mission: Mission, { name, entries }: Theme): FilesEdit =>
  entries
    .reduce((writer, [key, value]) => writer.set(key, value), new MissionWriter(mission))
    .finish(`Give ${mission.title} the ${name} theme`);
