/** The lines that a person types to draw a diagram: `Order -> Paid?`, `Paid? -> Ship: yes`, `Depot = Pack, Ship`. */
import { shorten } from '../board/naming';
import { Refused } from '../board/refusal';
import { LIMITS } from '../limits';
import type { DiagramSpec, EdgeSpec, GroupSpec, NodeSpec } from './diagram-spec';

const ARROW = /--?>|=>|→/u;
const LABEL_MARK = /:(?=\s)|：/u;
export const QUESTION = /[?？؟]$/u;

/** A name is the same thing wherever it is written, in any case. */
const idOf = (name: string): string => name.toLowerCase();

/** The text before and after the first match, both trimmed. */
function splitAt(text: string, mark: RegExp): [string, string | undefined] {
  const found = mark.exec(text);
  return found
    ? [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()]
    : [text.trim(), undefined];
}

export function readConnections(text: string): Required<Pick<DiagramSpec, 'nodes' | 'edges' | 'groups'>> {
  const names = new Map<string, string>();
  const holders = new Map<string, string>();
  const edges: EdgeSpec[] = [];
  text.split('\n').forEach((line, i) => {
    if (line.length > LIMITS.textLength)
      throw new Refused('TOO_LARGE', `Line ${i + 1} is longer than ${LIMITS.textLength} characters.`, 'Split it.');
    const note = (written: string): string => {
      const name = written.trim();
      if (!name)
        throw new Refused('BAD_INPUT', `Line ${i + 1} lacks a name: “${shorten(line, 40)}”.`, 'Write it as “A -> B”.');
      if (!names.has(idOf(name))) names.set(idOf(name), name);
      return idOf(name);
    };
    const steps = line.split(ARROW);
    if (steps.length > 1) {
      const [last, label] = splitAt(steps.pop()!, LABEL_MARK);
      const ids = [...steps, last].map(note);
      for (let at = 1; at < ids.length; at++)
        edges.push({ from: ids[at - 1]!, to: ids[at]!, label: at === steps.length ? label : undefined });
    } else if (line.trim()) {
      const [name, members] = splitAt(line, /\s=\s/u);
      const id = note(name);
      for (const member of members?.split(/[,，、]/u) ?? []) holders.set(note(member), id);
    }
  });
  const groupIds = new Set(holders.values());
  const [nodes, groups]: [NodeSpec[], GroupSpec[]] = [[], []];
  for (const [id, label] of names) {
    if (groupIds.has(id)) groups.push({ id, label, parent: holders.get(id) });
    else
      nodes.push({
        id,
        label,
        group: holders.get(id),
        ...(QUESTION.test(label) && { shape: 'diamond', tone: 'amber' }),
      });
  }
  return { nodes, edges, groups };
}
