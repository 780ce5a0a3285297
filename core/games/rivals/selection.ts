// The frames that are selected in the replay editor.
import type { Button } from './replay/buttons';
import { type Span, spanBetween } from './replay/time';

/** Where the user has clicked. On a bar, the frame is that of its press. */
interface Click {
  readonly frame: number;
  readonly isPress: boolean;
}

/** Frames; and, if they are one hold, its button. */
export interface Selection extends Span {
  readonly button?: Button;
  /** They lie between two presses that the user has picked. */
  readonly isGap?: boolean;
  /** The end that stays where it is through further Shift+clicks. */
  readonly anchor?: Click;
}

export function extendSelection(selection: Selection, to: Click): Selection {
  const anchor = selection.anchor ?? { frame: selection.from, isPress: selection.button !== undefined };
  return { ...spanBetween(anchor.frame, to.frame), isGap: anchor.isPress && to.isPress, anchor };
}
