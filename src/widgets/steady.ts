/**
 * For `$derived.by`: gives the same array for as long as the items are the same, so that what is drawn from a list
 * is left alone when only the view around it is new.
 */
export function steadyList<Item>(list: () => readonly Item[]): () => readonly Item[] {
  let last: readonly Item[] = [];
  return () => {
    const now = list();
    if (now.length !== last.length || now.some((item, place) => item !== last[place])) last = [...now];
    return last;
  };
}
