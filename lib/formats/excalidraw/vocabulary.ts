/** Excalidraw's words for Sideboard's. Where several mean one thing, the first is the one that is written. */
import type { Arrowhead, Kind, Style } from '../../board/records';

export const KINDS = new Map<string, Kind>([
  ['rectangle', 'rectangle'],
  ['ellipse', 'ellipse'],
  ['diamond', 'diamond'],
  ['text', 'text'],
  ['arrow', 'arrow'],
  ['line', 'line'],
  ['draw', 'line'],
  ['freedraw', 'freedraw'],
  ['image', 'image'],
  ['frame', 'frame'],
  ['magicframe', 'frame'],
  ['embeddable', 'rectangle'],
  ['iframe', 'rectangle'],
  ['sticky', 'sticky'],
  ['stickynote', 'sticky'],
]);

export const HEADS = new Map<string | null, Arrowhead>([
  [null, 'none'],
  ['none', 'none'],
  ['arrow', 'arrow'],
  ['triangle', 'triangle'],
  ['triangle_outline', 'hollow-triangle'],
  ['circle', 'dot'],
  ['dot', 'dot'],
  ['circle_outline', 'hollow-dot'],
  ['diamond', 'diamond'],
  ['diamond_outline', 'hollow-diamond'],
  ['bar', 'bar'],
  ['crowfoot_one', 'bar'],
  ['cardinality_one', 'bar'],
  ['crowfoot_many', 'many'],
  ['cardinality_many', 'many'],
  ['crowfoot_one_or_many', 'one-or-many'],
  ['cardinality_one_or_many', 'one-or-many'],
  ['cardinality_zero_or_many', 'zero-or-many'],
  ['cardinality_zero_or_one', 'zero-or-one'],
]);

/** For the heads that Excalidraw 0.18 lacks. */
export const NEAREST_HEADS: Partial<Record<Arrowhead, string>> = {
  cross: 'bar',
  'zero-or-many': 'crowfoot_many',
  'zero-or-one': 'crowfoot_one',
};

export const FONTS: Record<Style['font'], { family: number; known: RegExp }> = {
  hand: { family: 5, known: /^(1|5|hand.*|virgil|excalifont)$/i },
  sans: { family: 6, known: /^(2|6|9|sans.*|normal|helvetica|nunito|liberation.*|arial)$/i },
  mono: { family: 3, known: /^(3|8|mono.*|code|cascadia.*|comic shanns)$/i },
};

/** Excalidraw's pen, at even pressure, is six times its stroke width across; Sideboard's is twice, plus one. */
export const penWidthFrom = (theirs: number): number => Math.max(0.25, (6 * theirs - 1) / 2);
export const penWidthTo = (ours: number): number => (2 * ours + 1) / 6;
