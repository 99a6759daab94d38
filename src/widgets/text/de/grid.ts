import type * as english from '../en/grid';

export const gridText: typeof english.gridText = {
  zoomIn: 'Vergrößern',
  zoomOut: 'Alles zeigen',
  keys: 'Die Pfeiltasten wechseln das Feld, die Eingabetaste wählt es aus.',
  zoomKeys: 'Plus und Minus zoomen, 0 zeigt alles, und Umschalt mit einer Pfeiltaste verschiebt die Ansicht.',
};
