import { shapeOf } from '../shapes/table';
import type { Element } from './records';

export function shorten(text: string, length: number): string {
  const characters = [
    ...text
      .slice(0, 4 * length)
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

/** How an element is called in labels and messages. A clip is never quoted: the message may reach another site. */
export function nameOf(element: Element): string {
  return element.text.trim() && element.kind !== 'clip'
    ? `“${shorten(element.text, 32)}”`
    : shapeOf(element).name.toLowerCase();
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function namesOf(elements: readonly Element[]): string {
  return elements.length === 1 ? nameOf(elements[0]!) : plural(elements.length, 'element');
}

/** A safe file name in any script. */
export function fileNameOf(title: string, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['board'];
  return `sideboard-${[...words.join('-')].slice(0, 48).join('')}.${ending}`;
}
