const KEY = 'parlour.whole-board';

function read(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** The table, if any, whose screen this device's player can't see. At the next table they may be in the room. */
class WholeBoard {
  private code = $state(read());

  isWantedAt(code: string): boolean {
    return this.code === code;
  }

  want(code: string, wanted: boolean): void {
    this.code = wanted ? code : '';
    try {
      localStorage.setItem(KEY, this.code);
    } catch {
      // Storage is blocked or full. The choice still holds until the page is closed.
    }
  }
}

export const wholeBoard = new WholeBoard();
