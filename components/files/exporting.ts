/** The three ways in which an export leaves the panel. */
import type { Scene } from '@/lib/board/scene';
import { recentSteps } from '@/lib/db/history';
import { download } from '@/lib/platform/download';
import { exportBlob, exportName, exportText, FORMATS, type ExportOptions, type Format } from '@/lib/platform/exports';
import { planPicture } from '@/lib/render/picture';
import { useBoardStore } from '@/stores/board';
import { useFileJobStore } from '@/stores/file-job';
import { useViewStore } from '@/stores/view';
import { sayWithDetails } from './details';
import { sizeOf } from './picture-size';

const PLAN_STEPS = 300;

/** Firefox has no such picker. */
const host = window as {
  showSaveFilePicker?: (options: { id: string; suggestedName: string }) => Promise<FileSystemFileHandle>;
};
export const canChooseFolder = !!host.showSaveFilePicker;

function describe(format: Format, options: ExportOptions): string {
  const picture = format === 'png' && planPicture(useBoardStore().scene, options);
  return `${FORMATS[format].name}${picture ? `, ${sizeOf(picture)}` : ''}`;
}

/** Images are read from the database, so all must be stored first. */
function fromBoard<Result>(work: (scene: Scene) => Promise<Result>): Promise<Result> {
  const board = useBoardStore();
  return useFileJobStore().run('Exporting…', async () => {
    await board.flush();
    return work(board.scene);
  });
}

function fileOf(format: Format, options: ExportOptions): Promise<Blob> {
  return fromBoard(async (scene) => {
    const steps = format === 'plan' ? await recentSteps(scene.document, PLAN_STEPS) : [];
    const activity = steps
      .reverse()
      .map(({ time, actor, label }) => ({ at: new Date(time).toISOString(), actor: actor.name, message: label }));
    return exportBlob(scene, format, { ...options, activity });
  });
}

export async function downloadExport(format: Format, options: ExportOptions): Promise<void> {
  await download(await fileOf(format, options), exportName(useBoardStore().scene, format, options));
  useViewStore().say(`Exported ${describe(format, options)}`);
}

/** The browser remembers the folder. Gives false if the person backed out. */
export async function saveExport(format: Format, options: ExportOptions): Promise<boolean> {
  const suggestedName = exportName(useBoardStore().scene, format, options);
  const handle = await host.showSaveFilePicker!({ id: 'exports', suggestedName }).catch((error: Error) =>
    error.name === 'AbortError' ? null : Promise.reject(error),
  );
  if (!handle) return false;
  await (await fileOf(format, options)).stream().pipeTo(await handle.createWritable());
  useViewStore().say(`Saved ${handle.name}`);
  return true;
}

/** The clipboard gets a promise, because it only takes what is offered right after a click. */
export async function copyExport(format: Format, options: ExportOptions): Promise<void> {
  if (format === 'png') {
    await navigator.clipboard.write([
      new ClipboardItem({ 'image/png': fileOf(format, { ...options, editable: false }) }),
    ]);
    const stripped = options.editable ? ['The editable board is left out: the clipboard keeps only the pixels.'] : [];
    return sayWithDetails(`Copied ${describe(format, options)}`, stripped);
  }
  const exported = fromBoard((scene) => exportText(scene, format, options));
  const blob = exported.then(({ text }) => new Blob([text], { type: 'text/plain' }));
  const [{ leftOut }] = await Promise.all([
    exported,
    navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]),
  ]);
  sayWithDetails(`Copied as ${FORMATS[format].name}`, leftOut);
}

/** The whole board if nothing is selected. */
export function copySelection(format: Format): Promise<void> {
  const { selection } = useBoardStore().editor.state;
  return copyExport(format, { ids: selection.size ? [...selection] : undefined, pins: false });
}
