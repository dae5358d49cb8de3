import { customAlphabet } from 'nanoid';

/** Letters and digits only, so an id is safe in Mermaid, CSS and storage keys. */
const ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ID_LENGTH = 8;
const RUN_LENGTH = 32;

const random = customAlphabet(ALPHABET);

export const newId = (): string => random(ID_LENGTH);

let stem = '';
let used = RUN_LENGTH;

/** Runs of these differ only in their last character, which is what puts their records in one stored bundle. */
export function newRecordId(): string {
  if (used === RUN_LENGTH) [stem, used] = [random(ID_LENGTH - 1), 0];
  return stem + ALPHABET[used++];
}

/** Every board has one header record, under this id. */
export const HEADER_ID = 'header';
