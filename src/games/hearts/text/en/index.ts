import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import { parseCard, suitOf, SUITS, type Card } from '../../../../equipment/cards';
import { trickAt, tricksFinished } from '../../../../equipment/trick-history';
import { holdsSuit } from '../../../../equipment/tricks';
import { text as widgets } from '../../../../widgets/text/en/cards';
import { moonShooter } from '../../scoring';
import type { Direction, Hearts, HeartsEvent, View } from '../../shapes';

const the = (card: Card): string => `the ${widgets.cardInSentence(card)}`;
const points = (count: number): string => (count === 1 ? '1 point' : `${count || 'no'} points`);
const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

const passes: Record<Direction, string> = {
  left: 'Pass to the left',
  right: 'Pass to the right',
  across: 'Pass across',
  hold: 'No passing this hand',
};

function ask(view: View): string {
  if (view.phase === 'scored') return 'The hand is over';
  if (view.phase === 'passing') return `Choose 3 cards to pass ${view.direction}`;
  if (view.played.length === 0) return 'Lead the two of clubs';
  const [lead] = trickAt(view, tricksFinished(view)).cards;
  if (!lead) return 'Lead a card';
  const suit = widgets.suits[suitOf(lead)];
  return holdsSuit(view.hand, suitOf(lead)) ? `Follow with ${suit}` : `You have no ${suit}: discard`;
}

function announce(event: HeartsEvent, nameOf: (seat: Seat) => string): string {
  switch (event.type) {
    case 'dealt':
      return `New cards are dealt. ${passes[event.direction]}.`;
    case 'passed':
      return `${nameOf(event.seat)} has passed three cards.`;
    case 'received':
      return `${nameOf(event.from)} passed you ${list(event.cards.map(the))}.`;
    case 'played':
      return `${nameOf(event.seat)} plays ${the(event.card)}.`;
    case 'heartsBroken':
      return 'Hearts are broken.';
    case 'trickTaken':
      return `${nameOf(event.seat)} takes the trick, with ${points(event.points)}.`;
    case 'handScored': {
      const shooter = moonShooter(event.points);
      if (shooter !== undefined) return `${nameOf(shooter)} shot the moon, so everyone else gets 26 points.`;
      return `The hand is over: ${list(event.points.map((added, seat) => `${nameOf(seat)} gets ${points(added)}`))}.`;
    }
    case 'targetSet':
      return `The game now ends at ${points(event.target)}.`;
  }
}

