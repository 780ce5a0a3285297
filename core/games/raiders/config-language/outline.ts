import { type ConfigFile, isBlock, isReadByGame, type Property } from '../config';

export interface Heading {
  readonly title: string;
  readonly detail?: string;
  readonly at: number;
  readonly isNested: boolean;
  /** The offset that the outline was made for is in this block. */
  readonly isCurrent: boolean;
}

/** A list of more rows than this is no help in finding one. */
const MOST_HEADINGS = 1000;

/** A level's title or an object's type. This is a plain search, since a look-up would index every block first. */
const detailOf = ({ children }: Property): string | undefined =>
  children.findLast(({ key }) => /^(?:FullName|type)$/i.test(key))?.value.replaceAll('_', ' ');

/** The blocks in the top block, with the one round `offset` opened to show its own. */
export function outlineOf({ properties }: ConfigFile, offset: number): Heading[] {
  const contains = ({ keyAt, closeAt = Infinity }: Property): boolean => keyAt <= offset && offset <= closeAt;
  function headingOf(block: Property, isNested: boolean, top?: string): Heading {
    const detail = detailOf(block) ?? top;
    return { title: block.key, detail, at: block.keyAt, isNested, isCurrent: contains(block) };
  }
  const headings = properties
    .filter(isBlock)
    .flatMap((top, index) =>
      (isReadByGame(top) ? top.children.filter(isBlock) : [top]).flatMap((block) => [
        headingOf(block, false, index > 0 && block !== top ? top.key : undefined),
        ...(contains(block) ? block.children.filter(isBlock).map((inner) => headingOf(inner, true)) : []),
      ]),
    );
  return headings.slice(0, MOST_HEADINGS);
}
