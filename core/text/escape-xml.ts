export const escapeXml = (text: string): string =>
  text.replace(/[&<>"]|\p{Cc}/gu, (mark) => (mark < ' ' ? ' ' : `&#${mark.charCodeAt(0)};`));
