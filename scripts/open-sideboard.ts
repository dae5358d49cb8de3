import { homedir } from 'node:os';
import { join } from 'node:path';
import { BUILT_EXTENSION, launch } from './launch';
import { runTour } from './tour';

const hasDisplay = process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Opens a browser with Sideboard and WebMCP, and returns when it is closed. */
export async function openSideboard(extension = BUILT_EXTENSION): Promise<void> {
  if (!hasDisplay) {
    console.log('There is no display, so here is a short headless tour in a scratch profile.');
    return runTour(extension);
  }
  const profile = process.env.SIDEBOARD_PROFILE ?? join(homedir(), '.sideboard', 'profile');
  const { browser, extensionId } = await launch({ headless: false, profile, extension });
  const welcome = `chrome-extension://${extensionId}/welcome.html`;
  const [first] = await browser.pages();
  await first!.goto(welcome);
  // A new profile opens the welcome page by itself.
  browser.on('targetcreated', (target) => target.url() === welcome && first!.url() === welcome && void first!.close());
  console.log(`Sideboard is open, with WebMCP on. Your boards are kept in ${profile}. Close the browser to stop.`);
  await new Promise((resolve) => browser.once('disconnected', resolve));
}
