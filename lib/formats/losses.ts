/** What a conversion could not keep, or had to repair. Equal causes are counted together. */
export class Losses {
  private readonly counts = new Map<string, number>();

  add(cause: string): void {
    this.counts.set(cause, (this.counts.get(cause) ?? 0) + 1);
  }

  /** One sentence for each cause. */
  list(): string[] {
    const SHOWN = 30;
    const all = [...this.counts].map(([cause, count]) => `${cause}${count > 1 ? ` (${count} times)` : ''}.`);
    return all.length > SHOWN ? [...all.slice(0, SHOWN), `${all.length - SHOWN} more causes are not listed.`] : all;
  }
}
