// Turns an edit of a level into the new bytes of the files that it changes.
import { encodeLatin1 } from '../../../binary/latin1';
import type { FilesEdit } from '../../../formats/loader';
import { sameItems } from '../../../lists';
import { findName, joinPath, nameOf, parentOf, withExtension } from '../../../paths';
import { refuse } from '../../../problem';
import type { ConfigFile } from '../config';
import { editText, type KeyPath, setValue } from '../config-edits';
import { levelsIn } from '../game';
import { writeLayer } from '../map';
import { type Grid, LAYER_IDS, type LayerId, LAYERS, type Size } from '../terrain/grid';
import { isLoaded, isSameSize } from './layer-files';
import { type Cave, fileNamedBy, isSameGamePath, type Mission } from './mission';
import { writeObjects } from './object-writing';

/** New text files get the line ends that the game expects. */
export const newTextFile = (text: string): Uint8Array => encodeLatin1(text.replaceAll('\n', '\r\n'));

/** Collects the files of one edit. */
export class MissionWriter {
  readonly #files = new Map<string, Uint8Array>();

  constructor(private readonly mission: Mission) {}

  finish(label: string): FilesEdit {
    return { label, files: this.#files };
  }

  write(path: string, bytes: Uint8Array): this {
    if (bytes !== this.mission.files.read(path)) this.#files.set(path, bytes);
    return this;
  }

  editText({ path }: Pick<ConfigFile, 'path'>, edit: (text: string) => string): this {
    const bytes = this.#files.get(path) ?? this.mission.files.read(path);
    if (!bytes) {
      const message = 'This file could not be read, so it was not changed.';
      refuse({
        code: 'unreadable',
        file: path,
        message,
        remedy: 'Close any program that has it open, and try again.',
      });
    }
    return this.write(path, editText(bytes, edit));
  }

  /** Sets a key in the level's config block. */
  set(key: string | KeyPath, value: string): this {
    const { entry } = this.mission;
    if (!entry) return this;
    return this.editText(entry.config, (text) => setValue(text, ['Levels', entry.name, key].flat(), value));
  }

  /** Writes the file for a key. A new one goes beside the maps, and the config names it. */
  writeFile(key: string, usualName: string, bytes: Uint8Array): this {
    return this.write(this.mission.paths.get(key) ?? this.#addFile(key, usualName), bytes);
  }

  /** Adds a script, with its source beside it. */
  writeScript(usualName: string, bytecode: Uint8Array, source: Uint8Array): this {
    const path = this.#addFile('NERPFile', usualName);
    return this.write(path, bytecode).write(withExtension(path, 'nrn'), source);
  }

  /** `stored` has the values as they are in the file. */
  writeMap(layer: LayerId, stored: Grid[LayerId], size: Size = this.mission.grid): this {
    const { layerFiles, paths } = this.mission;
    // `Dugg_05.map` gets a `Cror_05.map`.
    const suffix = /^Dugg(.*)\.map$/i.exec(nameOf(paths.get(LAYERS.predug.key) ?? ''))?.[1] ?? '';
    const bytes = writeLayer(
      { width: size.width, height: size.height, cells: stored },
      layerFiles[layer]?.bytes,
    );
    return this.writeFile(LAYERS[layer].key, `${LAYERS[layer].prefix}${suffix}.map`, bytes);
  }

  #addFile(key: string, usualName: string): string {
    const { files, game, entry, paths } = this.mission;
    const [beside = ''] = paths.values();
    const folder = parentOf(beside);
    const gameFolder = game?.gamePathOf(folder) ?? '';
    const isFree = (name: string): boolean =>
      findName(files.list(folder), name) === undefined && !game?.copiesOf(joinPath(gameFolder, name)).length;
    let name = usualName;
    // A file that is there already may be a spare, or another level's.
    for (let number = 2; !isFree(name); number++) name = usualName.replace(/(?=\.\w+$)/, `_${number}`);
    if (entry) {
      // The retail config has two blocks for each tutorial, which must stay alike.
      const predug = fileNamedBy(entry, LAYERS.predug.key);
      const twins = levelsIn(entry.config).filter(
        (other) =>
          other.value(key) === entry.value(key) &&
          isSameGamePath(fileNamedBy(other, LAYERS.predug.key), predug),
      );
      const value = joinPath(gameFolder, name).replaceAll('/', '\\');
      for (const level of new Set([entry.name, ...twins.map((twin) => twin.name)]))
        this.editText(entry.config, (text) => setValue(text, ['Levels', level, key], value));
    }
    return joinPath(folder, name);
  }
}

function writeGrid(writer: MissionWriter, { grid: before, layerFiles }: Mission, grid: Grid): void {
  const isResized = !isSameSize(before, grid);
  for (const layer of LAYER_IDS) {
    const [file, values] = [layerFiles[layer], grid[layer]];
    const isUsable = isLoaded(file, before);
    // Resizing leaves out a layer that is missing or damaged, but not one that is merely empty.
    if (isResized ? !isUsable : values === before[layer] || sameItems(values, before[layer])) continue;
    if (file && !isUsable) {
      const message = `This edit would replace the ${LAYERS[layer].title}, which ${file.damage ? 'is damaged' : 'has another size than the level'}.`;
      refuse({
        code: 'unusable-map',
        file: file.path,
        message,
        remedy: 'Repair it first, with its fix in Problems.',
      });
    }
    const offset = file?.offset ?? 0;
    writer.writeMap(layer, offset === 0 ? values : values.map((value) => value + offset), grid);
  }
}

/** Only the files that differ are written. A layer that the level lacks is made when it is first painted. */
export function saveCave(mission: Mission, label: string, { grid, objects }: Partial<Cave>): FilesEdit {
  const writer = new MissionWriter(mission);
  if (grid) writeGrid(writer, mission, grid);
  if (objects && objects !== mission.objects) {
    const { objectList, name } = mission;
    if (objectList) writer.editText(objectList, () => writeObjects(objectList, mission.objects, objects));
    else writer.writeFile('OListFile', `${name}.ol`, newTextFile(writeObjects(undefined, [], objects)));
  }
  return writer.finish(label);
}
