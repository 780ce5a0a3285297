// Finds the templates of a level's objects among the mounted scripts. See section 1 of docs/formats/bf2-generation.md.
import { type Files, pathsIn } from '../../../files';
import { ORIGIN, type Vector } from '../../../geometry/vector';
import { getOrInsert } from '../../../lists';
import { once } from '../../../memoize';
import { extensionOf, foldCase, nameOf, withoutExtension } from '../../../paths';
import { ignoreRefusal } from '../../../problem';
import { decodeText } from '../../../text/text';
import type { Mounts } from '../level/mounts';
import { numberIn, pointIn, type Statement } from '../level/scripts';

export interface Child {
  readonly template: string;
  position: Vector;
  rotation: Vector;
}

export interface Template {
  /** The line that creates it. */
  readonly origin: Statement;
  /** The line that names its collision mesh. */
  mesh?: Statement;
  /** The part of its parent's mesh that it uses. */
  part?: number;
  readonly children: Child[];
}

const CREATION =
  /^\s*(?:ObjectTemplate\.create[ \t]+\S+|(CollisionManager)\.createTemplate)[ \t]+"?([^\s"]+)/gim;

/** What a script can create. The two have separate names. */
type Kind = 'template' | 'mesh';

const keyOf = (kind: Kind, name: string): string => `${kind} ${foldCase(name)}`;

/** Reads only the scripts that are needed, since a game has thousands. The first definition of a name counts. */
export class Templates {
  readonly #templates = new Map<string, Template>();
  /** The line that creates each collision mesh. */
  readonly #meshes = new Map<string, Statement>();
  readonly #alreadyRun = new Set<string>();

  constructor(
    private readonly files: Files,
    private readonly mounts: Mounts,
  ) {}

  /** Takes in what some statements define. */
  define(statements: readonly Statement[]): void {
    let active: Template | undefined;
    // A script that is run a second time must not add its children again.
    const repeated = new Set<string>();
    for (const statement of statements) {
      const { command, words } = statement;
      const [first = '', second = ''] = words;
      const [key, child] = [foldCase(second), active?.children.at(-1)];
      if (command === 'collisionmanager.createtemplate') {
        getOrInsert(this.#meshes, foldCase(first), () => statement);
      } else if (command === 'objecttemplate.create' || command === 'objecttemplate.activesafe') {
        if (command === 'objecttemplate.create' && this.#templates.has(key)) repeated.add(key);
        const template = getOrInsert(this.#templates, key, () => ({ origin: statement, children: [] }));
        active = repeated.has(key) ? undefined : template;
      } else if (!active) {
        continue;
      } else if (
        command === 'objecttemplate.collisionmesh' ||
        command === 'objecttemplate.setcollisionmesh'
      ) {
        active.mesh = statement;
      } else if (command === 'objecttemplate.collisionpart') {
        active.part = numberIn(first);
      } else if (command === 'objecttemplate.addtemplate') {
        active.children.push({ template: first, position: ORIGIN, rotation: ORIGIN });
      } else if (command === 'objecttemplate.setposition' && child) {
        child.position = pointIn(first) ?? ORIGIN;
      } else if (command === 'objecttemplate.setrotation' && child) {
        child.rotation = pointIn(first) ?? ORIGIN;
      }
    }
  }

  template(name: string): Template | undefined {
    return this.#lookUp('template', name, this.#templates);
  }

  /** The path of the file of the mesh that a line names. */
  meshFile({ file, words: [name = ''] }: Statement): string | undefined {
    const script = this.#lookUp('mesh', name, this.#meshes)?.file ?? file;
    return this.mounts.findFrom(script, `Meshes/${name}.collisionmesh`);
  }

  /** Tries the scripts of that name first, and only then searches all of them. */
  #lookUp<T>(kind: Kind, name: string, known: ReadonlyMap<string, T>): T | undefined {
    const key = foldCase(name);
    const candidates = [() => this.#byName().get(key), () => this.#byCreation().get(keyOf(kind, name))];
    for (const scripts of candidates)
      for (const script of known.has(key) ? [] : (scripts() ?? [])) if (!known.has(key)) this.#run(script);
    return known.get(key);
  }

  #run(script: string): void {
    if (this.#alreadyRun.has(script)) return;
    this.#alreadyRun.add(script);
    this.define(this.mounts.script(script));
  }

  /** In the order that the game would find them. A `.tweak` comes after every `.con`, which may include it. */
  readonly #scripts = once(() => {
    const paths = this.mounts.objectFolders().flatMap((folder) => pathsIn(this.files, folder));
    return ['con', 'tweak'].flatMap((extension) => paths.filter((path) => extensionOf(path) === extension));
  });

  readonly #byName = once(() =>
    Map.groupBy(
      this.#scripts().filter((path) => extensionOf(path) === 'con'),
      (path) => foldCase(withoutExtension(nameOf(path))),
    ),
  );

  readonly #byCreation = once(() => {
    const index = new Map<string, string[]>();
    for (const script of this.#scripts()) {
      const bytes = ignoreRefusal(() => this.files.read(script));
      for (const [, isMesh, name = ''] of bytes ? decodeText(bytes).text.matchAll(CREATION) : [])
        getOrInsert(index, keyOf(isMesh ? 'mesh' : 'template', name), () => []).push(script);
    }
    return index;
  });
}
