import { defineStore } from 'pinia';
import { computed } from 'vue';
import type { CallerRow } from '@/lib/db/rows';
import { useBoardStore } from './board';
import { useSiteStore } from './site';

export interface ConnectionStatus {
  label: string;
  tone: 'shared' | 'plain';
  /** What is so, and the way forward. */
  summary: string;
}

const OTHER_WAYS = 'The assistant and MCP clients work all the same.';

/** The truth about who can reach the board on screen through WebMCP. */
export const useConnectionStore = defineStore('connection', () => {
  const [board, site] = [useBoardStore(), useSiteStore()];
  const reaches = ({ share, actor }: CallerRow): boolean =>
    !!share && (share.board === board.id || board.row?.createdBy === actor.id);
  const shares = computed(() => site.callers.filter(reaches));
  const sharesThisBoard = computed(() => !!site.share && reaches(site.share));

  const status = computed((): ConnectionStatus => {
    const names = [...new Set(shares.value.map(({ actor }) => actor.name))].join(', ');
    const state = (label: string, summary: string): ConnectionStatus =>
      names
        ? { label: `${label}: ${names}`, tone: 'shared', summary: `Shared with ${names}. ${summary}` }
        : { label, tone: 'plain', summary };
    if (site.host === 'ready' && sharesThisBoard.value)
      return state('Connected', 'An agent on this page has the board’s tools.');
    if (names && !sharesThisBoard.value) return state('Shared', 'The page beside the panel has no access.');
    if (site.host === 'blocked') return state('Blocked by this site', `This site forbids WebMCP tools. ${OTHER_WAYS}`);
    if (site.host === 'insecure')
      return state('WebMCP needs https', `WebMCP works only on secure pages. ${OTHER_WAYS}`);
    if (site.host === 'off')
      return state('WebMCP off', `WebMCP is switched off in this browser, as it is in most. ${OTHER_WAYS}`);
    if (names) return state('Shared', 'The page has not answered yet.');
    if (site.share) return state('Not shared', `${site.name} has another board. Share this one to move it here.`);
    return state(
      'Not shared',
      site.origin
        ? 'Share this board to give an agent on this page its tools.'
        : 'Open the side panel beside a web page to share this board with it.',
    );
  });

  return { shares, sharesThisBoard, status };
});
