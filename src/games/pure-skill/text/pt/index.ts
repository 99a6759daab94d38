import { type Card, rankOf } from '../../../../equipment/cards';
import { counted } from '../../../../equipment/text/pt/grammar';
import { ROUNDS, valueOf } from '../../values';
import type * as english from '../en/index';

const RANK_NAMES: Partial<Record<string, string>> = { A: 'ás', J: 'valete', Q: 'dama', K: 'rei' };

const rankName = (rank: string): string => RANK_NAMES[rank] ?? rank;
const theRank = (rank: string): string => `${rank === 'Q' ? 'a' : 'o'} ${rankName(rank)}`;
const worth = (prize: Card): string => counted(valueOf(prize), 'ponto');
const cardList = (cards: readonly Card[]): string => cards.map(rankOf).map(rankName).join(', ') || 'nada';

const board: typeof english.text.board = {
  round: (number) => `Rodada ${number} de ${ROUNDS}`,
  toCome: 'Prêmios restantes',
  toComeList: (cards) => `Prêmios restantes: ${cardList(cards)}`,
  cardsLeft: (name, cards) => `${name} ainda tem: ${cardList(cards)}`,
  takeList: (cards) => `Prêmios ganhos: ${cardList(cards)}`,
  takeCount: (count) => (count === 0 ? 'Sem prêmios' : counted(count, 'prêmio')),
  cannotWin: 'Saiu, não vence',

  choose: 'Escolha uma carta',
  confirm: (rank) => `Oferecer ${theRank(rank)}`,
  sealed: (rank) => `Lance lacrado: ${rankName(rank)}`,
  hasSealed: 'Lance lacrado',
  choosing: 'Ainda sem lance',

  standing: { highest: 'Maior', tied: 'Empate' },
  by: { timeout: 'Sem tempo', bot: 'Ao acaso' },
  took: (name, prize) => `${name} levou ${worth(prize)}`,
  youTook: (prize) => `Você levou ${worth(prize)}`,
  discarded: (prize) => `Empate: ninguém leva ${worth(prize)}`,
  hint: 'O maior lance leva o prêmio. Se os maiores empatam, ninguém leva.',

  roundColumn: 'Rodada',
  prize: 'Prêmio',
  gain: (value) => `+${value}`,
  total: 'Total',
  randomMark: '*',
  randomNote: '* Carta sorteada, porque o tempo acabou ou a pessoa tinha saído.',
};

export const text: typeof english.text = {
  board,

  ask: ({ prize }) => (prize ? `Dispute ${theRank(rankOf(prize))} de espadas` : 'Os prêmios acabaram'),

  announce(event, nameOf) {
    switch (event.type) {
      case 'prize':
        return `Rodada ${event.number}: o prêmio é ${theRank(rankOf(event.prize))} de espadas.`;
      case 'left':
        return `${nameOf(event.seat)} saiu, e um bot dá os lances ao acaso em seu lugar.`;
      case 'reveal': {
        const { bids, prize, taker } = event.round;
        const shown = bids.map(
          ({ card, by }, seat) =>
            `${nameOf(seat)} ofereceu ${theRank(rankOf(card))}${by === 'player' ? '' : ' ao acaso'}`,
        );
        const result =
          taker === null ? 'Com o empate, o prêmio foi descartado' : board.took(nameOf(taker), prize);
        return `${shown.join(', ')}. ${result}.`;
      }
    }
  },

  advise: ({ rank }) => `Ofereça ${theRank(rank)}.`,
  refusals: {
    alreadyBid: (rank) => `Você já gastou ${theRank(rank)}.`,
    notBidding: () => 'Você não tem lance a dar.',
    noSuchCard: () => 'Ofereça uma carta: A, de 2 a 10, J, Q ou K.',
  },

  options: {},

  commands: [
    { example: '/bid K', meaning: 'Oferecer seu rei por este prêmio' },
    { example: '/bid 1', meaning: 'Dar o lance pelo valor, de 1 para o ás a 13 para o rei' },
  ],

  leaving: 'Um bot oferecerá o resto das suas cartas ao acaso, e seu lugar não poderá mais vencer.',

  rules: {
    gist: [
      'A cada rodada, vira-se uma carta de espadas, e cada pessoa oferece uma carta por ela, em segredo.',
      'O maior lance leva a carta. Se os maiores empatam, ninguém leva.',
      'Após 13 rodadas, vence quem tiver mais pontos em espadas: do ás, que vale 1, ao rei, que vale 13.',
    ],
    sections: [
      {
        title: 'As cartas',
        paragraphs: [
          'Jogam exatamente três pessoas, com um baralho comum. As treze cartas de espadas são os prêmios. Cada pessoa recebe um dos outros naipes inteiro, e assim todas começam iguais.',
          'O ás vale 1, o valete 11, a dama 12 e o rei 13. As demais cartas valem o próprio número, e o naipe não faz diferença.',
        ],
      },
      {
        title: 'Uma rodada',
        paragraphs: [
          'Uma das espadas restantes é sorteada e mostrada. Cada pessoa oferece uma carta por ela, em segredo. Depois de confirmar o lance, você não pode mudá-lo.',
          'Dados os três lances, eles são revelados juntos. O lance maior que os outros dois leva o prêmio. Se houver empate no maior lance, o prêmio é descartado: não vai para o terceiro lance nem fica acumulado.',
          'Assim, com rei, rei e 2, ninguém leva o prêmio. Com ás, 2 e ás, o 2 leva, pois um empate mais abaixo não importa.',
          'Toda carta oferecida é gasta, ganhando ou não. Qualquer pessoa pode ver as cartas que restam a cada uma.',
        ],
      },
      {
        title: 'Quem vence',
        paragraphs: [
          'O jogo termina após a décima terceira rodada. Some os valores das espadas que você levou; sem nenhuma, você tem 0. O que conta é o valor, não a quantidade.',
          'O maior total vence o jogo e leva o troféu. Se houver empate no maior total, ninguém vence.',
          'No livro-caixa do clube, a vitória rende 8 pontos, e o anfitrião recebe A$ 8 pela arbitragem. Se ninguém vencer, ninguém recebe.',
        ],
      },
      {
        title: 'Nada de combinar',
        paragraphs: [
          'É proibido discutir lances ou estratégia, ou agir em conjunto, no chat ou fora dele. O app não tem como fiscalizar, então vale a sua palavra.',
        ],
      },
      {
        title: 'Tempo esgotado e saída',
        paragraphs: [
          'O relógio só corre se a mesa escolher um ritmo. Se o seu tempo acabar, uma das suas cartas é oferecida ao acaso e marcada como tal. Ela ainda pode levar o prêmio, e você ainda pode vencer.',
          'Se você sair, um bot oferece o resto das suas cartas ao acaso, a partir da rodada em curso. Ele pode levar prêmios, mas não vencer, e o total dele é ignorado na apuração. Se todo mundo sair, ninguém vence.',
          'Um bot que ocupa o lugar desde o início joga como qualquer pessoa e pode vencer.',
        ],
      },
      {
        title: 'A arbitragem',
        paragraphs: [
          'O app faz o trabalho do árbitro: sorteia os prêmios e marca os pontos. Entre aparelhos, o lance fica lacrado até a rodada fechar, inclusive para o anfitrião. Em um aparelho compartilhado, cada pessoa dá seu lance por vez, atrás da cortina.',
        ],
      },
    ],
    credits: 'Baseado na regra 1250.7 do Ackanomic, escrita por Malenkai (Randy Hall).',
  },
};
