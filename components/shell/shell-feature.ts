import {
  BrushCleaning,
  ClipboardCopy,
  ClipboardPaste,
  Command as CommandIcon,
  ExternalLink,
  FilePlus,
  ImageDown,
  ImagePlus,
  Keyboard,
  LayoutGrid,
  Pin,
  Presentation,
  Redo2,
  Scissors,
  Settings,
  Undo2,
} from '@lucide/vue';
import { browser } from 'wxt/browser';
import { plural } from '@/lib/board/naming';
import { useBoardStore } from '@/stores/board';
import { useHistoryStore } from '@/stores/history';
import { useSlidesStore } from '@/stores/slides';
import { useThemeStore } from '@/stores/theme';
import { useViewStore } from '@/stores/view';
import type { Feature } from './feature';

const transfer = (): Promise<typeof import('./transfer')> => import('./transfer');

// prettier-ignore
export function shellFeature(): Feature {
  const [board, view, history, theme, slides] = [useBoardStore(), useViewStore(), useHistoryStore(), useThemeStore(), useSlidesStore()];
  const selects = (): boolean => board.editor.state.selection.size > 0;
  const hasContent = (): boolean => board.scene.count('element') > 0;

  function askToClear(): void {
    view.openDialog(() => import('../ui/AskDialog.vue'), {
      title: 'Clear the board?',
      message: `This removes ${plural(board.scene.count('element'), 'element')} with their pins. You can undo it.`,
      action: 'Clear board',
      run: () => board.edit('Clear the board', (draft) => board.scene.elements().forEach(({ id }) => draft.remove(id))),
    });
  }

  return {
    commands: [
      { id: 'undo', label: 'Undo', group: 'Edit', icon: Undo2, keys: ['Mod+Z'], run: history.undo },
      { id: 'redo', label: 'Redo', group: 'Edit', icon: Redo2, keys: ['Mod+Shift+Z', 'Mod+Y'], run: history.redo },
      { id: 'undo-turn', label: "Undo agent's turn", group: 'Agent', available: () => !!history.agentStep, run: history.undoTurn },
      { id: 'connect-agent', label: 'Connect an agent', group: 'Agent', run: () => view.showAgent('connect') },
      { id: 'cut', label: 'Cut', group: 'Edit', icon: Scissors, menus: ['selection'], available: selects, run: async () => (await transfer()).copyFromMenu(true) },
      { id: 'copy', label: 'Copy', group: 'Edit', icon: ClipboardCopy, menus: ['selection'], available: selects, run: async () => (await transfer()).copyFromMenu(false) },
      { id: 'paste', label: 'Paste', group: 'Edit', icon: ClipboardPaste, menus: ['canvas', 'selection'], run: async () => (await transfer()).pasteFromMenu() },
      { id: 'pin', label: 'Pin a note', group: 'Edit', icon: Pin, keys: ['Shift+P'], menus: ['selection'], available: () => board.editor.state.selection.size === 1, run: () => view.openDialog(() => import('../inspector/PinsDialog.vue'), { element: board.editor.selected[0]!.id }) },
      { id: 'image', label: 'Image', group: 'Tools', icon: ImagePlus, keys: ['9'], run: async () => (await transfer()).pickImages() },
      { id: 'new-board', label: 'New board', group: 'Board', icon: FilePlus, menus: ['main'], run: () => board.create() },
      { id: 'boards', label: 'Boards', group: 'Board', icon: LayoutGrid, keys: ['Shift+B'], run: () => view.openDialog(() => import('../boards/GalleryDialog.vue')) },
      { id: 'open-in-tab', label: 'Open in a tab', group: 'Board', icon: ExternalLink, menus: ['main'], run: () => browser.tabs.create({ url: browser.runtime.getURL(`/sidepanel.html?board=${board.id}`) }) },
      { id: 'present', label: 'Step through frames', group: 'Board', icon: Presentation, keys: ['Shift+F'], menus: ['main'], available: () => board.scene.count('frame') > 0, run: slides.start },
      { id: 'clear', label: 'Clear board…', group: 'Board', icon: BrushCleaning, keys: ['Mod+Delete', 'Mod+Backspace'], menus: ['main'], available: hasContent, run: askToClear },
      { id: 'export-png', label: 'Export PNG', group: 'Files', icon: ImageDown, keys: ['Mod+E'], available: () => hasContent() || !!board.header.floor, run: async () => (await import('../files/export-png')).exportPng() },
      { id: 'theme', label: 'Dark theme', group: 'View', keys: ['Alt+Shift+D'], checked: () => theme.dark, run: () => (theme.choice = theme.dark ? 'light' : 'dark') },
      { id: 'palette', label: 'All commands', group: 'Help', icon: CommandIcon, keys: ['Mod+K', 'Mod+/', 'Mod+Shift+P'], menus: ['main', 'canvas'], run: () => view.openDialog(() => import('./PaletteDialog.vue')) },
      { id: 'shortcuts', label: 'Keyboard shortcuts', group: 'Help', icon: Keyboard, keys: ['?'], menus: ['main'], run: () => view.openDialog(() => import('./ShortcutsDialog.vue')) },
      { id: 'welcome', label: 'Welcome page', group: 'Help', run: () => browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') }) },
      { id: 'settings', label: 'Settings', group: 'Help', icon: Settings, menus: ['main'], run: () => view.openDialog(() => import('./SettingsDialog.vue')) },
    ],
  };
}
