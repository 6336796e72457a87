/** Browsers stop scrolling somewhere past 17 million pixels, which is only 260,000 rows. */
const TALLEST = 8_000_000;

/** Rows of one height behind a window. In a very long list, a scrolled pixel moves them several. */
export class VirtualRows {
  /** Of the element that scrolls behind the window. */
  readonly height: number;
  private readonly speed: number;

  constructor(
    private readonly count: number,
    private readonly rowHeight: number,
    private readonly windowHeight: number,
  ) {
    const full = count * rowHeight;
    this.height = Math.min(full, TALLEST);
    this.speed = full > TALLEST ? (full - windowHeight) / (TALLEST - windowHeight) : 1;
  }

  /** The rows from `start` up to `end` show. The first has its top at `top`. */
  visible(scrolled: number): { start: number; end: number; top: number } {
    const scrollTop = Math.max(0, Math.min(scrolled, this.height - this.windowHeight));
    const offset = scrollTop * this.speed;
    const start = Math.floor(offset / this.rowHeight);
    return {
      start,
      end: Math.min(this.count, Math.ceil((offset + this.windowHeight) / this.rowHeight)),
      top: scrollTop - (offset - start * this.rowHeight),
    };
  }

  /** The scroll position nearest to this one at which all of the row shows. */
  reveal(row: number, scrollTop: number): number {
    const least = Math.ceil(((row + 1) * this.rowHeight - this.windowHeight) / this.speed);
    return Math.min(Math.max(scrollTop, least), Math.floor((row * this.rowHeight) / this.speed));
  }
}
