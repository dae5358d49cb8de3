/** The way to an element: one selector for each tree, from the document down through open shadow roots. */

function selectorOf(element: Element, root: Document | ShadowRoot): string {
  const steps: string[] = [];
  for (let each: Element | null = element; each; each = each.parentElement) {
    const { id, localName }: Element = each;
    if (id && root.getElementById(id) === each) return [`#${CSS.escape(id)}`, ...steps].join('>');
    const siblings = [...each.parentNode!.children].filter((sibling) => sibling.localName === localName);
    steps.unshift(`${CSS.escape(localName)}:nth-of-type(${siblings.indexOf(each) + 1})`);
  }
  return (root instanceof ShadowRoot ? [':host', ...steps] : steps).join('>');
}

export function pathOf(element: Element): string[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  return [...(root instanceof ShadowRoot ? pathOf(root.host) : []), selectorOf(element, root)];
}

export function elementAt(path: readonly string[]): Element | null {
  let element: Element | null = null;
  let root: ParentNode | null | undefined = document;
  try {
    for (const selector of path) root = (element = root?.querySelector(selector) ?? null)?.shadowRoot;
  } catch {
    // A path from an imported backup need not be a selector.
    return null;
  }
  return element;
}

/** Whether a path is nothing but the element's own id, as opposed to a position that other content can take over. */
export const isOwnId = (path: readonly string[]): boolean => /^#[^>]+$/.test(path.at(-1) ?? '');
