/** Anchors, highlights and pickers. It is injected only where it is needed, and is given no note's text. */
import { browser } from 'wxt/browser';
import { messageOf } from '../../board/refusal';
import { askWorkerFromPage, type Message, type Reply } from '../../platform/messages';
import { Requests } from './requests';
import { Tracker } from './tracker';

const CONTROLS = 'a[href], button, input, select, textarea, summary, label, [role=button], [contenteditable]';

export function startAnnotator(signal: AbortSignal): void {
  let reported = '';
  const tracker = new Tracker(() => {
    const states = JSON.stringify(Object.entries(tracker.places()).map(([id, { state, text }]) => [id, state, text]));
    if (states !== reported && !signal.aborted) askWorkerFromPage('placesChanged', null).catch(() => undefined);
    reported = states;
  });
  const requests = new Requests(tracker);

  async function answer({ name, payload }: Message): Promise<Reply> {
    try {
      return { value: (await requests[name as keyof Requests](payload as never)) ?? null };
    } catch (error) {
      return { error: messageOf(error) };
    }
  }

  browser.runtime.onMessage.addListener((message: Message & { type?: string }, _sender, respond) => {
    if (message.type !== 'annotator' || signal.aborted) return;
    void answer(message).then(respond);
    return true;
  });

  function openClickedNote(event: MouseEvent): void {
    if (!event.isTrusted || getSelection()?.type === 'Range') return;
    const mark = tracker.highlights.markAt(event);
    // A click on a link or a button is meant for the page: it shows the note in an open panel, but opens none.
    const mayOpenPanel = !event.composedPath().some((node) => node instanceof Element && node.matches(CONTROLS));
    if (mark) askWorkerFromPage('markClicked', { id: mark.id, mayOpenPanel }).catch(() => undefined);
  }
  window.addEventListener('click', openClickedNote, { capture: true, signal });

  signal.addEventListener('abort', () => {
    requests.cancelPicking();
    void tracker.track({ url: location.href, marks: [], muted: true });
  });
}
