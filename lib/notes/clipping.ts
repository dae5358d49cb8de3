/** Takes text, links and pictures from the page in a tab. Each gives null if the person gave up. */
import { browser } from 'wxt/browser';
import { isSamePage, withoutCredentials } from '../anchors/page-identity';
import { collapse, wordsOf } from '../anchors/text';
import { newId } from '../board/ids';
import type { FileRow } from '../db/rows';
import type { Region, Resource } from '../page/annotator/requests';
import { readImage } from '../platform/images';
import { webOriginOf } from '../platform/origin';
import type { Clipping } from './clips';
import { askPage, requireReadable, type TabPage } from './tab';

/** The browser allows two captures a second. */
const CAPTURE_GAP_MS = 550;
const FETCH_TIMEOUT_MS = 15_000;

/** Not stored under a hash of its bytes: clipping the same picture again must not undo a black-out. */
const readPicture = async (blob: Blob): Promise<FileRow> => ({ ...(await readImage(blob)), id: newId() });

const blobOf = async (dataUrl: string): Promise<Blob> => (await fetch(dataUrl)).blob();

function captureWindow({ tabId, windowId, url }: TabPage): Promise<Blob> {
  return new Promise((resolve, reject) => {
    void navigator.locks.request('sideboard-capture', async () => {
      try {
        const picture = await browser.tabs.captureVisibleTab(windowId, { format: 'png' });
        // Otherwise a picture of one site would be filed as another's, and a share could read it.
        const tab = await browser.tabs.get(tabId);
        if (!tab.active || !isSamePage(tab.url ?? '', url))
          throw new Error('The page changed before it could be captured.');
        resolve(blobOf(picture));
      } catch (error) {
        reject(error);
      }
      await new Promise((rested) => setTimeout(rested, CAPTURE_GAP_MS));
    });
  });
}

async function screenshot(page: TabPage, region: Region | null): Promise<FileRow> {
  const whole = await captureWindow(page);
  if (!region) return readPicture(whole);
  const bitmap = await createImageBitmap(whole);
  const pixels = (length: number): number => Math.round((length * bitmap.width) / region.windowWidth);
  const { x, y, width, height } = region.box;
  const canvas = new OffscreenCanvas(Math.max(1, pixels(width)), Math.max(1, pixels(height)));
  canvas.getContext('2d', { willReadFrequently: true })!.drawImage(bitmap, -pixels(x), -pixels(y));
  bitmap.close();
  return readPicture(await canvas.convertToBlob());
}

export async function clipSelection(page: TabPage): Promise<Clipping> {
  requireReadable(page);
  const spot = await askPage(page.tabId, 'selection');
  const text = await askPage(page.tabId, 'selectedText');
  if (!('missing' in spot)) return { page, spot, text: text || wordsOf(spot) };
  // Text in a form field has no spot to go back to, but can be clipped.
  if (!text) throw new Error(spot.missing);
  return { page, spot: null, text };
}

/** Where no region can be picked, as in a PDF, it takes all that shows. */
export async function clipRegion(page: TabPage): Promise<Clipping | null> {
  if (page.barrier) return { ...(await clipWindow(page)), text: '' };
  const region = await askPage(page.tabId, 'pickRegion');
  return region && { page, spot: region.spot, text: '', file: await screenshot(page, region) };
}

export async function clipWindow(page: TabPage): Promise<Clipping> {
  const region = page.barrier ? null : await askPage(page.tabId, 'wholeWindow');
  return { page, spot: region?.spot ?? null, text: page.title, file: await screenshot(page, null) };
}

type Found = Resource | null;

export const findOnPage = async (page: TabPage, kind: 'link' | 'image', address: string): Promise<Found> =>
  page.barrier ? null : askPage(page.tabId, 'resource', { kind, address });

export const clipLink = (page: Clipping['page'], link: string, found: Found): Clipping => ({
  page,
  spot: found?.spot ?? null,
  text: found?.label ? `${found.label}\n${link}` : link,
  link,
});

async function fetchImage(address: string): Promise<FileRow> {
  if (!/^(https?|data):/.test(address)) throw new Error('This image exists only inside its page.');
  const response = await fetch(address, { cache: 'force-cache', signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The site did not hand over this image (status ${response.status}).`);
  return readPicture(await response.blob());
}

/** Takes the original bytes. An image that its site does not hand over is captured as it shows. */
export async function clipImage(page: TabPage, address: string, found: Found, dragged?: Blob): Promise<Clipping> {
  const file = await (dragged ? readPicture(dragged) : fetchImage(address)).catch((error: unknown) => {
    if (!found || found.box.width < 1 || found.box.height < 1) throw error;
    return screenshot(page, found);
  });
  return { page, spot: found?.spot ?? null, text: found?.label ?? '', file, size: found?.size };
}

export interface Dropped {
  text: string;
  link?: string;
  image?: string;
  file?: Blob;
}

async function clipTextOn(page: TabPage, text: string): Promise<Clipping | null> {
  const selected = page.barrier ? null : await askPage(page.tabId, 'selectedText').catch(() => null);
  if (selected === null) return null;
  if (collapse(selected) === collapse(text)) return clipSelection(page);
  const spot = await askPage(page.tabId, 'quote', { url: page.url, quote: text, prefix: '', suffix: '' });
  return spot && typeof spot !== 'number' ? { page, spot, text } : null;
}

/**
 * A drop does not say where it came from, so the page is asked whether it holds it. What it does not hold may be from
 * a frame or another window. That is a clip too, with no source, so that no shared site reads it. Null for a file.
 */
export async function clipDropped(
  page: TabPage | null,
  { text, link, image, file }: Dropped,
): Promise<Clipping | null> {
  const onPage = async (kind: 'link' | 'image', address?: string): Promise<Found> =>
    page && address ? findOnPage(page, kind, address).catch(() => null) : null;
  const picture = await onPage('image', image);
  if (picture) return clipImage(page!, image!, picture, file);
  if (file) return image ? { page: null, spot: null, text: '', file: await readPicture(file) } : null;
  if (link && webOriginOf(link)) {
    const found = await onPage('link', link);
    return clipLink(found ? page : { url: withoutCredentials(link), title: '' }, link, found);
  }
  const words = text.trim();
  if (!words) return null;
  return (page && (await clipTextOn(page, words))) ?? { page: null, spot: null, text: words };
}
