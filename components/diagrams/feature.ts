import { BookOpen, Network, Wand2 } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import type { Direction } from '@/lib/layout/diagram-spec';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import type { Command, Feature } from '../shell/feature';
import { DIRECTION_NAMES } from './direction-names';

const actions = (): Promise<typeof import('./actions')> => import('./actions');
const isDiagram = (): boolean => useBoardStore().header.kind === 'diagram';
const canTidy = (): boolean => isDiagram() && useBoardStore().scene.count('element') > 1;

const directedTidies = Object.entries(DIRECTION_NAMES).map(([direction, name]): Command => ({
  id: `diagram.tidy-${direction}`,
  label: `Tidy layout: ${name.toLowerCase()}`,
  group: 'Diagram',
  available: canTidy,
  run: async () => (await actions()).tidy(direction as Direction),
}));

export const diagramsFeature: Feature = {
  commands: [
    {
      id: 'diagram.new',
      label: 'New diagram…',
      group: 'Diagram',
      icon: Network,
      menus: ['main', 'canvas'],
      available: isDiagram,
      run: () => useViewStore().openDialog(() => import('./DiagramDialog.vue')),
    },
    {
      id: 'diagram.story',
      label: 'New story…',
      group: 'Diagram',
      icon: BookOpen,
      menus: ['main'],
      available: isDiagram,
      run: () => useViewStore().openDialog(() => import('./StoryDialog.vue')),
    },
    {
      id: 'diagram.tidy',
      label: 'Tidy layout',
      group: 'Diagram',
      icon: Wand2,
      keys: ['Shift+L'],
      menus: ['main', 'selection', 'canvas'],
      available: canTidy,
      run: async () => (await actions()).tidy(),
    },
    ...directedTidies,
  ],
  places: { arrange: defineAsyncComponent(() => import('./DiagramFields.vue')) },
};
