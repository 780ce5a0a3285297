// A config that takes many edits, and is written once. Parsing it again after each command would take seconds.
import { getOrInsert } from '../../../lists';
import { refuse } from '../../../problem';
import { encodeGameText, type TextFile, withText } from '../../../text/text';
import { isBlock, parseConfigText, type Property } from '../config';
import { appendTo, type Entry, removeProperty, replaceValue } from '../config-edits';
import { decodeConfig, entriesOf, inReadOrder, parseShallow } from './config-text';

const BLOCK = '{';

export class ConfigNode {
  /** In the order of the file. */
  readonly children = new Set<ConfigNode>();
  readonly #byKey = new Map<string, ConfigNode[]>();

  /** `source` is where the node is in the text, unless it has been added since. */
  constructor(
    readonly key: string,
    public value: string,
    readonly parent?: ConfigNode,
    readonly source?: Property,
  ) {}

  get isBlock(): boolean {
    return this.value === BLOCK;
  }

  get entry(): Entry {
    return [this.key, this.isBlock ? Array.from(this.children, ({ entry }) => entry) : this.value];
  }

  named(key: string): readonly ConfigNode[] {
    return this.#byKey.get(key.toLowerCase()) ?? [];
  }

  add([key, value]: Entry): void {
    if (typeof value === 'string') return void this.#adopt(new ConfigNode(key, value, this));
    const block = this.#adopt(new ConfigNode(key, BLOCK, this));
    for (const entry of value) block.add(entry);
  }

  addParsed(properties: readonly Property[]): void {
    for (const property of properties)
      this.#adopt(new ConfigNode(property.key, property.value, this, property)).addParsed(property.children);
  }

  remove(): void {
    if (!this.parent) return;
    const copies = this.parent.#byKey.get(this.key.toLowerCase()) ?? [];
    copies.splice(copies.lastIndexOf(this), 1);
    this.parent.children.delete(this);
  }

  #adopt(child: ConfigNode): ConfigNode {
    this.children.add(child);
    getOrInsert(this.#byKey, child.key.toLowerCase(), () => []).push(child);
    return child;
  }
}

/** Goes from the end of the text, so that each edit leaves the offsets before it as they were. */
function withChangesAndRemovals(text: string, block: ConfigNode, properties: readonly Property[]): string {
  const nodes = new Map(Array.from(block.children, (node) => [node.source, node]));
  return properties.reduceRight((edited, property) => {
    const node = nodes.get(property);
    if (!node) return removeProperty(edited, property);
    if (isBlock(property)) return withChangesAndRemovals(edited, node, property.children);
    return node.value === property.value ? edited : replaceValue(edited, property, node.value);
  }, text);
}

/** `indices` lead to the block through the nodes that were in the text. */
interface Addition {
  readonly indices: readonly number[];
  readonly entries: readonly Entry[];
}

function additionsIn({ children }: ConfigNode, indices: readonly number[]): Addition[] {
  const [old, added] = [
    [...children].filter(({ source }) => source),
    [...children].filter(({ source }) => !source),
  ];
  const inner = old.flatMap((node, index) => (node.isBlock ? additionsIn(node, [...indices, index]) : []));
  return added.length === 0 ? inner : [...inner, { indices, entries: added.map(({ entry }) => entry) }];
}

/** Blocks of one depth do not overlap, so one parse serves them all. */
function withAdditions(text: string, additions: readonly Addition[]): string {
  const deepestFirst = [...Map.groupBy(additions, ({ indices }) => indices.length)].sort(([a], [b]) => b - a);
  return deepestFirst.reduce((parsed, [, ofOneDepth]) => {
    const properties = parseConfigText(parsed);
    return ofOneDepth.reduceRight((edited, { indices: [top = 0, ...inner], entries }) => {
      const block = inner.reduce((outer, index) => outer?.children[index], properties.at(top));
      return block ? appendTo(edited, block, entries) : edited;
    }, parsed);
  }, text);
}

/** Equal for the same keys and values in the same blocks, in any order. */
const outlineOf = (entries: readonly Entry[]): string =>
  entries
    .map(([key, value]) => `${key} ${typeof value === 'string' ? value : `{ ${outlineOf(value)} }`}`)
    .sort()
    .join(' ');

export class ConfigTree {
  readonly top = new ConfigNode('', BLOCK);
  readonly #file: TextFile;
  readonly #properties: readonly Property[];

  constructor(
    readonly path: string,
    private readonly bytes: Uint8Array,
  ) {
    this.#file = decodeConfig(bytes);
    this.#properties = parseShallow(path, this.#file.text);
    this.top.addParsed(this.#properties);
  }

  /** Every node at a path from a top block, starting with the one that the game reads. */
  find(path: readonly string[]): readonly ConfigNode[] {
    const found = path.reduce((nodes, key) => nodes.flatMap((node) => node.named(key)), [this.top]);
    return inReadOrder(found, path);
  }

  /** Keeps the comments, the layout and the end of each line. */
  toBytes(): Uint8Array {
    const changed = withChangesAndRemovals(this.#file.text, this.top, this.#properties);
    const text = withAdditions(changed, additionsIn(this.top, []));
    if (text === this.#file.text) return this.bytes;
    const wanted = Array.from(this.top.children, ({ entry }) => entry);
    if (outlineOf(entriesOf(parseShallow(this.path, text))) === outlineOf(wanted))
      return encodeGameText(withText(this.#file, text));
    const message = "The game would not find the patch's keys, because the config's blocks are out of step.";
    refuse({
      code: 'out-of-step',
      file: this.path,
      message,
      remedy: 'Correct what "brickyard check" finds first.',
    });
  }
}
