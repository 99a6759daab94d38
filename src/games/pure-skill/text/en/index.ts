import type { GameText } from '../../../../engine/text';
import { type Card, type Rank, rankOf } from '../../../../equipment/cards';
import { counted } from '../../../../equipment/text/en/grammar';
import type { PureSkill } from '../../shapes';
import { ROUNDS, valueOf } from '../../values';

const RANK_NAMES: Partial<Record<string, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

const rankName = (rank: string): string => RANK_NAMES[rank] ?? rank;
const cardName = (card: Card): string => rankName(rankOf(card));
const worth = (prize: Card): string => counted(valueOf(prize), 'point');
const cardList = (cards: readonly Card[]): string => cards.map(cardName).join(', ') || 'none';

const board = {
  round: (number: number): string => `Round ${number} of ${ROUNDS}`,
  toCome: 'Prizes left',
  toComeList: (cards: readonly Card[]): string => `Prizes still to come: ${cardList(cards)}`,
  cardsLeft: (name: string, cards: readonly Card[]): string => `${name} still holds: ${cardList(cards)}`,
  takeList: (cards: readonly Card[]): string => `Prizes taken: ${cardList(cards)}`,
  takeCount: (count: number): string => (count === 0 ? 'No prizes' : counted(count, 'prize')),
  cannotWin: 'Left, can’t win',

  choose: 'Choose a card',
  confirm: (rank: Rank): string => `Bid the ${rankName(rank)}`,
  sealed: (rank: Rank): string => `Your ${rankName(rank)} is sealed`,
  hasSealed: 'Sealed bid',
  choosing: 'No bid yet',

  standing: { highest: 'Highest', tied: 'Tie' },
  by: { timeout: 'Timed out', bot: 'Random' },
  took: (name: string, prize: Card): string => `${name} took ${worth(prize)}`,
  youTook: (prize: Card): string => `You took ${worth(prize)}`,
  discarded: (prize: Card): string => `Top bids tied: ${worth(prize)} discarded`,
  hint: 'The highest bid takes the prize. If the highest bids tie, nobody does.',

  roundColumn: 'Round',
  prize: 'Prize',
  gain: (value: number): string => `+${value}`,
  total: 'Total',
  randomMark: '*',
  randomNote: '* Drawn at random, because time ran out or the player had left.',
};

export type Text = GameText<PureSkill> & { board: typeof board };

export const text: Text = {
  board,

  ask: ({ prize }) => (prize ? `Bid for the ${cardName(prize)} of spades` : 'All the prizes are gone'),

  announce(event, nameOf) {
    switch (event.type) {
      case 'prize':
        return `Round ${event.number}: the prize is the ${cardName(event.prize)} of spades.`;
      case 'left':
        return `${nameOf(event.seat)} has left, and a bot bids their cards at random.`;
      case 'reveal': {
        const { bids, prize, taker } = event.round;
        const shown = bids.map(
          ({ card, by }, seat) =>
            `${nameOf(seat)} bid the ${cardName(card)}${by === 'player' ? '' : ' at random'}`,
        );
        const result = taker === null ? 'the tie discarded the prize' : board.took(nameOf(taker), prize);
        return `${shown.join(', ')}, so ${result}.`;
      }
    }
  },

  advise: ({ rank }) => `Bid your ${rankName(rank)}.`,
  refusals: {
    alreadyBid: (rank) => `You have already spent your ${rankName(rank)}.`,
    notBidding: () => 'You have no bid to make.',
    noSuchCard: () => 'Bid one card: A, 2 to 10, J, Q or K.',
  },

  options: {},

  commands: [
    { example: '/bid K', meaning: 'Bid your king for this prize' },
    { example: '/bid 1', meaning: 'Bid by value, from 1 for the ace to 13 for the king' },
  ],

  leaving: 'A bot will bid the rest of your cards at random, and your seat can no longer win.',

  rules: {
    gist: [
      'Each round a spade is turned up, and everyone secretly bids one card for it.',
      'The highest bid takes the spade. If the highest bids tie, nobody does.',
      'After 13 rounds, the most points in spades wins: ace 1, up to king 13.',
    ],
    sections: [
      {
        title: 'The cards',
        paragraphs: [
          'Exactly three play, with one ordinary deck. The thirteen spades are the prizes. Each player holds all of one other suit, so everyone starts equal.',
          'An ace is worth 1, a jack 11, a queen 12 and a king 13. The others are worth their number, and suits make no difference.',
        ],
      },
      {
        title: 'A round',
        paragraphs: [
          'One of the remaining spades is drawn at random and shown. Everyone bids one card for it, in secret. Once you confirm a bid you can’t change it.',
          'When all three bids are in they are shown together. A bid that is higher than both the others takes the prize. If the highest bid is shared, the prize is discarded: it does not go to the third player, or carry over.',
          'So with bids of king, king and 2, nobody takes the prize. With ace, 2 and ace, the 2 takes it, because a tie lower down doesn’t matter.',
          'Every card that was bid is spent, whether it won or not. Anyone may see which cards each player has left.',
        ],
      },
      {
        title: 'Winning',
        paragraphs: [
          'The game ends after the thirteenth round. Add up the values of the spades you took; with none, you have 0. It is their value that counts, not how many there are.',
          'The highest total wins the game and its trophy. If the highest total is shared, nobody wins.',
          'In the club’s ledger the winner earns 8 points, and the host A$8 as referee. With no winner, nobody is paid.',
        ],
      },
      {
        title: 'No conferring',
        paragraphs: [
          'Players may not discuss bids or strategy, or act together, in the chat or anywhere else. The app can’t enforce this, so it is on your honour.',
        ],
      },
      {
        title: 'Running out of time, and leaving',
        paragraphs: [
          'The clock is off unless the table chooses a pace. If your time runs out, one of your cards is bid at random, and marked as such. It can still take the prize, and you can still win.',
          'If you leave, a bot bids the rest of your cards at random, starting with the round in progress. It can take prizes, but it can’t win, and its total is ignored when the highest is found. If everyone leaves, nobody wins.',
          'A bot that had its seat from the start is a player like any other, and can win.',
        ],
      },
      {
        title: 'The referee',
        paragraphs: [
          'The app does the referee’s work: it draws the prizes and keeps the score. Between devices, a bid stays sealed until the round closes, even from the host. On a shared device, players take turns to bid behind the curtain.',
        ],
      },
    ],
    credits: 'From rule 1250.7 of Ackanomic, written by Malenkai (Randy Hall).',
  },
};
