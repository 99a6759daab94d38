const number = (count: number): string => count.toLocaleString('en');

export const fieldText = {
  count: (length: number, limit: number): string => `${number(length)} / ${number(limit)}`,
  limit: (limit: number): string => `At most ${number(limit)} characters.`,
  tooLong: (excess: number): string =>
    `${number(excess)} ${excess === 1 ? 'character' : 'characters'} too long. Your draft is kept.`,
};
