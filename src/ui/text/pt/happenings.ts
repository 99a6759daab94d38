export const happenings = new Map([
  ['timeout', 'estourou o tempo'],
  ['leave', 'saiu da partida'],
  ['join', 'entrou na partida'],
  ['away', 'se ausentou'],
  ['back', 'voltou'],
]);
