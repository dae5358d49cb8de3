import { fileNameOf, plural } from '@/lib/board/naming';
import { backUpBoard, backUpEverything, type Backup } from '@/lib/db/backup';
import { noteBackup } from '@/lib/db/backup-reminder';
import { announce } from '@/lib/db/events';
import { restoreBackup, type Restored } from '@/lib/db/restore';
import { download } from '@/lib/platform/download';
import { askWorker } from '@/lib/platform/messages';
import { useBoardStore } from '@/stores/board';
import { useFileJobStore } from '@/stores/file-job';
import { useViewStore } from '@/stores/view';
import { pickFiles } from '../ui/pick-files';

function sayBackedUp(what: string, { unreadable }: Backup): void {
  const missing = unreadable ? `, without ${plural(unreadable, 'item')} that could not be read` : '';
  useViewStore().say(`Backed up ${what}${missing}`, { error: unreadable > 0 });
}

export async function downloadBackup(): Promise<void> {
  const files = useFileJobStore();
  await useBoardStore().flush();
  const backup = await files.run('Backing up…', backUpEverything);
  // The Swedish form of a date is the ISO one, in local time.
  await download(backup.file, fileNameOf(`backup ${new Date().toLocaleDateString('sv')}`, 'json'));
  await noteBackup(backup.rows);
  files.backupIsDue = false;
  sayBackedUp(`${plural(backup.boards, 'board')} and ${plural(backup.notes, 'note')}`, backup);
}

/** Waits for no write, since this is what the person falls back on when writes fail. */
export async function downloadBoard(): Promise<void> {
  const { scene, source } = useBoardStore();
  const backup = await backUpBoard(scene, [...source.unsavedFiles.values()].flat());
  await download(backup.file, fileNameOf(scene.header.title, 'backup.json'));
  sayBackedUp('this board', backup);
}

function summaryOf({ boards, copies, notes }: Restored): string {
  if (boards.length + copies.length + notes === 0) return 'Everything in this backup is already here';
  const counts = [
    ...(boards.length + copies.length ? [plural(boards.length + copies.length, 'board')] : []),
    ...(notes ? [plural(notes, 'note')] : []),
  ];
  const beside = copies.length ? '. Where a board had changed, it stays, and the backup’s version is a copy.' : '';
  return `Restored ${counts.join(' and ')}${beside}`;
}

export async function restore(file: Blob): Promise<void> {
  const [board, view] = [useBoardStore(), useViewStore()];
  await board.flush();
  const restored = await useFileJobStore().run('Restoring…', (progress) => restoreBackup(file, progress));
  for (const document of restored.sites) announce({ type: 'touched', document });
  await Promise.all(restored.sites.map((site) => askWorker('touched', site)));
  const shown = restored.latest;
  const showsAtOnce = board.scene.count('element') === 0;
  if (shown && showsAtOnce) await board.open(shown);
  const action = shown && !showsAtOnce ? { label: 'Open', run: () => board.open(shown) } : undefined;
  view.say(summaryOf(restored), { action });
}

export async function pickBackup(): Promise<void> {
  const [file] = await pickFiles();
  if (file) await restore(file);
}