const game: GameText<Hearts> = {
  ask,
  announce,
  advise: (move) => (move.type === 'pass' ? `Pass ${list(move.cards.map(the))}.` : `Play ${the(move.card)}.`),
  refusals: {
    notACard: () => 'Write a card as its rank and suit, such as QS or 10H.',
    notHeld(detail) {
      const card = parseCard(detail);
      return `You don’t hold ${card ? the(card) : 'that card'}.`;
    },
    passFirst: () => 'Pass three cards first.',
    passThree: () => 'Choose exactly three different cards to pass.',
    passingOver: () => 'There is no passing now. Play a card.',
    playOne: () => 'Name one card to play.',
    leadTwoOfClubs: () => 'The first trick must start with the two of clubs.',
    followSuit(detail) {
      const suit = SUITS.find((letter) => letter === detail);
      return suit ? `You still have ${widgets.suits[suit]}, so you must play one.` : 'You must follow suit.';
    },
    noPointsFirst: () => 'Hearts and the queen of spades can’t be played to the first trick.',
    heartsUnbroken: () => 'You can’t lead a heart until one has been played.',
  },
  options: { target: { label: 'Points that end the game' } },
  commands: [
    { example: '/pass 2C 10H QS', meaning: 'Pass these three cards' },
    { example: '/play QS', meaning: 'Play this card' },
    { example: '!end 50', meaning: 'End the game when someone has 50 points (host only)' },
  ],
  holdings: { hand: { label: 'Hand' }, pass: { label: 'Pass' } },
  leaving: 'A bot will take over your cards and your score, and the game will go on.',
  rules: {
    gist: [
      'Avoid taking tricks with hearts (1 point each) or the queen of spades (13).',
      'Or take every one of them, and the other three get 26 points instead.',
      'When someone reaches the target, usually 100, the lowest score wins.',
    ],
    sections: [
      {
        title: 'The deal and the pass',
        paragraphs: [
          'Four play, each for themselves, with 13 cards apiece. Aces are high and there are no trumps.',
          'Before play, everyone chooses three cards to give away: to the left in the first hand, to the right in the second, and across in the third. In the fourth hand you keep what you were dealt. Then the cycle starts again.',
          'You see the cards passed to you only when all four players have chosen.',
        ],
      },
      {
        title: 'Tricks',
        paragraphs: [
          'Whoever holds the two of clubs after the pass must lead it. It opens hands with no pass too.',
          'Going to the left, each player adds one card. You must play the suit that was led if you have it, and otherwise may play any card. A card that breaks a rule is refused, so there is no penalty for a slip.',
          'The highest card of the suit led takes the trick, and its player leads the next.',
          'No heart, nor the queen of spades, may be played to the first trick. If you hold nothing else, you may play any of them, and a heart played that way breaks hearts.',
        ],
      },
      {
        title: 'Breaking hearts',
        paragraphs: [
          'You may not lead a heart until hearts are broken, which happens when the first heart of the hand is played. If you hold only hearts, you may lead one regardless.',
          'The queen of spades does not break hearts, and may be led from the second trick on. If hearts are unbroken and you must lead from only hearts and the queen, you have to lead the queen.',
        ],
      },
      {
        title: 'Scoring',
        paragraphs: [
          'After 13 tricks, you add 1 point for each heart that you took, and 13 for the queen of spades. The point cards that each player has taken lie before them.',
          'Taking all 13 hearts and the queen is shooting the moon: you add nothing, and each of the others adds 26. Anything short of all 26 points is scored as usual.',
          'The score sheet lists every hand, and marks who is in the lead.',
        ],
      },
      {
        title: 'Winning',
        paragraphs: [
          'The game ends after a hand that leaves anyone at or above the target, and the lowest score wins. If the lowest score is shared, further hands are played until one player alone is lowest.',
          'The target is 100 unless the host chooses another. The host can also change it during the game, by typing !end and a number in the chat. It is next checked at the end of a hand.',
          'The winner takes a Jade Grapefruit, and any prize that the host has put up. A prize is play money, and comes out of the host’s own A$ in the club’s ledger.',
        ],
      },
      {
        title: 'Clocks and empty seats',
        paragraphs: [
          'If the table plays with a clock and your time runs out, a move is made for you. It passes the queen of spades and your highest cards. In play it sheds the queen or your highest card that can’t take the trick, and failing that plays your lowest.',
          'Bots play the empty seats, and the seat of anyone who leaves.',
        ],
      },
    ],
    credits:
      'Hearts is a traditional game. These rules follow the description on the xat wiki, retold in our own words, with our rulings where it is unclear.',
  },
};

const board = {
  passes,
  standing: (hand: number, broken: boolean): string => `Hand ${hand}${broken ? ', hearts broken' : ''}`,
  trickNumber: (number: number): string => `Trick ${number} of 13`,
  heartsBroken: 'Hearts broken',
  heartsUnbroken: 'Hearts not broken',
  chooseMore: (count: number): string => (count === 3 ? 'Choose 3 cards' : `Choose ${count} more`),
  confirmPass: (name: string): string => `Pass 3 cards to ${name}`,
  passedTo: (name: string): string => `Passed to ${name}`,
  from: (name: string): string => `From ${name}`,
  chooseCard: 'Choose a card',
  confirmPlay: (card: Card): string => `Play ${the(card)}`,
  took: (name: string, count: number): string => `${name} took the trick, with ${points(count)}.`,
  added: (count: number): string => `+${count}`,
  taken: (name: string, count: number): string => `${name} has taken ${points(count)} in this hand`,
  scores: 'Scores',
  sheet: {
    after: (hand: number): string => `After hand ${hand}`,
    target: (target: number): string => `The lowest score wins when someone reaches ${target}.`,
    playingOn: 'The lowest score is shared, so play goes on.',
    lastHand: (target: number): string => `Someone has reached ${target}, so this hand may be the last.`,
    wins: (name: string): string => `${name} wins with the lowest score.`,
    shotTheMoon: (name: string): string => `${name} shot the moon!`,
    moon: 'Shot the moon',
  },
};

export const text = { ...game, board };
export type HeartsText = typeof text;
export type BoardText = typeof board;
