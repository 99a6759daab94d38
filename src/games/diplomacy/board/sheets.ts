export type SheetName = 'orders' | 'typing' | 'warning' | 'results' | 'chart' | 'powers' | 'claim';

/** A sheet about one phase's orders does not outlast that phase. */
export const isPassing = (name: SheetName): boolean =>
  name === 'orders' || name === 'typing' || name === 'warning';
