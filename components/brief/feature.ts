import { ListChecks, Play, Workflow, Wrench } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import type { DemoId } from '@/lib/brief/demos';
import { useBoardStore } from '@/stores/board';
import { useBriefStore } from '@/stores/brief';
import { useViewStore } from '@/stores/view';
import type { Command, Feature } from '../shell/feature';
import { DEMO_TITLES } from './demo-titles';
import FindTheGap from './FindTheGap.vue';

const demos = Object.entries(DEMO_TITLES).map(([id, label]): Command => ({
  id,
  label,
  group: 'Help',
  icon: Play,
  run: async () => (await import('@/stores/demo')).useDemoStore().play(id as DemoId),
}));

export const briefFeature: Feature = {
  commands: [
    {
      id: 'brief.draft',
      label: 'Draft from brief',
      group: 'Diagram',
      icon: Workflow,
      available: () => useBriefStore().text.trim() !== '' && !useBoardStore().header.floor,
      run: async () => (await import('./actions')).draftFromBrief(),
    },
    {
      id: 'brief.review',
      label: 'Review board',
      group: 'Diagram',
      icon: ListChecks,
      run: async () => (await import('./actions')).showReview(),
    },
    {
      id: 'tool-runner',
      label: 'Run a tool',
      group: 'Agent',
      icon: Wrench,
      run: () => useViewStore().showAgent('tools'),
    },
    ...demos,
  ],
  places: {
    'empty-board': FindTheGap,
    'brief-tab': defineAsyncComponent(() => import('./BriefTab.vue')),
    'agent-tools': defineAsyncComponent(() => import('./ToolRunner.vue')),
  },
  // What was being typed when the panel last closed.
  start: () => void useBriefStore().save(),
};
