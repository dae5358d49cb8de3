/** The origin of an http(s) address, or null for anything else. */
export function webOriginOf(address: string | undefined): string | null {
  return address && /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).origin : null;
}

export const siteNameOf = (origin: string): string => new URL(origin).host;
