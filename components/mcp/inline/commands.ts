/** What the inline view can do, given what its host offers. */
import { BrushCleaning, Download, FileInput, FolderOpen, FolderUp, ImagePlus, Redo2, Undo2 } from '@lucide/vue';
import { useStorage } from '@vueuse/core';
import { addImages, excalidrawFile, IMAGE_TYPES, importDrawing, pictureFile } from '@/lib/bridge/view/files';
import { download, pickFromLibrary, storeInLibrary } from '@/lib/bridge/view/host';
import type { Shown, ViewSession } from '@/lib/bridge/view/session';
import { deleteSelection, selectAll } from '@/lib/editor/actions';
import { PAPERS } from '@/lib/render/colours';
import type { Command } from '../../shell/feature';
import { editorCommands } from '../../toolbar/editor-commands';
import { pickFiles } from '../../ui/pick-files';

const THEMES = ['system', 'light', 'dark'] as const;

/** Remembered only where the host gives the frame storage. */
export const theme = useStorage<(typeof THEMES)[number]>('sideboard-theme', 'system', undefined, {
  onError: () => undefined,
});

// prettier-ignore
export function inlineCommands(session: ViewSession): Command[] {
  const { state, app } = session;
  const shown = (): Shown => state.shown;
  const hasContent = (): boolean => session.hasBoard && !state.drawing && shown().editor.scene.count('element') > 0;
  const isSettled = (): boolean => session.isEditable && !shown().sync.parked && !shown().sync.saveProblem;
  const insert = async (blobs: Blob[]): Promise<unknown> => blobs.length && addImages(shown(), blobs, shown().editor.centre);
  const storeCopy = async (): Promise<void> => {
    await storeInLibrary(await excalidrawFile(shown()));
    state.message = 'Saved to your files.';
  };
  const importPicked = async (): Promise<void> => {
    const [file] = await pickFiles('.excalidraw,.excalidrawlib,.json,.mmd,.mermaid,.md,.txt');
    if (file) await importDrawing(shown(), file);
  };
  const clear = (): void => {
    selectAll(shown().editor);
    deleteSelection(shown().editor);
  };
  // Only the person locks, and a host cannot show that it was the person.
  const editing = editorCommands(() => shown().editor)
    .filter(({ id }) => id !== 'lock')
    .map((command) => command.group === 'View' ? command : { ...command, available: () => session.isEditable && (command.available?.() ?? true) });
  return [
    ...editing,
    { id: 'undo', label: 'Undo', group: 'Edit', icon: Undo2, keys: ['Mod+Z'], available: () => isSettled() && (shown().sync.canUndo || shown().sync.unsaved > 0), run: () => shown().source.perform('undo_last') },
    { id: 'redo', label: 'Redo', group: 'Edit', icon: Redo2, keys: ['Mod+Shift+Z', 'Mod+Y'], available: () => isSettled() && shown().sync.canRedo, run: () => shown().source.perform('redo_last') },
    { id: 'image', label: 'Add an image', group: 'Tools', icon: ImagePlus, keys: ['9'], available: () => session.isEditable, run: async () => insert(await pickFiles(IMAGE_TYPES.join(), true)) },
    { id: 'import', label: 'Import Excalidraw or Mermaid…', group: 'Files', icon: FileInput, menus: ['main'], available: () => isSettled() && !shown().editor.scene.header.floor, run: importPicked },
    ...(['png', 'svg'] as const).map((format): Command => (
      { id: format, label: `Download ${format.toUpperCase()}`, group: 'Files', icon: Download, menus: ['main'], available: () => !!state.abilities.download && session.isEditable && hasContent(), run: async () => download(app, await pictureFile(shown(), format)) })),
    { id: 'excalidraw', label: 'Download .excalidraw', group: 'Files', icon: Download, menus: ['main'], available: () => !!state.abilities.download && hasContent(), run: async () => download(app, await excalidrawFile(shown())) },
    { id: 'library-image', label: 'Add an image from your files', group: 'Files', icon: FolderOpen, menus: ['main'], available: () => !!state.abilities.pickFile && session.isEditable, run: async () => insert([await pickFromLibrary()].filter((blob) => !!blob)) },
    { id: 'library-store', label: 'Save to your files', group: 'Files', icon: FolderUp, menus: ['main'], available: () => !!state.abilities.storeFile && hasContent(), run: storeCopy },
    { id: 'clear', label: 'Clear board', group: 'Board', icon: BrushCleaning, menus: ['main'], available: () => session.isEditable && hasContent(), run: clear },
    ...THEMES.map((name): Command => (
      { id: `theme-${name}`, label: `Theme: ${name === 'system' ? 'as the chat' : name}`, group: 'View', menus: ['main'], available: () => session.isEditable, checked: () => theme.value === name, run: () => (theme.value = name) })),
    ...Object.entries(PAPERS).map(([name, color]): Command => (
      { id: `paper-${name}`, label: `Paper: ${name}`, group: 'Board', menus: ['canvas'], available: isSettled, checked: () => shown().editor.scene.header.paper === color, run: () => shown().source.perform('set_background', { color }) })),
  ];
}
