import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Item } from '@/lib/board/items';
import type { Box } from '@/lib/geometry/box';
import type { RuleSpec } from '@/lib/rules/rule';

/** What the cards and forms ask the canvas to show. It needs no board, since the confirm window has none. */
export const useRulePreviewStore = defineStore('rule-preview', () => {
  /** The board whose canvas is on screen. */
  const canvas = shallowRef<string | null>(null);
  /** A rule that is being written or considered. */
  const weighed = shallowRef<{ document: string; spec: RuleSpec } | null>(null);
  /** The item that the rule is meant to block. */
  const rejected = shallowRef<{ document: string; item: Item } | null>(null);
  /** The element of a proposal that is under the pointer or has the focus. */
  const pointedAt = shallowRef<string | null>(null);
  /** While set, a drag on the canvas draws an area, which this then takes. */
  const takeArea = shallowRef<((area: Box) => void) | null>(null);
  return { canvas, weighed, rejected, pointedAt, takeArea };
});
