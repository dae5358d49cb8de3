import { defineStore } from 'pinia';
import { defineAsyncComponent, markRaw, ref, shallowRef, type Component } from 'vue';
import { isRefusal, messageOf, Refused } from '@/lib/board/refusal';
import type { Point } from '@/lib/geometry/point';

export type Tab = 'style' | 'notes' | 'brief' | 'agent' | 'rules' | 'history';
export type AgentSection = 'chat' | 'connect' | 'tools';

export interface Toast {
  message: string;
  error?: boolean;
  action?: { label: string; run(): unknown };
}

const WIDE = '(min-width: 760px)';
const TOAST_MS = { plain: 4_000, lasting: 9_000 };

/** What the shell shows around the board: the sheet, one dialog, one menu and one toast. */
export const useViewStore = defineStore('view', () => {
  const media = matchMedia(WIDE);
  const wide = ref(media.matches);
  media.addEventListener('change', () => (wide.value = media.matches));

  /** Null while the sheet is closed. */
  const tab = ref<Tab | null>(null);
  /** The row of the Style tab that takes the focus once it is there. */
  const wantedStyle = ref<string | null>(null);
  const agentSection = ref<AgentSection>('chat');
  const dialog = shallowRef<{ component: Component; props: object; key: number } | null>(null);
  const menu = shallowRef<{ name: 'main' | 'selection' | 'canvas'; at: Point } | null>(null);
  const toast = shallowRef<Toast | null>(null);
  /** The board point under the pointer, where a paste lands. Not reactive. */
  const pointer = markRaw({ at: null as Point | null });
  let toastTimer: ReturnType<typeof setTimeout> | undefined;

  function showAgent(section: AgentSection): void {
    tab.value = 'agent';
    agentSection.value = section;
  }

  /** The component renders a `ModalDialog` and emits `close`. */
  function openDialog(load: () => Promise<{ default: Component }>, props: object = {}): void {
    dialog.value = { component: markRaw(defineAsyncComponent(load)), props, key: (dialog.value?.key ?? 0) + 1 };
  }

  function say(message: string, options: Omit<Toast, 'message'> = {}): void {
    toast.value = { message, ...options };
    clearTimeout(toastTimer);
    toastTimer = setTimeout(
      () => (toast.value = null),
      options.error || options.action ? TOAST_MS.lasting : TOAST_MS.plain,
    );
  }

  /** Takes an error or a refusal. */
  function complain(problem: unknown): void {
    const refusal = problem instanceof Refused ? problem.refusal : problem;
    say(isRefusal(refusal) ? refusal.message : messageOf(problem), { error: true });
  }

  return { wide, tab, wantedStyle, agentSection, dialog, menu, toast, pointer, showAgent, openDialog, say, complain };
});
