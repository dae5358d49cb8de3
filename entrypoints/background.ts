import { defineBackground } from 'wxt/utils/define-background';
import { startBridge } from '@/lib/bridge/worker';
import { startLifecycle } from '@/lib/mediator/lifecycle';
import { startRouter } from '@/lib/mediator/router';
import { startNotes } from '@/lib/notes/worker';

export default defineBackground({
  // Listeners must be added before the first await, or the event that started the worker is missed.
  main() {
    startRouter();
    startLifecycle();
    startNotes();
    startBridge();
  },
});
