import { customAlphabet } from 'nanoid';

/** Letters and digits only, so an id is safe in Mermaid, CSS and storage keys. */
export const newId: () => string = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ', 8);

/** Every board has one header record, under this id. */
export const HEADER_ID = 'header';
