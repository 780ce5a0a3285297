// A binary file may be edited as text. While that text does not parse, it is kept as a draft.
import type { Plan } from '../../../core/edits/plans';
import { nameOf } from '../../../core/paths';
import { type Attachment, attachmentPath } from '../../../core/source/attachments';
import type { Content, Put } from '../../../core/source/tree';
import type { Documents } from './documents';

export const put = (path: string, content: Content | undefined): Put => ({
  path,
  node: content && { kind: 'file', content },
});

export const attach = (kind: Attachment, path: string, content: Content | undefined): Put =>
  put(attachmentPath(kind, path), content);

export function planDiscard(documents: Documents, path: string): Plan {
  const lastSound = documents.attached('draft', path);
  const puts = lastSound
    ? [attach('typed', path, lastSound.size > 0 ? lastSound : undefined), attach('draft', path, undefined)]
    : [];
  return { label: `Discard the draft of ${nameOf(path)}`, puts, results: [path] };
}
