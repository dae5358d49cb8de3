/** The gate for stored rows. It checks only what painting and indexing rely on, since it runs before the first frame. */
import { HEADER_ID } from '../board/ids';
import { newHeader, type DocumentRecord, type Element } from '../board/records';
import { SHAPES } from '../shapes/table';
import type { DocumentRow } from './rows';

const isColour = (value: unknown): boolean => value === null || typeof value === 'string';

function isSoundElement(element: Element): boolean {
  const { geometry, kind } = element;
  if (!Object.hasOwn(SHAPES, kind) || !geometry) return false;
  const { x, y, width, height, angle, points } = geometry;
  return (
    Number.isFinite(x + y + width + height + angle + element.fontSize + element.strokeWidth) &&
    typeof element.text === 'string' &&
    typeof element.index === 'string' &&
    isColour(element.fill) &&
    isColour(element.stroke) &&
    isColour(element.ink) &&
    (!SHAPES[kind].linear ||
      (Array.isArray(points) && points.length > (kind === 'arrow' ? 1 : 0) && points.every(Array.isArray)))
  );
}

function isSound(record: DocumentRecord | null): boolean {
  if (typeof record?.id !== 'string') return false;
  if (record.type === 'element') return isSoundElement(record);
  if (record.type === 'header') return typeof record.title === 'string' && typeof record.brief === 'string';
  return record.type === 'rule' || typeof record.note === 'string';
}

export function readRecords(
  rows: DocumentRecord[],
  kind?: DocumentRow['kind'],
): { records: DocumentRecord[]; unreadable: number } {
  const records = rows.filter(isSound);
  const unreadable = rows.length - records.length;
  if (kind === 'board' && !records.some(({ id }) => id === HEADER_ID))
    records.push(newHeader({ title: 'Recovered board' }));
  return { records, unreadable };
}
