/** Puts text, copied shapes and images on the board. */
import * as z from 'zod';
import type { Draft } from '../board/draft';
import { newElement, proportioned } from '../board/operations/create';
import { addElement } from '../board/operations/edit';
import { elementSchema } from '../board/schemas';
import { boxAt, type Size } from '../geometry/box';
import { boxGeometry } from '../geometry/placement';
import type { Point } from '../geometry/point';
import { LIMITS } from '../limits';
import { pasteCopies } from './actions';
import type { Editor } from './editor';
import { styleFor } from './styling';

const clipboardSchema = z.object({ elements: z.array(elementSchema).max(LIMITS.elementsPerBoard) });
const IMAGE_GAP = 24;
/** A new image takes at most this share of the view. */
const IMAGE_SHARE = 0.8;
/** Of a page capture only the top, up to this many widths, has to fit. The whole would be too narrow to read. */
const TALLEST = 2.5;

export function pasteElements(editor: Editor, text: string, centre: Point): void {
  let elements;
  try {
    ({ elements } = clipboardSchema.parse(JSON.parse(text)));
  } catch {
    throw new Error('The shapes on the clipboard are damaged. Copy them again.');
  }
  pasteCopies(editor, elements, { centre });
}

export function pasteText(editor: Editor, text: string, at: Point): void {
  if (text.length > LIMITS.textLength)
    throw new Error(`This text is over the limit of ${LIMITS.textLength} characters.`);
  const added = editor.edit('Paste text', (draft) => {
    const element = proportioned(
      newElement(draft, 'text', { ...styleFor(editor, 'text'), text: text.trim().replace(/\r\n?/g, '\n') }),
      draft.typesetter,
    );
    return addElement(draft, { ...element, geometry: boxGeometry(boxAt(at, element.geometry)) });
  });
  editor.select([added.id]);
}

/** Side by side from a point, each small enough to fit the view. Gives the new elements' ids. */
export function placeImages(
  draft: Draft,
  files: readonly (Size & { id: string })[],
  [x, y]: Point,
  view: Size,
): string[] {
  return files.map(({ id, width, height }) => {
    const top = Math.min(height, TALLEST * width);
    const scale = Math.min(
      1,
      (view.width * IMAGE_SHARE) / width,
      (view.height * IMAGE_SHARE) / top,
      LIMITS.elementSize / height,
    );
    const box = { ...boxAt([x, y], { width: width * scale, height: top * scale }), height: height * scale };
    x += box.width + IMAGE_GAP;
    return addElement(draft, newElement(draft, 'image', { file: id, geometry: boxGeometry(box) })).id;
  });
}
