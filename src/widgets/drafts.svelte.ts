import { SvelteMap } from 'svelte/reactivity';

const PREFIX = 'parlour.draft';

const keyOf = (...parts: string[]): string => [PREFIX, ...parts].join(' ');

/** Storage may be blocked or full. A draft then lasts only as long as its board. */
function stored<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** What one viewer of one match has written and not sent, under names that the board chooses. It outlasts a reload. */
export class Drafts {
  private readonly edited = new SvelteMap<string, string>();

  /** With no `author`, as behind the curtain, nothing is read or stored. */
  constructor(
    private readonly match: string,
    private readonly author: string | undefined,
  ) {}

  get(name: string): string {
    const { match, author } = this;
    const edited = this.edited.get(name);
    if (edited !== undefined || author === undefined) return edited ?? '';
    return stored((storage) => storage.getItem(keyOf(match, author, name))) ?? '';
  }

  set(name: string, text: string): void {
    this.edited.set(name, text);
    if (this.author === undefined) return;
    const key = keyOf(this.match, this.author, name);
    stored((storage) => (text ? storage.setItem(key, text) : storage.removeItem(key)));
  }

  clear(name: string): void {
    this.set(name, '');
  }
}

/** Forgets everyone's drafts in a match that has ended. */
export function discardDrafts(match: string): void {
  stored((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(keyOf(match, ''))) storage.removeItem(key);
  });
}
