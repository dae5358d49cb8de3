import { Archive, ArchiveRestore, Copy, Download, FileInput, FileOutput } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import type { Command, Feature } from '../shell/feature';
import FilesBanner from './FilesBanner.vue';
import ImportButton from './ImportButton.vue';

const backups = (): Promise<typeof import('./backups')> => import('./backups');

const copyAs = (
  format: 'png' | 'mermaid' | 'markdown' | 'excalidraw',
  label: string,
  more: Partial<Command> = {},
): Command => ({
  id: `copy-${format}`,
  label,
  group: 'Files',
  icon: Copy,
  available: () => useBoardStore().scene.count('element') > 0,
  run: async () => (await import('./exporting')).copySelection(format),
  ...more,
});

export const filesFeature: Feature = {
  commands: [
    {
      id: 'import',
      label: 'Import…',
      group: 'Files',
      icon: FileInput,
      keys: ['Mod+O'],
      menus: ['main'],
      run: () => useViewStore().openDialog(() => import('./ImportDialog.vue')),
    },
    {
      id: 'export',
      label: 'Export…',
      group: 'Files',
      icon: FileOutput,
      keys: ['Mod+Shift+E'],
      menus: ['main', 'selection'],
      run: () => useViewStore().openDialog(() => import('./ExportDialog.vue')),
    },
    copyAs('png', 'Copy as PNG', { keys: ['Alt+Shift+C'], menus: ['selection'] }),
    copyAs('mermaid', 'Copy as Mermaid', { menus: ['selection', 'canvas'] }),
    copyAs('markdown', 'Copy as Markdown', { menus: ['canvas'] }),
    copyAs('excalidraw', 'Copy for Excalidraw'),
    {
      id: 'download-board',
      label: 'Download board',
      group: 'Files',
      icon: Download,
      run: async () => (await backups()).downloadBoard(),
    },
    {
      id: 'back-up',
      label: 'Back up everything',
      group: 'Files',
      icon: Archive,
      menus: ['main'],
      run: async () => (await backups()).downloadBackup(),
    },
    {
      id: 'restore',
      label: 'Restore a backup…',
      group: 'Files',
      icon: ArchiveRestore,
      run: async () => (await backups()).pickBackup(),
    },
  ],
  places: {
    banner: FilesBanner,
    'empty-board': ImportButton,
    settings: defineAsyncComponent(() => import('./BackupSettings.vue')),
  },
  receive: async (incoming) => (await import('./receive')).receive(incoming),
};
