import { findBrowser } from '../../scripts/find-browser';

/** Once, before test files start side by side. */
export async function setup() {
  await findBrowser();
}
