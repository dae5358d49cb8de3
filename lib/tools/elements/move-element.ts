import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { elementId, findElement } from '../arguments';
import { describeElement } from '../describe';
import { hasElement } from '../gates';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';
import { moveTo, properties } from './properties';

export const moveElement = defineTool({
  name: 'move_element',
  description: 'Put an element’s top-left corner at x, y. Its label, its arrows and what it frames follow.',
  addendum: standingRules,
  input: { id: elementId, x: properties.x.nonoptional(), y: properties.y.nonoptional() },
  effect: 'write',
  quotesContent: true,
  gate: hasElement,
  run({ id, x, y }, { scene }) {
    const draft = new Draft(scene);
    const element = findElement(scene, id);
    moveTo(draft, element, x, y);
    return new Write(`Move ${nameOf(element)}`, draft, { element: describeElement(draft, draft.element(id)!) });
  },
});
