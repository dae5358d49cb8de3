import { findBrowser, findFirefox } from '../../scripts/find-browser';

/** Once, before test files start side by side. */
export async function setup() {
  await findBrowser();
  await findFirefox();
}
