import { browser } from 'wxt/browser';

export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Long enough for a "save as" dialog to be answered. */
const URL_LIFE_MS = 10 * 60_000;

export async function download(blob: Blob, filename: string): Promise<void> {
  // A service worker has no object URLs.
  if (!globalThis.document) return void (await browser.downloads.download({ url: await dataUrlOf(blob), filename }));
  const url = URL.createObjectURL(blob);
  setTimeout(() => URL.revokeObjectURL(url), URL_LIFE_MS);
  Object.assign(document.createElement('a'), { href: url, download: filename }).click();
}
