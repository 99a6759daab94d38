/** A story is drawn, measured and put away this many entries at a time. */
export const PAGE = 16;
/** In pixels, for an entry that has never been drawn. */
const GUESS = 72;

/** Where each page of a story lies, as far as is known. */
export class StoryPages {
  private readonly measured: number[] = [];

  heightOf(page: number): number {
    return this.measured[page] ?? PAGE * GUESS;
  }

  /** Gives how much taller the page is than was thought. */
  measure(page: number, height: number): number {
    const growth = height - this.heightOf(page);
    this.measured[page] = height;
    return growth;
  }

  topOf(page: number): number {
    let top = 0;
    for (let earlier = 0; earlier < page; earlier++) top += this.heightOf(earlier);
    return top;
  }

  /** The nearest of `count` pages to a point. */
  pageAt(offset: number, count: number): number {
    let page = 0;
    for (let bottom = this.heightOf(0); bottom <= offset && page < count - 1;)
      bottom += this.heightOf(++page);
    return page;
  }
}
