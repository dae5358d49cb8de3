import { Dexie } from 'dexie';
import { expect, it } from 'vitest';
import { messageOf } from '@/lib/board/refusal';

const full = new DOMException('Encountered full disk', 'QuotaExceededError');

it.each([
  [full, 'The disk is full.'],
  [new Dexie.AbortError(full), 'The disk is full.'],
  [new Dexie.DatabaseClosedError(new Dexie.OpenFailedError(full)), 'The disk is full.'],
  [new Dexie.UnknownError('No access.', new DOMException('No access.', 'UnknownError')), 'No access.'],
  [new Dexie.AbortError('Aborted.'), 'Aborted.'],
  ['Plain text', 'Plain text'],
])('names the cause of %s', (error, message) => expect(messageOf(error)).toBe(message));
