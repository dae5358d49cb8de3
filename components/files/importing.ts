/** The person's imports, from the dialog, a drop or a paste. Every file is read before anything changes. */
import { Draft } from '@/lib/board/draft';
import { HEADER_ID, newId } from '@/lib/board/ids';
import { plural, shorten } from '@/lib/board/naming';
import { newHeader } from '@/lib/board/records';
import { messageOf } from '@/lib/board/refusal';
import { commitAsPerson, draftBoard } from '@/lib/db/boards';
import { openDocument } from '@/lib/db/replica';
import type { FileRow } from '@/lib/db/rows';
import { placeImages } from '@/lib/editor/pasting';
import { drawContent, readBytes, type Content, type Diagram } from '@/lib/formats/content';
import { checkRoom, checkSize } from '@/lib/formats/faults';
import { readPlan } from '@/lib/formats/plan';
import { HEAD_LENGTH, isBackup, mayHoldDrawing } from '@/lib/formats/sniff';
import { centreOf } from '@/lib/geometry/box';
import { besideContent } from '@/lib/geometry/free-space';
import type { Point } from '@/lib/geometry/point';
import { LIMITS } from '@/lib/limits';
import { readImages, type DrawingImages } from '@/lib/platform/drawing-images';
import { readImage } from '@/lib/platform/images';
import { inSlices } from '@/lib/platform/slices';
import { useBoardStore } from '@/stores/board';
import { useFileJobStore } from '@/stores/file-job';
import { sayWithDetails } from './details';

export interface ImportOptions {
  newBoard?: boolean;
  /** Where it was dropped or pasted. */
  near?: Point;
  /** If there are only plain pictures, nothing is done, so that the editor can take them. */
  passesPictures?: boolean;
}

interface Read<Kind> {
  name: string;
  content: Kind;
  images: DrawingImages;
}

/** An error says which file it is about. */
async function about<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw name ? new Error(`${shorten(name, 40)}: ${messageOf(cause)}`, { cause }) : cause;
  }
}

export async function importText(text: string, options: ImportOptions): Promise<void> {
  await importFiles([new File([text], '')], options);
}

/** Gives false if it passed the files over. */
export async function importFiles(files: readonly File[], options: ImportOptions): Promise<boolean> {
  const backups: File[] = [];
  const taken = await useFileJobStore().run('Importing…', async () => {
    const [read, plain]: [Read<Content>[], File[]] = [[], []];
    for (const file of files) {
      await about(file.name, async () => {
        if (isBackup(await file.slice(0, HEAD_LENGTH).text())) return void backups.push(file);
        const content = await readFile(file);
        if (!content) return void plain.push(file);
        read.push({
          name: file.name,
          content,
          images: await readImages('drawing' in content ? content.drawing : null),
        });
      });
    }
    if (options.passesPictures && plain.length === files.length) return false;
    const pictures = await Promise.all(plain.map((file) => about(file.name, () => readImage(file))));
    const diagrams = read.filter((each): each is Read<Diagram> => each.content.format !== 'plan');
    if (diagrams.length + pictures.length > 0) await addToBoard(diagrams, pictures, options);
    for (const { name, content } of read) if (content.format === 'plan') await about(name, () => addPlan(content.plan));
    return true;
  });
  for (const file of backups) await about(file.name, async () => (await import('./backups')).restore(file));
  return taken;
}

/** Null for a plain picture. */
async function readFile(file: File): Promise<Content | null> {
  if (!(await mayHoldDrawing(file))) return null;
  checkSize('file', file.size, LIMITS.fileBytes);
  return inSlices(readBytes(new Uint8Array(await file.arrayBuffer())));
}

async function addToBoard(
  diagrams: readonly Read<Diagram>[],
  pictures: readonly FileRow[],
  { newBoard, near }: ImportOptions,
): Promise<void> {
  const board = useBoardStore();
  await board.flush();
  // A floor has no room for a diagram.
  const fresh = newBoard || board.header.floor ? await draftBoard() : null;
  const draft = new Draft(fresh ?? board.scene);
  const place = near && draft.count('element') > 0 ? { near } : 'beside';
  const drawn = [];
  for (const { name, content, images } of diagrams) {
    drawn.push(await about(name, () => inSlices(drawContent(draft, content, { files: images.ids, place }))));
  }
  const { visible } = board.editor;
  for (const picture of pictures) {
    const created = placeImages(draft, [picture], centreOf(besideContent(draft, visible)), visible);
    drawn.push({ created, skipped: ['A picture has no editable drawing inside, so it became an image.'] });
  }
  checkRoom(draft.count('element'));
  const name = diagrams[0]?.name ?? '';
  if (fresh) {
    // Created apart, so that the import is a step that can be undone.
    const fileTitle = shorten(name.replace(/(\.excalidraw)?\.\w+$/i, ''), LIMITS.titleLength / 2);
    const { title } = draft.header;
    fresh.update(HEADER_ID, { title: title === newHeader().title ? fileTitle || title : title });
    await commitAsPerson(fresh, 'Create board');
  }
  // The person may also have gone to another board meanwhile.
  if (board.id !== draft.document) await board.open(draft.document);
  const created = drawn.flatMap((each) => each.created);
  const count = plural(created.length, 'element');
  const rows = [...diagrams.flatMap(({ images }) => images.rows), ...pictures];
  board.source.submit(draft, `Import ${name && drawn.length === 1 ? shorten(name, 40) : count}`, rows);
  board.editor.useTool('select');
  // What is pasted or dropped is usually moved next.
  board.editor.select(near ? created : []);
  if (place === 'beside') board.editor.fit(created);
  else board.editor.reveal(created);
  await board.flush();
  sayWithDetails(`Imported ${count}`, [...new Set(drawn.flatMap((each) => each.skipped))]);
}

async function addPlan(plan: unknown): Promise<void> {
  const draft = new Draft((await openDocument(newId())).board);
  const { created, skipped } = readPlan(draft, plan, true);
  await commitAsPerson(draft, 'Import a floor plan');
  await useBoardStore().open(draft.document);
  sayWithDetails(`Imported a floor with ${plural(created, 'object')}`, skipped);
}
