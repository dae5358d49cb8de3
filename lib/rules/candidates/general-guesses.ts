/** Rules for any board. Between them they block every possible change to an element, so there is always an offer. */
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { LIMITS } from '../../limits';
import { labelOf, membersOf, phraseOf, selector, type Selector } from '../selector';
import { atMost } from '../specs';
import type { Guess, Rejected } from './guess';

/** An element that was only proposed gets another id when it is proposed again, so it is known by its text. */
export function identifying(element: Element, scene: Scene): Selector {
  if (scene.element(element.id)) return selector({ ids: [element.id] });
  const isNamed = labelOf(element) !== '' && element.text.length <= LIMITS.titleLength;
  return selector(isNamed ? { label: element.text.trim() } : { kinds: [element.kind] });
}

function unwanted(before: Scene, now: Element): Guess[] {
  const [byText, byKind] = [identifying(now, before), selector({ kinds: [now.kind] })];
  const count = before.count(now.kind);
  const guesses = [{ spec: atMost(byKind, count), because: `The board has ${count} without it.`, likelihood: 28 }];
  // On a floor a label is a running number, and says nothing.
  if (!byText.label || before.header.floor) return guesses;
  const because = 'It may be the thing itself that is unwanted, wherever it goes.';
  return [{ spec: atMost(byText, membersOf(byText, before).length), because, likelihood: 54 }, ...guesses];
}

export function generalGuesses({ before, was, now }: Rejected): Guess[] {
  if (!was) return now ? unwanted(before, now) : [];
  const [itself, itsKind] = [selector({ ids: [was.id] }), selector({ kinds: [was.kind] })];
  const all = `The same, for all ${phraseOf(itsKind, before)}.`;
  if (!now) {
    return [
      { spec: { kind: 'keep_element', params: itself }, because: 'It would be removed.', likelihood: 100 },
      {
        spec: { kind: 'keep_in_place', params: itself },
        because: 'It could then not be moved either.',
        likelihood: 70,
      },
      { spec: { kind: 'keep_element', params: itsKind }, because: all, likelihood: 50 },
    ];
  }
  return [
    { spec: { kind: 'keep_text', params: itself }, because: 'Its text would change.', likelihood: 98 },
    { spec: { kind: 'keep_text', params: itsKind }, because: all, likelihood: 40 },
    { spec: { kind: 'keep_style', params: itself }, because: 'Its style or settings would change.', likelihood: 80 },
    { spec: { kind: 'keep_in_place', params: itself }, because: 'Its place or size would change.', likelihood: 62 },
  ];
}
