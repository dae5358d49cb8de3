import { expect } from 'vitest';
import { recordSchemaFor } from '@/lib/board/schemas';
import { drawMermaid } from '@/lib/formats/mermaid/draw';
import { blankDraft } from '@/tests/support/test-board';

/** Draws the text on an empty board, and checks that every record could be stored. */
export async function imported(text) {
  const draft = await blankDraft();
  const result = drawMermaid(draft, text);
  const elements = draft.elements();
  expect(elements.filter((element) => !recordSchemaFor(element).safeParse(element).success)).toEqual([]);
  const byRole = (role) => elements.filter(({ part }) => part?.role === role);
  const textOf = (id) => draft.element(id)?.text;
  return {
    ...result,
    draft,
    elements,
    nodes: byRole('node'),
    frames: draft.all('frame'),
    arrows: elements.filter(({ kind }) => kind === 'arrow'),
    node: (key) => elements.find(({ part }) => part?.key === key && part.role !== 'edge'),
    saying: (wanted) => elements.find((element) => element.text === wanted),
    /** What is drawn and how it is joined, without ids, places or order. */
    structure: () =>
      elements
        .map(({ kind, text: label, frame, from, to, variant, fill, stroke, dash, endHead, link }) =>
          JSON.stringify([
            kind,
            label,
            textOf(frame),
            textOf(from?.id),
            textOf(to?.id),
            variant,
            fill,
            stroke,
            dash,
            endHead,
            link,
          ]),
        )
        .sort(),
  };
}

/** The refusal of a text, which must leave the board as it was. */
export async function refusalOf(text) {
  const draft = await blankDraft();
  let refusal;
  try {
    drawMermaid(draft, text);
  } catch (error) {
    if (!error.refusal) throw error;
    ({ refusal } = error);
  }
  expect(draft.count('element')).toBe(0);
  return refusal;
}
