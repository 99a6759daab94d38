// An open sheet makes the page behind it inert, which silences that page's live regions. The sheet speaks for them.
type Listener = (words: string) => void;

const listeners = new Set<Listener>();

/** For words that have just gone into a live region which a sheet could be covering. */
export function repeatInSheets(words: string): void {
  if (words) for (const listener of listeners) listener(words);
}

/** Gives a function that stops it. */
export function overhear(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
