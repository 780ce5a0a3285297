import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { SETTINGS } from '../../core/api';
import { escapeName } from '../../core/archive/safe-names';
import { extensionOf } from '../../core/paths';
import { decodeText } from '../../core/text/text';
import { REPLACED_FOLDER } from '../disk/data-folder';
import { canonical, namesIn, statOf } from '../disk/stat';
import { makeFolder, saveJson } from '../disk/writing';

const MAX_RECENT = 10;

/** Unknown keys are kept, since a game may store its own preferences here. */
const PREFERENCES = z.looseObject({
  settings: SETTINGS.catch(SETTINGS.parse({})),
  recent: z.array(z.string()).catch([]),
  /** For each source's path: the project that has been saved for it, and the command that starts it. */
  projects: z.record(z.string(), z.string()).catch({}),
  playCommands: z.record(z.string(), z.string()).catch({}),
  /** What was open when the app last ran. */
  lastOpen: z.string().optional().catch(undefined),
});

type Preferences = z.infer<typeof PREFERENCES>;

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

const projectNameFor = (location: string): string =>
  `${escapeName(basename(location).slice(0, 40))}-${digestOf(location)}.brickyard`;

/** Preferences hold no work, so unreadable ones are simply reset. */
function readPreferences(file: string): Preferences {
  try {
    return PREFERENCES.parse(JSON.parse(decodeText(fs.readFileSync(file)).text));
  } catch {
    return PREFERENCES.parse({});
  }
}

/** The user's data folder: preferences, projects, and copies of things. */
export class UserData {
  readonly #file: string;
  #preferences: Preferences;

  constructor(readonly home: string) {
    this.#file = join(home, 'preferences.json');
    this.#preferences = readPreferences(this.#file);
  }

  get preferences(): Preferences {
    return this.#preferences;
  }

  update(change: Partial<Preferences>): void {
    this.#preferences = { ...this.#preferences, ...change };
    makeFolder(this.home);
    saveJson(this.#file, this.#preferences);
  }

  noteOpened(location: string): void {
    const others = this.#preferences.recent.filter((path) => path !== location);
    this.update({ recent: [location, ...others].slice(0, MAX_RECENT), lastOpen: location });
  }

  /** From now on, opening the source opens this project. */
  adopt(location: string, project: string): void {
    const others = Object.entries(this.#preferences.projects).filter(([, each]) => each !== project);
    this.update({ projects: { ...Object.fromEntries(others), [location]: project } });
  }

  isUnnamed(project: string): boolean {
    return canonical(dirname(project)) === canonical(this.#folder('projects'));
  }

  get logFile(): string {
    return join(this.home, 'log.txt');
  }

  get outsideFolder(): string {
    return resolve(this.home, 'outside');
  }

  /** The project that a source opens with by default. */
  projectFor(location: string): string {
    const saved = this.#preferences.projects[location];
    if (saved !== undefined && statOf(saved)) return saved;
    return this.unnamedProjectFor(location);
  }

  unnamedProjectFor(location: string): string {
    return join(this.#folder('projects'), projectNameFor(location));
  }

  /** The project of each of these sources that has one. */
  projectsOf(locations: readonly string[]): Map<string, string> {
    const unnamed = new Set(namesIn(join(this.home, 'projects')));
    const mayHaveOne = (location: string): boolean =>
      location in this.#preferences.projects || unnamed.has(projectNameFor(location));
    const projects = locations.filter(mayHaveOne).map((each) => [each, this.projectFor(each)] as const);
    return new Map(projects.filter(([, file]) => statOf(file)));
  }

  /** Some of these files may no longer exist. */
  get knownProjects(): string[] {
    const folder = this.#folder('projects');
    const unnamed = namesIn(folder).filter((name) => extensionOf(name) === 'brickyard');
    return [...unnamed.map((name) => join(folder, name)), ...Object.values(this.#preferences.projects)];
  }

  /** Updates the preferences after a source has moved, along with its project if that is unnamed. */
  noteMoved(old: string, location: string, oldProject: string): void {
    const { recent, playCommands } = this.#preferences;
    const command = playCommands[location] ?? playCommands[old];
    this.update({
      recent: recent.filter((path) => ![old, oldProject].includes(path) || statOf(path)),
      playCommands: command === undefined ? playCommands : { ...playCommands, [location]: command },
    });
  }

  /** The project that was saved for a source, if its file no longer exists. */
  lostProjectOf(location: string): string | undefined {
    const saved = this.#preferences.projects[location];
    return saved === undefined || statOf(saved) ? undefined : saved;
  }

  /** The index file for a subject, such as a project's path for its search index. */
  indexFor(subject: string): string {
    return join(this.#folder('indexes'), `${digestOf(subject)}.sqlite`);
  }

  /** The files that the app writes as it runs. An open folder that listed them would never stop changing. */
  get workingFiles(): string[] {
    const names = ['projects', 'indexes', REPLACED_FOLDER, basename(this.#file), basename(this.logFile)];
    return names.map((name) => join(canonical(this.home), name));
  }

  /** A new, empty folder for a copy of one file. */
  freshFolder(purpose: 'outside' | 'dropped'): string {
    return fs.mkdtempSync(join(this.#folder(purpose), 'copy-'));
  }

  #folder(name: string): string {
    const folder = join(this.home, name);
    makeFolder(folder);
    return folder;
  }
}
