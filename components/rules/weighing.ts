import { watchEffect } from 'vue';
import type { RuleSpec } from '@/lib/rules/rule';
import { useRulePreviewStore } from '@/stores/rule-preview';

/** Shows a rule on the canvas, with what it would flag, for as long as the calling component has one. */
export function showOnCanvas(document: string, spec: () => RuleSpec | null): void {
  const preview = useRulePreviewStore();
  watchEffect((onCleanup) => {
    const current = spec();
    if (!current) return;
    const weighed = (preview.weighed = { document, spec: current });
    onCleanup(() => preview.weighed === weighed && (preview.weighed = null));
  });
}
