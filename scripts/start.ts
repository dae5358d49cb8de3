import { openSideboard } from './open-sideboard';

await openSideboard();
