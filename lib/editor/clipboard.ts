/** Elements as clipboard text. Images go by id, since every board draws on the same stored files. */
import { extract } from '../board/operations/copy';
import type { Editor } from './editor';

export const CLIPBOARD_MARK = '{"type":"sideboard/clipboard"';

export const copyText = ({ scene, state }: Editor): string =>
  `${CLIPBOARD_MARK},"elements":${JSON.stringify(extract(scene, state.selection))}}`;
