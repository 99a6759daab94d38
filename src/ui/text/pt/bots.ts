import type * as english from '../en/bots';

const levels: typeof english.botsText.levels = {
  random: 'Aleatório',
  easy: 'Fácil',
  medium: 'Médio',
  hard: 'Difícil',
};

export const botsText: typeof english.botsText = {
  levels,
  botAt: (level) => `Bot ${levels[level].toLowerCase()}`,
  level: 'Nível',
  tableLevel: 'Bots',
  toCome: 'Bots para os lugares vagos',
  tableLevelHint: 'Vale para todos os bots. Cada um também pode ter seu próprio nível, nas opções dele.',
  hints: 'Dicas',
  hintsHint: 'Qualquer pessoa pode perguntar o que um bot difícil faria no lugar dela.',
  hint: {
    ask: 'Dica',
    notNow: 'A dica aparece quando for a sua vez de jogar.',
    thinking: 'Pensando…',
    none: 'O bot não tem o que sugerir aqui.',
    follow: 'Jogar assim',
    close: 'Fechar a dica',
  },
};
