import { EditorView } from '@codemirror/view';

/** Made of the app's tokens, so that one theme serves both light and dark. */
export const theme = EditorView.theme({
  '&.cm-editor': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '13px/1.6 var(--font-mono)', fontVariantLigatures: 'none' },
  '.cm-content': { outline: 'none' },
  '.cm-cursor': { borderLeft: '2px solid var(--accent)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--text-muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '44px', padding: '0 12px 0 8px' },
  '.cm-activeLine': { background: 'transparent' },
  '&.cm-focused .cm-activeLine': { background: 'var(--hover)' },
  '.cm-activeLineGutter': { background: 'transparent', color: 'var(--text)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: 'var(--selection-strong)',
  },
  '.cm-selectionMatch, .cm-searchMatch': { background: 'var(--selection)' },
  '.cm-searchMatch-selected': { outline: '1px solid var(--accent)' },
  '.cm-specialChar': {
    padding: '0 2px',
    borderRadius: '3px',
    background: 'var(--selection)',
    color: 'var(--accent)',
    fontSize: '10px',
  },
  '.cm-tooltip': {
    maxWidth: '480px',
    border: '1px solid var(--border-strong)',
    borderRadius: '6px',
    background: 'var(--surface-raised)',
  },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--selection-strong)',
    color: 'var(--text)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--font-mono)' },
  '.cm-help, .cm-completionInfo': { padding: '6px 10px', whiteSpace: 'pre-line' },
  '.cm-panels': { background: 'var(--surface-panel)', color: 'var(--text)' },
  '.cm-panels-top': { borderBlock: '1px solid var(--border)' },
  '.cm-panel.cm-search': { padding: '6px 12px' },
  '.cm-panel.cm-search label': {
    display: 'inline-flex',
    alignItems: 'center',
    verticalAlign: 'middle',
    fontSize: '12px',
  },
  '.cm-panel.cm-search input': { accentColor: 'var(--accent)' },
  '.cm-panel.cm-search [name=close]': { top: '6px', right: '10px', fontSize: '16px' },
  '.cm-textfield, .cm-button': {
    border: '1px solid var(--border-strong)',
    borderRadius: '5px',
    background: 'var(--surface)',
    fontSize: '12px',
  },
  '.cm-button': { textTransform: 'capitalize' },
  '.cm-button:active': { background: 'var(--hover)' },
});
