import { existsSync } from 'node:fs';
import { findBrowser, findFirefox, installDebianPackages } from '../../scripts/find-browser';

/** A desktop has fonts for every script, and a bare server has none. The tests of CJK, Arabic and emoji need them. */
const FONTS = {
  'fonts-noto-cjk': '/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc',
  'fonts-noto-core': '/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf',
  'fonts-noto-color-emoji': '/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf',
};

/** Once, before test files start side by side. */
export async function setup() {
  await findBrowser();
  await findFirefox();
  const missing = Object.keys(FONTS).filter((name) => !existsSync(FONTS[name]));
  if (missing.length) installDebianPackages(...missing);
}
