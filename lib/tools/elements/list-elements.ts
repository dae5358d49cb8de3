import * as z from 'zod';
import type { Element, Kind } from '../../board/records';
import { KINDS } from '../../shapes/table';
import { describeElement } from '../describe';
import { page, pagingInput } from '../paging';
import { defineTool } from '../tool';

/** The latest filter of each state of a board, which the next page asks for again. */
const filtered = new WeakMap<readonly Element[], { kind?: Kind; wanted?: string; found: Element[] }>();

function matching(elements: readonly Element[], kind?: Kind, wanted?: string): Element[] {
  const known = filtered.get(elements);
  if (known && known.kind === kind && known.wanted === wanted) return known.found;
  const found = elements.filter(
    (element) => (!kind || element.kind === kind) && (!wanted || element.text.toLowerCase().includes(wanted)),
  );
  filtered.set(elements, { kind, wanted, found });
  return found;
}

export const listElements = defineTool({
  name: 'list_elements',
  description:
    'List shapes and arrows, bottom to top, with id, kind, position, size and text. An arrow has from and to.',
  input: {
    kind: z.enum(KINDS).optional(),
    query: z.string().max(500).optional().describe('Only elements whose text holds this, in any case.'),
    ...pagingInput,
  },
  effect: 'read',
  quotesContent: true,
  run({ kind, query, ...paging }, { scene }) {
    const elements = kind || query ? matching(scene.elements(), kind, query?.toLowerCase()) : scene.elements();
    return page('elements', elements, paging, (element) => describeElement(scene, element));
  },
});
