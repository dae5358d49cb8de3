import type { BoardSource } from '@/lib/editor/source';

interface Entry {
  bitmap: ImageBitmap | null;
  /** The width that was last asked for, rounded up to a power of two. */
  level: number;
}

const SMALLEST_LEVEL = 64;
const KEPT_PIXELS = 48_000_000;

/** Decoded images, each only as large as it is shown. The original bytes stay in the database. */
export class PictureCache {
  loading = 0;
  /** In order of last use. */
  private readonly entries = new Map<string, Entry>();

  constructor(
    private readonly source: Pick<BoardSource, 'loadFile'>,
    private readonly onLoad: (file: string) => void,
  ) {}

  readonly get = (file: string, pixelsAcross: number): ImageBitmap | null => {
    const entry = this.entries.get(file) ?? { bitmap: null, level: 0 };
    this.entries.delete(file);
    this.entries.set(file, entry);
    const level = Math.max(SMALLEST_LEVEL, 2 ** Math.ceil(Math.log2(pixelsAcross)));
    if (level > entry.level || level * 4 <= entry.level) void this.load(file, entry, (entry.level = level));
    return entry.bitmap;
  };

  forget(file: string): void {
    this.entries.get(file)?.bitmap?.close();
    this.entries.delete(file);
    this.onLoad(file);
  }

  clear(): void {
    for (const { bitmap } of this.entries.values()) bitmap?.close();
    this.entries.clear();
  }

  private async load(file: string, entry: Entry, level: number): Promise<void> {
    this.loading++;
    try {
      const stored = await this.source.loadFile(file);
      if (!stored || entry.level !== level || (entry.bitmap?.width === stored.width && level >= stored.width)) return;
      const bitmap = await createImageBitmap(
        stored.blob,
        level < stored.width ? { resizeWidth: level, resizeQuality: 'medium' } : {},
      );
      if (entry.level !== level) return bitmap.close();
      entry.bitmap?.close();
      entry.bitmap = bitmap;
      this.evict();
    } catch {
      // A file that no longer decodes keeps its grey box.
    } finally {
      this.loading--;
      this.onLoad(file);
    }
  }

  private evict(): void {
    let pixels = 0;
    for (const [file, { bitmap }] of [...this.entries].reverse()) {
      if (pixels > KEPT_PIXELS) {
        bitmap?.close();
        this.entries.delete(file);
      } else if (bitmap) pixels += bitmap.width * bitmap.height;
    }
  }
}
