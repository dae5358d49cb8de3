/** A pan or a zoom counts as in progress while it moves at least this often. */
const REST_MS = 120;

/** Calls back once a motion has paused. Unlike a debounce, it does not set a new timer in every frame. */
export class RestTimer {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private movedAt = 0;

  constructor(private readonly onRest: () => void) {}

  get moving(): boolean {
    return this.timer !== undefined;
  }

  moved(): void {
    this.movedAt = performance.now();
    this.timer ??= setTimeout(() => this.check(), REST_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private check(): void {
    const left = this.movedAt + REST_MS - performance.now();
    this.timer = left > 0 ? setTimeout(() => this.check(), left) : undefined;
    if (!this.moving) this.onRest();
  }
}
