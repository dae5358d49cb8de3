/** Which addresses are the same page. When in doubt they differ: a note on the wrong page is worse than a missed one. */

const TRACKING = new RegExp(
  `^(${[
    'utm_.*|mtm_.*|hsa_.*|pk_(campaign|kwd|keyword|source|medium|content|cid)',
    '(fb|g|d|ms|tt|tw|y)clid|[gw]braid|gclsrc|gad_(source|campaignid)|srsltid|_ga|_gl',
    'mc_[ce]id|mkt_tok|_hs(enc|mi)|__hs(tc|sc|fp)|hsctatracking|vero_(id|conv)|oly_(anon|enc)_id|ck_subscriber_id',
    'igshid|igsh|li_fat_id|ref_src|ref_url|s_kwcid|_openstat',
  ].join('|')})$`,
  'i',
);

function withoutTracking(query: string): string {
  const kept = new URLSearchParams([...new URLSearchParams(query)].filter(([name]) => !TRACKING.test(name)));
  kept.sort();
  return kept.size ? `?${kept}` : '';
}

/** A fragment that picks a view, such as `#/inbox`, `#!item`, `#inbox/41` or `#tab=2`; empty for a plain one. */
function routeOf({ hash, pathname }: URL): string {
  const fragment = hash.slice(1).split(/:~:|#/)[0]!;
  // In a PDF, `#page=3` only scrolls.
  if (!/^!|[/=]/.test(fragment) || /\.pdf$/i.test(pathname)) return '';
  const [, path = '', query = ''] = /^([^?=]*(?=\?|$))?\??(.*)$/.exec(fragment)!;
  const route = path.replace(/^!?\/?$/, '') + withoutTracking(query);
  return route && `#${route}`;
}

/** Links spell one path in several ways, as in `Rye_(grain)` and `Rye_%28grain%29`. */
const pathOf = ({ pathname }: URL): string =>
  pathname.replace(/%([\da-f]{2})/gi, (escape, hex: string) => {
    const letter = String.fromCharCode(parseInt(hex, 16));
    return /[\w.~!*'(),:@-]/.test(letter) ? letter : escape.toUpperCase();
  });

/** The name of the document that holds an address's notes. For a web page it is the origin. */
export function siteOf(address: string): string {
  const { protocol, host } = new URL(address);
  return `${protocol}//${host}`;
}

export function pageKeyOf(address: string): string {
  const url = new URL(address);
  return siteOf(address) + pathOf(url) + withoutTracking(url.search) + routeOf(url);
}

/** The same address, with its fragment spelt so that it is not taken for a route. `#/` and `#!` always start one. */
export const asSection = (address: string): string =>
  address.replace(
    /^([^#]*#)([^/!].*)/,
    (_, page: string, name: string) => page + name.replace(/[/=]/g, encodeURIComponent),
  );

export const isSamePage = (a: string, b: string): boolean =>
  a === b || asSection(a) === asSection(b) || pageKeyOf(a) === pageKeyOf(b);

/** An address fit to be stored and exported: without a user name and password. */
export const withoutCredentials = (address: string): string =>
  Object.assign(new URL(address), { username: '', password: '' }).href;
