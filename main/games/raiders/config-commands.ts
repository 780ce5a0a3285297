// `config get` and `config set`.
import { join } from 'node:path';
import { reviewChanges } from '../../../core/games/raiders/checklist/review';
import { type ConfigFile, readConfig } from '../../../core/games/raiders/config';
import { editText, type Entry, formatEntries } from '../../../core/games/raiders/config-edits';
import { getKey, type KeyValue, setKey } from '../../../core/games/raiders/config-language/key-access';
import { checkConfigSyntax } from '../../../core/games/raiders/config-language/syntax';
import { CONFIG_NAME, type RaidersGame } from '../../../core/games/raiders/game';
import { refuseMissingConfig } from '../../../core/games/raiders/new-mission/game-config';
import { readForParsing, withContents } from '../../../core/files';
import { asWarning, isError, note, type Problem, problemsOf, Refusal } from '../../../core/problem';
import { printable, type Report } from '../../cli/output';
import type { FormatTools } from '../../operations/tools';
import { openGame, writeToGame } from './game-writing';

/** `damage` is the first syntax error, which may be why a key is not found or not read. */
function openConfig(address: string, game: RaidersGame, path: string | undefined) {
  const bytes = path === undefined ? undefined : readForParsing(game.files, path);
  if (path === undefined || !bytes) refuseMissingConfig(address);
  const config: ConfigFile = readConfig(join(address, path), bytes);
  const damage = checkConfigSyntax(config, bytes).filter(isError).slice(0, 1).map(asWarning);
  return { path, bytes, config, damage };
}

function explained<T>(damage: readonly Problem[], work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw new Refusal([...problemsOf(thrown), ...damage]);
  }
}

const entriesOf = (block: Exclude<KeyValue, string>): Entry[] =>
  Object.entries(block).map(([key, value]) => [key, typeof value === 'string' ? value : entriesOf(value)]);

export function get(address: string, typedPath: string, tools: FormatTools): Report {
  const { game } = openGame(address, tools);
  const { config, damage } = openConfig(address, game, game.copiesOf(CONFIG_NAME)[0]);
  const json = explained(damage, () => getKey(config, typedPath));
  const text = typeof json.value === 'string' ? json.value : formatEntries(entriesOf(json.value)).trimEnd();
  return { json, text: text.replace(/[^\t\n]+/g, printable), problems: damage };
}

export function set(
  address: string,
  typedPath: string,
  typed: string,
  tools: FormatTools & { json?: boolean },
): Report {
  const { edit, problems } = writeToGame(address, tools, (game) => {
    const { path, bytes, config, damage } = openConfig(address, game, game.copyToEdit(CONFIG_NAME));
    const change = explained(damage, () => setKey(config, typedPath, typed));
    const files = new Map([[path, editText(bytes, () => change.text)]]);
    // These are only warnings, since the next command may add what this one lacks.
    const broken = reviewChanges({
      disk: game.files,
      files: withContents(game.files, files),
      root: '',
      paths: [path],
    }).map((problem) => asWarning({ ...problem, file: join(address, problem.file) }));
    return {
      label: `Set ${change.path}`,
      files,
      change,
      file: config.path,
      warnings: [...damage, ...broken],
    };
  });
  const { path, value, old } = edit.change;
  const done =
    old === undefined ? `Added ${path} with the value ${value}` : `Changed ${path} from ${old} to ${value}`;
  // The JSON has no field for it, and a mistyped key must not be added in silence.
  const remedy = 'If you meant another key, "brickyard restore" undoes this.';
  const added =
    old === undefined && tools.json
      ? [note({ code: 'key-added', file: edit.file, message: `${done}.`, remedy })]
      : [];
  return {
    json: { path, value },
    text: printable(old === value ? `${path} is ${value} already.` : `${done}, in ${edit.file}.`),
    problems: [...added, ...edit.change.problems, ...edit.warnings, ...problems],
  };
}
