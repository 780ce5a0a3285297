import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { refuse } from '../problem';

/** Gives the outermost element. */
export function readXml(file: string, text: string): XmlElement | undefined {
  try {
    return parseXml(text, { includeOffsets: true }).root ?? undefined;
  } catch (thrown) {
    // The parser calls itself for each element inside another, and so runs out of stack on thousands.
    if (!(thrown instanceof XmlError || thrown instanceof RangeError)) throw thrown;
    const isSyntax = thrown instanceof XmlError;
    refuse({
      code: 'bad-xml',
      file,
      ...(isSyntax && { line: thrown.line, column: thrown.column }),
      message: `This is not XML: ${isSyntax ? thrown.message.replace(/ \(line \d+.*/s, '') : 'it is nested too deeply'}.`,
      remedy: 'Look for a tag that is not closed. In text, write & as &amp; and < as &lt;.',
    });
  }
}

export const elementsIn = ({ children }: XmlElement): XmlElement[] =>
  children.filter((child) => child instanceof XmlElement);
