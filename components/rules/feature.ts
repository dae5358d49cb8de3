import { defineAsyncComponent } from 'vue';
import { useBoardStore } from '@/stores/board';
import { useViewStore } from '@/stores/view';
import type { Feature } from '../shell/feature';
import RuleOverlay from './RuleOverlay.vue';
import { switchMode } from './switch-mode';

export const rulesFeature: Feature = {
  places: { overlay: RuleOverlay, 'rules-tab': defineAsyncComponent(() => import('./RulesTab.vue')) },
  commands: [
    {
      id: 'propose-mode',
      label: 'Propose mode',
      group: 'Agent',
      available: () => !useBoardStore().header.floor,
      checked: () => useBoardStore().header.mode === 'propose',
      run: () => switchMode(useBoardStore().header.mode === 'propose' ? 'draw' : 'propose'),
    },
    { id: 'show-rules', label: 'Rules and violations', group: 'Agent', run: () => (useViewStore().tab = 'rules') },
  ],
};
