import { isolate } from '../text/isolate';

export interface Lettering {
  size: number;
  /** The name of a colour in `tokens.css`. */
  colour: string;
  face?: 'display' | 'body';
  align?: CanvasTextAlign;
}

/** How far a line shrinks before its end is cut off. */
const SMALLEST = 0.7;
const MOST_LETTERS = 80;
const WEIGHT = 600;

/** Asks the page what a design token comes to. */
function resolve(property: 'color' | 'font-family', token: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.setProperty(property, `var(--${token})`);
  const value = getComputedStyle(probe).getPropertyValue(property);
  probe.remove();
  return value;
}

/** A canvas that is drawn on in the app's own colours and faces. */
export class Easel {
  readonly pen: CanvasRenderingContext2D;
  private readonly faces = {
    display: resolve('font-family', 'font-display'),
    body: resolve('font-family', 'font-body'),
  };

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    if (!pen) throw new Error('This browser gave no canvas');
    this.pen = Object.assign(pen, { textBaseline: 'middle', direction: 'ltr' });
  }

  /** A canvas does not wait for a font. One that can't be fetched leaves the fallback, which will do. */
  async loadFaces(sample: string): Promise<void> {
    await document.fonts.load(`${WEIGHT} 40px ${this.faces.display}`, sample).catch(() => []);
  }

  colour(token: string): string {
    return resolve('color', token);
  }

  box(colour: string, [x, y, width, height]: [number, number, number, number], radius: number): void {
    this.pen.fillStyle = this.colour(colour);
    this.pen.beginPath();
    this.pen.roundRect(x, y, width, height, radius);
    this.pen.fill();
  }

  measure(text: string, { size, face = 'display' }: Lettering): number {
    this.pen.font = `${WEIGHT} ${size}px ${this.faces[face]}`;
    return this.pen.measureText(text).width;
  }

  fits(text: string, lettering: Lettering, room: number): boolean {
    return this.measure(text, lettering) * SMALLEST <= room;
  }

  /** Writes one line, smaller if it must be, and gives its width. */
  write(text: string, lettering: Lettering, [x, y]: [number, number], room = this.width): number {
    const scale = Math.min(1, room / this.measure(text, lettering));
    const width = this.measure(text, { ...lettering, size: lettering.size * Math.max(scale, SMALLEST) });
    this.pen.fillStyle = this.colour(lettering.colour);
    this.pen.textAlign = lettering.align ?? 'left';
    this.pen.fillText(text, x, y, room);
    return Math.min(width, room);
  }

  /** A name keeps its own direction, and one that is too long loses whole letters from its own end. */
  writeName(name: string, lettering: Lettering, place: [number, number], room: number): number {
    const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment).slice(
      0,
      MOST_LETTERS,
    );
    let shown = isolate(name);
    while (letters.length > 1 && !this.fits(shown, lettering, room)) {
      letters.pop();
      shown = isolate(`${letters.join('').trimEnd()}…`);
    }
    return this.write(shown, lettering, place, room);
  }

  toPng(): Promise<Blob> {
    return new Promise((done, fail) => {
      this.pen.canvas.toBlob((blob) => (blob ? done(blob) : fail(new Error('The canvas gave no picture'))));
    });
  }
}
