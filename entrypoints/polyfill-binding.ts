import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { bindPolyfill } from '@/lib/page/polyfill-binding';

export default defineUnlistedScript({ globalName: false, main: bindPolyfill });
