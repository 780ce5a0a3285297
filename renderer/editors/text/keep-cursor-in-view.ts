import { EditorView, ViewPlugin } from '@codemirror/view';

/** A panel that opens under the text would otherwise cover the line that is being worked on. */
export const keepCursorInView = ViewPlugin.define((view) => {
  const { scrollDOM } = view;
  let height = 0;
  const observer = new ResizeObserver(() => {
    const { head } = view.state.selection.main;
    const top = view.lineBlockAt(head).top - scrollDOM.scrollTop;
    const wasInView = top >= 0 && top < height;
    if (wasInView && scrollDOM.clientHeight < height)
      view.dispatch({ effects: EditorView.scrollIntoView(head, { yMargin: 2 * view.defaultLineHeight }) });
    height = scrollDOM.clientHeight;
  });
  observer.observe(scrollDOM);
  return { destroy: () => observer.disconnect() };
});
