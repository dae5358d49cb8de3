import type { NodeSpec } from '../../layout/diagram-spec';
import type { Typesetter } from '../../render/typesetter';
import { checkedLength } from './labels';

const LOOK = { variant: 'compartments', heading: true, fontSize: 14, rounded: false } as const;
const LISTED = { align: 'start', verticalAlign: 'top' } as const;
const PADDING = 32;
const WIDTH = { min: 130, max: 460 };

/** A class or an entity as one shape: a bold name, then its lists, and wide enough that no row wraps. */
export function compartmentNode(
  typesetter: Typesetter,
  id: string,
  sections: readonly (readonly string[])[],
  style: NodeSpec['fields'],
): NodeSpec {
  const filled = sections.filter((rows) => rows.length > 0);
  const label = checkedLength(filled.map((rows) => rows.join('\n')).join('\n\n'));
  const fields = { font: 'sans' as const, ...LOOK, ...(filled.length > 1 && LISTED), ...style };
  const widest = Math.ceil(typesetter.layout(label, fields).width) + PADDING;
  const size = { width: Math.min(WIDTH.max, Math.max(WIDTH.min, widest)), height: 44 };
  return { id, label, tone: 'blue', size, fields };
}
