import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { startAnnotator } from '@/lib/page/annotator/start';
import { lifetime } from '@/lib/page/lifetime';

export default defineUnlistedScript({ globalName: false, main: () => startAnnotator(lifetime('annotator')) });
