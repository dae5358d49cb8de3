import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { lifetime } from '@/lib/page/lifetime';
import { startPageNotes } from '@/lib/page/notes';
import { startPageTools } from '@/lib/page/tools';

// The manifest lists this as the content script. WXT's own wrapper for those posts a message that every page can see.
export default defineUnlistedScript({
  globalName: false,
  main() {
    const signal = lifetime('content');
    startPageTools(signal);
    startPageNotes(signal);
  },
});
