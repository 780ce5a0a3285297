// The frames that are selected in the replay editor.
import type { Button } from './replay/buttons';
import { type Span, spanBetween } from './replay/time';

/** A click on the roll. If it is on a bar, `frame` is the frame on which the button was pressed. */
interface Click {
  readonly frame: number;
  readonly isPress: boolean;
}

export interface Selection extends Span {
  /** Set if the selection is exactly one hold of this button. */
  readonly button?: Button;
  /** The selection measures the gap between two presses that the user has clicked. */
  readonly isGap?: boolean;
  /** The end that stays where it is through further Shift+clicks. */
  readonly anchor?: Click;
}

export function extendSelection(selection: Selection, to: Click): Selection {
  const anchor = selection.anchor ?? { frame: selection.from, isPress: selection.button !== undefined };
  return { ...spanBetween(anchor.frame, to.frame), isGap: anchor.isPress && to.isPress, anchor };
}
