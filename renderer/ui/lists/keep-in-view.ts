import type { Attachment } from 'svelte/attachments';

/** For the current item of a list that scrolls. */
export const keepInView: Attachment = (element) =>
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
