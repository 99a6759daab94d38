import type { Level } from '../../../engine/kit';

const levels: Record<Level, string> = { random: 'Random', easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const botsText = {
  levels,
  botAt: (level: Level): string => `${levels[level]} bot`,
  level: 'Level',
  tableLevel: 'Bots',
  toCome: 'Bots for empty seats',
  tableLevelHint: 'For every bot. Each can also have its own level, under its options.',
  hints: 'Hints',
  hintsHint: 'Anyone may ask what a hard bot would do in their place.',
  hint: {
    ask: 'Hint',
    notNow: 'A hint is there when you have a move to make.',
    thinking: 'Thinking…',
    none: 'The bot has no advice here.',
    follow: 'Do it',
    close: 'Close the hint',
  },
};
