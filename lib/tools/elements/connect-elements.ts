import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { connect } from '../../board/operations/edit';
import type { Element } from '../../board/records';
import type { Scene } from '../../board/scene';
import { shapeOf } from '../../shapes/table';
import { badInput, elementId, findElement, text } from '../arguments';
import { describeElement } from '../describe';
import { hasTwoNodes } from '../gates';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';

export function findEnd(scene: Scene, id: string, field: string): Element {
  const element = findElement(scene, id, field);
  if (!shapeOf(element).connectable)
    throw badInput(field, `an arrow cannot attach to an element of kind ${element.kind}.`);
  return element;
}

export const connectElements = defineTool({
  name: 'connect_elements',
  description:
    'Draw an arrow from one element to another. Sideboard routes it and keeps it attached. If the same arrow is there already, you get that one.',
  addendum: standingRules,
  input: { from: elementId, to: elementId, label: text.optional() },
  effect: 'write',
  quotesContent: false,
  gate: hasTwoNodes,
  run({ label = '', ...input }, { scene }) {
    const [from, to] = [findEnd(scene, input.from, 'from'), findEnd(scene, input.to, 'to')];
    const draft = new Draft(scene);
    const arrow =
      scene
        .arrowsOf(from.id)
        .find((each) => each.from?.id === from.id && each.to?.id === to.id && each.text === label) ??
      connect(draft, from, to, { text: label });
    return new Write(`Connect ${nameOf(from)} to ${nameOf(to)}`, draft, { element: describeElement(draft, arrow) });
  },
});
