import { Draft } from '../../board/draft';
import { nameOf } from '../../board/naming';
import { describeElement } from '../describe';
import { standingRules } from '../rules/standing-rules';
import { defineTool, Write } from '../tool';
import { addableKind, addWithProperties, properties } from './properties';

export const addElement = defineTool({
  name: 'add_element',
  description:
    'Add one shape, text, sticky note or frame. Without x and y it goes in free space. Gives the element with its id.',
  addendum: standingRules,
  input: { kind: addableKind, ...properties },
  effect: 'write',
  quotesContent: false,
  run({ kind, ...input }, { scene }) {
    const draft = new Draft(scene);
    const element = addWithProperties(draft, kind, input);
    return new Write(`Add ${nameOf(element)}`, draft, { element: describeElement(draft, element) });
  },
});
