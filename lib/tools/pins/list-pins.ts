import * as z from 'zod';
import { siteOf } from '../../anchors/page-identity';
import type { Pin } from '../../board/records';
import type { Places } from '../../notes/marks';
import { showsOn } from '../../notes/note';
import type { Note } from '../../notes/schema';
import { askPage } from '../../notes/tab';
import { describePin } from '../describe';
import { page, pagingInput } from '../paging';
import { defineTool } from '../tool';
import { describeNote, notesOpenTo, pageOf } from './page-notes';

const byAge = (a: Pin | Note, b: Pin | Note): number => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1);

export const listPins = defineTool({
  name: 'list_pins',
  description:
    'List the notes pinned to this board’s elements, then those on the web page now open, then those on other pages. A note on the open page says whether its text is exact, changed or lost.',
  input: {
    open_only: z.boolean().optional().describe('Leave out resolved pins.'),
    on: z.enum(['board', 'page', 'site']).optional().describe('Only those on the board, the open page or its site.'),
    ...pagingInput,
  },
  effect: 'read',
  quotesContent: true,
  async run({ open_only, on, ...paging }, context) {
    const isWanted = ({ resolved }: Pin | Note): boolean => !open_only || !resolved;
    const pins = on && on !== 'board' ? [] : context.scene.all('pin').filter(isWanted).sort(byAge);
    const notes = on === 'board' ? [] : (await notesOpenTo(context.caller)).filter(isWanted).sort(byAge);
    const open = notes.length ? await pageOf(context) : null;
    const here = new Set(open ? notes.filter((note) => showsOn(note, open.url)) : []);
    const elsewhere = notes.filter(
      (note) => !here.has(note) && (!on || (on === 'site' && open && siteOf(note.url) === siteOf(open.url))),
    );
    const hasPlaces = open && !open.barrier && [...here].some(({ anchor }) => anchor);
    const places: Places = hasPlaces ? await askPage(open.tabId, 'sync').catch(() => ({})) : {};
    return page('pins', [...pins, ...here, ...elsewhere], paging, (pin) =>
      pin.type === 'pin' ? describePin(pin) : describeNote(pin, places[pin.id]),
    );
  },
});
