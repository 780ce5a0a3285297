import { parser, Renderer } from 'marked';
import { escapeXml } from '../text/escape-xml';
import { resolveLink } from './links';
import type { Section } from './sections';

/**
 * A section's body as HTML. A link to a page has that in `data-link`, and any other is shown as text, since the manual
 * works offline. `pictureAt` gives the address of a picture, by its path from the manual's folder.
 */
export function renderSection(
  page: string,
  { tokens }: Section,
  pictureAt: (path: string) => string | undefined,
): string {
  const renderer = new Renderer();
  renderer.html = ({ text }) => escapeXml(text);
  renderer.link = ({ href, tokens: words }) => {
    const [link, text] = [resolveLink(page, href), renderer.parser.parseInline(words)];
    return link === undefined
      ? text
      : `<a href="#${escapeXml(link)}" data-link="${escapeXml(link)}">${text}</a>`;
  };
  renderer.image = ({ href, text }) =>
    `<img src="${escapeXml(pictureAt(resolveLink(page, href) ?? '') ?? '')}" alt="${escapeXml(text)}">`;
  // What scrolls sideways must be within reach of the keyboard.
  return parser([...tokens], { renderer }).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}
