import type { Point } from '@/lib/geometry/point';

export const ARROW_KEYS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

const IS_MAC = /Mac|iP/.test(navigator.platform);

export const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLElement &&
  target.matches(
    'textarea, select, input:not([type=checkbox], [type=radio], [type=color], [type=range]), [contenteditable]',
  );

/** A field, an input method, a dialog or a menu has this key press, so no shortcut may take it. */
export const isKeyTaken = (event: KeyboardEvent): boolean =>
  event.defaultPrevented ||
  event.isComposing ||
  isTyping(event) ||
  !!document.querySelector('dialog[open], [role=menu]');

const CODE_NAMES: Record<string, string> = {
  BracketLeft: '[',
  BracketRight: ']',
  Quote: "'",
  Slash: '/',
  Equal: '=',
  Minus: '-',
};

/** The names that a key press goes by, such as "Mod+Shift+Z": by its letter first, then by its place, for other layouts. */
export function keyNamesOf(event: KeyboardEvent): string[] {
  const held = `${event.ctrlKey || event.metaKey ? 'Mod+' : ''}${event.altKey ? 'Alt+' : ''}`;
  const shifted = event.shiftKey ? `${held}Shift+` : held;
  if (event.key.length > 1) return [shifted + event.key];
  if (/[a-z]/i.test(event.key)) return [shifted + event.key.toUpperCase()];
  return [shifted + (CODE_NAMES[event.code] ?? event.code.replace(/^(Key|Digit)/, '')), held + event.key];
}

const SYMBOLS: Record<string, string> = {
  Mod: IS_MAC ? '⌘' : 'Ctrl',
  Alt: IS_MAC ? '⌥' : 'Alt',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

export const showKeys = (keys: string): string => keys.replace(/\w{3,}/g, (name) => SYMBOLS[name] ?? name);
