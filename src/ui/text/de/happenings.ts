export const happenings = new Map([
  ['timeout', 'hat die Zeit überschritten'],
  ['leave', 'ist ausgestiegen'],
  ['join', 'ist eingestiegen'],
  ['away', 'ist weggegangen'],
  ['back', 'ist zurückgekommen'],
]);
