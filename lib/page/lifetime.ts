/** Ends when the same script is injected again, as after an update. It lives in the extension's world, unseen by the page. */
export function lifetime(script: string): AbortSignal {
  const running = globalThis as unknown as Record<symbol, AbortController | undefined>;
  const key = Symbol.for(`sideboard.${script}`);
  running[key]?.abort();
  return (running[key] = new AbortController()).signal;
}
