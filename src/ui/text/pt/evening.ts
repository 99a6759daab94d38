import { counted } from '../../../equipment/text/pt/grammar';
import type * as english from '../en/evening';

export const eveningText: typeof english.eveningText = {
  change: 'Trocar de jogo',
  picker: {
    title: 'E agora?',
    fitting: (people) => (people > 1 ? `Para vocês ${people}` : 'Jogos que combinam'),
    others: 'Outros jogos',
    favourite: 'Favorito',
    bots: (bots) => `com ${counted(bots, 'bot')}`,
    watching: (people) => counted(people, 'só assiste', 'só assistem'),
    lacking: (people) => `${people === 1 ? 'falta' : 'faltam'} ${counted(people, 'pessoa')}`,
  },
  benched: 'Esperando um lugar',
  title: 'Placar da noite',
  matches: (matches) => counted(matches, 'partida'),
  wins: (wins) => counted(wins, 'vitória'),
  times: (game, count) => (count > 1 ? `${game} ×${count}` : game),
  more: (people) => `e mais ${people}`,
  reset: {
    action: 'Começar outra noite',
    question: 'Começar outra noite?',
    detail: 'O placar volta a zero para todo mundo. As partidas continuam no Histórico.',
  },
  dictionary: 'O dicionário deste jogo é em inglês.',
};
