/** The narrowest strip of a card that a finger can be sure of hitting, in CSS pixels. */
const TARGET = 44;

export interface Place {
  /** From the back. */
  row: number;
  /** In steps from the middle of the row. */
  offset: number;
}

export interface Fan {
  rows: number;
  /** The length of the longest row. */
  columns: number;
  places: Place[];
}

/** Lays overlapping cards in as few even rows as leave each one tappable. `spare` is the width less one card. */
export function fanOut(count: number, spare: number): Fan {
  const fit = Math.max(0, Math.floor(spare / TARGET)) + 1;
  const rows = Math.max(1, Math.ceil(count / fit));
  const columns = Math.ceil(count / rows);
  const places = Array.from({ length: count }, (_, index): Place => {
    const row = Math.floor(index / columns);
    const length = Math.min(columns, count - row * columns);
    return { row, offset: (index % columns) - (length - 1) / 2 };
  });
  return { rows, columns, places };
}

/** Where a key moves the focus from the card at `index`, if it is a key that does. */
export function stepThrough({ columns, places }: Fan, index: number, key: string): number | undefined {
  const last = places.length - 1;
  switch (key) {
    case 'ArrowLeft':
      return index === 0 ? last : index - 1;
    case 'ArrowRight':
      return index === last ? 0 : index + 1;
    case 'ArrowUp':
      return index < columns ? index : index - columns;
    case 'ArrowDown':
      return places[index]?.row === places[last]?.row ? index : Math.min(last, index + columns);
    case 'Home':
      return 0;
    case 'End':
      return last;
    default:
      return undefined;
  }
}
