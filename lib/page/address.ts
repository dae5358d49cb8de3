import { asSection } from '../anchors/page-identity';

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** Only the page can tell a section such as `#TCP/IP` from a route such as `#inbox/41`: it has an element of that name. */
export function addressShown(): string {
  const { hash, href } = location;
  return hash && document.getElementById(decoded(hash.slice(1))) ? asSection(href) : href;
}
