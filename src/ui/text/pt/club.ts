import { counted } from '../../../equipment/text/pt/grammar';
import { datesIn } from '../dates';
import type * as english from '../en/club';

const dates = datesIn('pt');

export const clubText: typeof english.clubText = {
  title: 'O clube',
  rooms: { label: 'Salas do clube', standings: 'Ranking', trophies: 'Troféus', ledger: 'Livro-caixa' },
  empty: {
    title: 'Nenhuma rivalidade ainda',
    advice: 'Termine uma partida, e vitórias, sequências e ratings começam a aparecer aqui.',
    action: 'Escolher um jogo',
  },
  game: 'Jogo',
  allGames: 'Todos os jogos',
  record: (wins, played) => `${counted(wins, 'vitória')} em ${counted(played, 'partida')}`,
  streak: (wins) => counted(wins, 'seguida'),
  rating: 'Rating',
  unrated: 'Sem rating',
  aboutRatings:
    'O rating começa em 1000 e só muda quando pessoas jogam entre si. Vencer quem tem um rating mais alto vale mais.',
  saveSpreadsheet: 'Salvar como planilha',
  member: {
    missing: { title: 'Pessoa não encontrada', advice: 'Ela não aparece em nenhuma partida deste aparelho.' },
    figures: { played: 'Partidas', wins: 'Vitórias', bestStreak: 'Melhor sequência', rating: 'Rating' },
    noResults: 'Ainda não jogou nenhuma partida até o fim.',
    rivals: 'Confronto direto',
    rivalry: (ahead, level, behind) =>
      [`${ahead} à frente`, ...(level > 0 ? [counted(level, 'empate')] : []), `${behind} atrás`].join(', '),
    byGame: 'Por jogo',
    bestStreak: (wins) => `melhor sequência: ${wins}`,
  },
  merge: {
    title: 'Perfis',
    advice: 'Quem jogou em dois celulares, ou em um compartilhado, pode aparecer duas vezes.',
    open: 'Juntar com outro perfil',
    question: (name) => `Quem mais é ${name}?`,
    lastSeen: (game, time) => `Última partida: ${game}, ${dates.day(time)}`,
    includes: (name) => `Inclui ${name}`,
    undo: 'Separar',
  },
};
