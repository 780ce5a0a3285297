import type { Attachment } from 'svelte/attachments';

/** Scrolls the current item of a list into view. */
export const keepInView: Attachment = (element) =>
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
