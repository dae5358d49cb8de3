/** Short ways to write the rules that sentences and rejections both lead to. */
import type { Zone } from './regions';
import type { ParamsOf, RuleSpec } from './rule';
import { asAnchor, type Selector } from './selector';

export const keepClear = (subject: Selector, anchor: Selector, distance: number): RuleSpec => ({
  kind: 'keep_clear_of',
  params: { ...subject, ...asAnchor(anchor), distance },
});

export const keepNear = (subject: Selector, anchor: Selector, distance: number): RuleSpec => ({
  kind: 'keep_near',
  params: { ...subject, ...asAnchor(anchor), distance },
});

export const keepSide = (subject: Selector, anchor: Selector, side: ParamsOf<'keep_side'>['side']): RuleSpec => ({
  kind: 'keep_side',
  params: { ...subject, ...asAnchor(anchor), side },
});

export const keepOut = (subject: Selector, zone: Zone): RuleSpec => ({
  kind: 'keep_out_zone',
  params: { ...subject, ...zone },
});

export const keepInFrame = (subject: Selector, anchorId: string): RuleSpec => ({
  kind: 'keep_in_frame',
  params: { ...subject, anchorId },
});

export const neverConnect = (from: Selector, to: Selector, bothWays: boolean): RuleSpec => ({
  kind: 'never_connect',
  params: { ...from, ...asAnchor(to), bothWays },
});

export const onlyColours = (subject: Selector, colours: string[]): RuleSpec => ({
  kind: 'only_colours',
  params: { ...subject, colours },
});

export const atMost = (subject: Selector, limit: number): RuleSpec => ({
  kind: 'max_count',
  params: { ...subject, limit },
});

export const seatsAtMost = (limit: number): RuleSpec => ({ kind: 'capacity', params: { limit } });
