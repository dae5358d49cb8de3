/** What the view asks of its host, and what this host says that it can do. */
import type { App } from '@modelcontextprotocol/ext-apps';
import { messageOf, refuse, type Result } from '../../board/refusal';
import type { Scene } from '../../board/scene';
import { LIMITS } from '../../limits';
import { dataUrlOf } from '../../platform/download';
import type { CallServer } from './host-source';

/** ChatGPT's file library, which it puts on the window. */
interface FileLibrary {
  selectFiles?(): Promise<{ fileId: string; mimeType?: string }[]>;
  getFileDownloadUrl?(file: { fileId: string }): Promise<{ downloadUrl: string }>;
  uploadFile?(file: File, options: { library: boolean }): Promise<unknown>;
}

const library = (): FileLibrary => (globalThis as { openai?: FileLibrary }).openai ?? {};

export type Abilities = Record<'edit' | 'fullscreen' | 'discuss' | 'download' | 'pickFile' | 'storeFile', boolean>;

export function abilitiesOf(app: App): Abilities {
  const { serverTools, message, downloadFile } = app.getHostCapabilities() ?? {};
  return {
    edit: !!serverTools,
    fullscreen: !!app.getHostContext()?.availableDisplayModes?.includes('fullscreen'),
    discuss: !!message?.text,
    download: !!downloadFile,
    pickFile: !!(serverTools && library().selectFiles && library().getFileDownloadUrl),
    storeFile: !!library().uploadFile,
  };
}

export const serverOf =
  (app: App): CallServer =>
  async (name, input, signal) => {
    try {
      const { structuredContent, content } = await app.callServerTool({ name, arguments: input }, { signal });
      if (structuredContent) return structuredContent as Result;
      throw new Error(content.find((block) => block.type === 'text')?.text ?? 'its answer was empty');
    } catch (error) {
      return refuse('FAILED', `The chat could not reach Sideboard: ${messageOf(error)}`, 'Try again.');
    }
  };

/** The id and not the title: a title is anyone's text, and these words reach the model as the person's or the app's. */
export async function tellModel(app: App, board: string, revision: number): Promise<void> {
  const accepted = app.getHostCapabilities()?.updateModelContext;
  if (!accepted) return;
  const text = `The person edited Sideboard board ${board} in the inline view; it is now at revision ${revision}. Read it (read_board with this board_id) before you change it, and keep their edits.`;
  await app.updateModelContext({
    ...((accepted.text || !accepted.structuredContent) && { content: [{ type: 'text', text }] }),
    ...(accepted.structuredContent && { structuredContent: { board_id: board, revision } }),
  });
}

export async function discuss(app: App, { document }: Scene, selection: Iterable<string>): Promise<void> {
  const ids = [...selection].slice(0, 20);
  const focus = ids.length ? ` I have selected ${ids.join(', ')}.` : '';
  const text = `Let’s discuss Sideboard board ${document}.${focus} Read it first, suggest how to improve it, and keep my edits.`;
  const { isError } = await app.sendMessage({ role: 'user', content: [{ type: 'text', text }] });
  if (isError) throw new Error('The chat did not take the message.');
}

export async function download(app: App, file: File): Promise<void> {
  const body =
    file.type === 'image/png' ? { blob: (await dataUrlOf(file)).split(',')[1]! } : { text: await file.text() };
  const resource = { uri: `file:///${encodeURIComponent(file.name)}`, mimeType: file.type, ...body };
  const { isError } = await app.downloadFile({ contents: [{ type: 'resource', resource }] });
  if (isError) throw new Error('The file was not downloaded.');
}

export const storeInLibrary = (file: File): Promise<unknown> => library().uploadFile!(file, { library: true });

/** Null if the person picks nothing. */
export async function pickFromLibrary(): Promise<Blob | null> {
  const [picked] = await library().selectFiles!();
  if (!picked) return null;
  const { downloadUrl } = await library().getFileDownloadUrl!({ fileId: picked.fileId });
  const { protocol, username, password } = new URL(downloadUrl);
  if (protocol !== 'https:' || username || password)
    throw new Error('The library gave an address that is not plain HTTPS.');
  const response = await fetch(downloadUrl, { credentials: 'omit', referrerPolicy: 'no-referrer' });
  if (!response.ok) throw new Error(`The library answered ${response.status}.`);
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, out) => ((size += chunk.length) > LIMITS.imageBytes ? out.error() : out.enqueue(chunk)),
  });
  const bytes = await new Response(response.body!.pipeThrough(meter)).arrayBuffer().catch((error: unknown) => {
    throw size > LIMITS.imageBytes
      ? new Error(`This image is over the limit of ${LIMITS.imageBytes / 2 ** 20} MB.`)
      : error;
  });
  return new Blob([bytes], { type: picked.mimeType ?? response.headers.get('content-type') ?? '' });
}
