import { figure } from '../../../equipment/text/en/grammar';

export const fieldText = {
  count: (length: number, limit: number): string => `${figure(length)} / ${figure(limit)}`,
  limit: (limit: number): string => `At most ${figure(limit)} characters.`,
  tooLong: (excess: number): string =>
    `${figure(excess)} ${excess === 1 ? 'character' : 'characters'} too long. Your draft is kept.`,
};
