import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { elementId, findElement } from '../arguments';
import { describeElement } from '../describe';
import { hasElement } from '../gates';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';
import { properties, updateWithProperties } from './properties';

export const updateElement = defineTool({
  name: 'update_element',
  description:
    'Change an element’s text, position, size or colours. Fields left out stay as they are. On an arrow, text is its label.',
  addendum: standingRules,
  input: { id: elementId, ...properties },
  effect: 'write',
  quotesContent: true,
  gate: hasElement,
  run({ id, ...input }, { scene }) {
    const draft = new Draft(scene);
    const element = updateWithProperties(draft, findElement(scene, id), input);
    return new Write(`Edit ${nameOf(element)}`, draft, { element: describeElement(draft, element) });
  },
});
