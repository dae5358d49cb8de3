import { messageOf } from '../lib/board/refusal';
import { openSideboard } from './open-sideboard';

try {
  await openSideboard();
} catch (error) {
  console.error(`Sideboard could not start: ${messageOf(error)}`);
  process.exit(1);
}
