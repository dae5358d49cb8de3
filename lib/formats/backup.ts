/**
 * The backup format: one JSON array, so that any tool reads it, with one entry to a line, so that it is written and
 * read in pieces and no string ever holds it all. A header comes first, then each document followed by its records,
 * then the images, then an end that counts the entries.
 */
import * as z from 'zod';
import { idSchema } from '../board/field-schemas';
import { HEADER_ID } from '../board/ids';
import { shorten } from '../board/naming';
import { referencesOf, type DocumentRecord } from '../board/records';
import { Refused } from '../board/refusal';
import { recordSchemaFor, soundRecord } from '../board/schemas';
import { cutShort, damaged, otherKind } from './faults';
import { isObject, JsonSplitter, parseJson } from './json';
import { BACKUP_TYPE } from './sniff';

const BACKUP_VERSION = 1;

const imageData = z.string().regex(/^data:image\/[\w.+-]+;base64,/);
const side = z.number().positive();

const documentSchema = z.object({
  /** A board's id, or the origin of a site's notes. */
  id: z.string().regex(/^\S{1,2048}$/),
  kind: z.enum(['board', 'notes']),
  createdAt: z.number(),
  updatedAt: z.number(),
  trashedAt: z.number().nullable(),
});
const imageSchema = z.object({
  id: idSchema,
  original: imageData,
  raster: imageData.nullable(),
  width: side,
  height: side,
  createdAt: z.number(),
});

export type BackupDocument = z.infer<typeof documentSchema> & { records: DocumentRecord[] };
export type BackupImage = z.infer<typeof imageSchema>;

const RECORD_TYPES: Record<BackupDocument['kind'], readonly unknown[]> = {
  board: ['header', 'element', 'pin', 'rule'],
  notes: ['note'],
};

/** The records that a reader will accept: those that are well formed and whose references hold. */
export function restorable(kind: BackupDocument['kind'], records: readonly DocumentRecord[]): DocumentRecord[] {
  const isWellFormed = (record: DocumentRecord): boolean =>
    RECORD_TYPES[kind].includes(record?.type) && !!soundRecord(record);
  const kept = new Map(records.filter(isWellFormed).map((record) => [record.id, record]));
  // Twice, because a pin can sit on an arrow whose shape is missing.
  for (const record of [...kept.values(), ...kept.values()]) {
    const sound =
      record.type === 'element' && record.frame && !kept.has(record.frame) ? { ...record, frame: null } : record;
    if (!kept.has(record.id)) continue;
    if (referencesOf(sound).every((id) => kept.has(id))) kept.set(record.id, sound);
    else kept.delete(record.id);
  }
  return [...kept.values()];
}

/** Each method gives the next piece of the file. */
export class BackupWriter {
  private entries = 0;

  start(createdAt: number): string {
    return `[\n${this.line({ type: BACKUP_TYPE, version: BACKUP_VERSION, createdAt })}`;
  }

  document({ records, ...row }: BackupDocument): string[] {
    return [
      this.line({ type: 'document', ...documentSchema.parse(row) }),
      ...records.map((record) => this.line(record)),
    ];
  }

  image(image: BackupImage): string {
    return this.line({ type: 'image', ...image });
  }

  end(): string {
    return `${JSON.stringify({ type: 'end', entries: this.entries })}\n]\n`;
  }

  private line(entry: object): string {
    this.entries++;
    return `${JSON.stringify(entry)},\n`;
  }
}

/** Takes the file's text in pieces and checks all of it. Nothing may be stored before `finish` has returned. */
export class BackupReader {
  private readonly splitter = new JsonSplitter();
  private readonly documents = new Map<string, BackupDocument>();
  private current: BackupDocument | null = null;
  private entries = 0;
  private ended = false;

  /** Images are handed over as they come, so that their text need not be kept. */
  constructor(private readonly takeImage: (image: BackupImage) => void) {}

  push(piece: string): void {
    for (const member of this.splitter.push(piece)) {
      const entry = parseJson(member);
      this.take(isObject(entry) ? entry : {});
      this.entries++;
    }
  }

  finish(): BackupDocument[] {
    if (this.entries === 0 && !this.splitter.isOpen) throw notABackup();
    if (!this.ended || this.splitter.isOpen) throw cutShort('backup');
    for (const document of this.documents.values()) checkWhole(document);
    return [...this.documents.values()];
  }

  private take(entry: Record<string, unknown>): void {
    if (this.entries === 0) return checkHeader(entry);
    if (this.ended) throw this.fault('it follows the end');
    if (entry.type === 'end') {
      if (entry.entries !== this.entries) throw damaged('The backup is damaged: entries are missing or were added.');
      this.ended = true;
    } else if (entry.type === 'image') this.takeImage(this.parse(imageSchema, entry));
    else if (entry.type === 'document') {
      this.current = { ...this.parse(documentSchema, entry), records: [] };
      if (this.documents.has(this.current.id)) throw this.fault('this document came before');
      this.documents.set(this.current.id, this.current);
    } else if (this.current && RECORD_TYPES[this.current.kind].includes(entry.type)) {
      this.current.records.push(
        soundRecord(entry as DocumentRecord) ?? this.parse(recordSchemaFor(entry as DocumentRecord), entry),
      );
    } else throw this.fault(`the type “${shorten(String(entry.type), 24)}” does not belong here`);
  }

  private parse<Value>(schema: z.ZodType<Value>, entry: unknown): Value {
    const { data, error } = schema.safeParse(entry);
    if (error) throw this.fault(`${z.core.toDotPath(error.issues[0]!.path)}: ${error.issues[0]!.message}`);
    return data;
  }

  private fault(problem: string): Refused {
    return damaged(`The backup is damaged at entry ${this.entries + 1}: ${problem}.`);
  }
}

const notABackup = (): Refused => otherKind('This is not a Sideboard backup.');

function checkHeader({ type, version }: Record<string, unknown>): void {
  if (type !== BACKUP_TYPE || typeof version !== 'number') throw notABackup();
  if (version <= BACKUP_VERSION) return;
  const message = `This backup has format version ${version}, and this Sideboard reads up to ${BACKUP_VERSION}.`;
  throw new Refused('BAD_INPUT', message, 'Update Sideboard, then restore it.');
}

function checkWhole({ id, kind, records }: BackupDocument): void {
  const ids = new Set(records.map((record) => record.id));
  const isWhole =
    ids.size === records.length &&
    (kind === 'notes' || ids.has(HEADER_ID)) &&
    records.every((record) => referencesOf(record).every((target) => ids.has(target)));
  if (!isWhole) throw damaged(`The backup is damaged: records of “${shorten(id, 40)}” are missing or repeated.`);
}
