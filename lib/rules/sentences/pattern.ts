/**
 * A pattern is regular expressions with {slots} between them. It must account for every word of a sentence, so a
 * clause that is not understood can never be dropped.
 */
import type { Scene } from '../../board/scene';
import type { WallName } from '../kinds/walls';
import type { Closeness } from '../quantities';
import type { Zone } from '../regions';
import type { RuleSpec } from '../rule';
import { selector, type Selector } from '../selector';

export interface Slots {
  subject: Selector;
  anchor: Selector;
  /** An anchor that is one frame. */
  frame: Selector;
  wall: WallName;
  length: number;
  count: number;
  share: number;
  region: Zone;
  colours: string[];
}

export interface Reader {
  scene: Scene;
  /** The usual distance, noting that the sentence gave none. */
  assume(closeness: Closeness): number;
  /** Tells the person how something vague was read. */
  note(reading: string): void;
}

/** Gives nothing if no rule says what the sentence does. */
export type Build = (slots: Slots, reader: Reader) => RuleSpec | undefined;
export type Pattern = readonly [pattern: string, build: Build];

export const NEVER = "(?:never|do not|don't|dont)";
export const MUST = '(?:must|should|shall|needs? to|has to|have to|ought to)(?: always)?';
export const MUST_NOT =
  "(?:(?:must|should|shall|may|can) (?:not|never)|(?:is|are) (?:not|never) to|cannot|can't|mustn't|shouldn't|(?:(?:is|are) not|isn't|aren't) allowed to)";
export const AT_LEAST = '(?:at least|(?:a )?min(?:imum)?(?: of)?|(?:no|not) (?:closer|nearer|less) than)';
export const AT_MOST = '(?:at most|a maximum of|up to|(?:no|not) (?:more|further|farther) than)';

/** The ways to forbid a subject to do something. `deed` opens with a verb in its plain form. */
export const forbidding = (deed: string, build: Build): Pattern[] =>
  [
    `{subject} ${MUST_NOT}`,
    `${NEVER} (?:let|allow) {subject}(?: to)?`,
    'no {subject} (?:may|should|can|must|shall)',
  ].map((opening) => [`${opening} ${deed}`, build]);

export const keeping =
  (kind: 'keep_element' | 'keep_text' | 'keep_in_place' | 'keep_style'): Build =>
  ({ subject = selector() }) => ({ kind, params: subject });
