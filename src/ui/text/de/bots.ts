import type * as english from '../en/bots';

const levels: typeof english.botsText.levels = {
  random: 'Zufall',
  easy: 'Leicht',
  medium: 'Mittel',
  hard: 'Schwer',
};

export const botsText: typeof english.botsText = {
  levels,
  botAt: (level) => `Bot (${levels[level]})`,
  level: 'Spielstärke',
  tableLevel: 'Bots',
  toCome: 'Bots für freie Plätze',
  tableLevelHint: 'Gilt für alle Bots. In seinen Optionen kann jeder eine eigene Stärke bekommen.',
  hints: 'Tipps',
  hintsHint: 'Alle dürfen fragen, was ein starker Bot an ihrer Stelle täte.',
  hint: {
    ask: 'Tipp',
    notNow: 'Einen Tipp gibt es, wenn du am Zug bist.',
    thinking: 'Der Bot überlegt…',
    none: 'Hier weiß der Bot keinen Rat.',
    follow: 'So spielen',
    close: 'Tipp schließen',
  },
};
