import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import type { Card } from '../../../../equipment/cards';
import { counted, list } from '../../../../equipment/text/en/grammar';
import { refusals, the, trickAsks } from '../../../../widgets/text/en/trick-play';
import { moonShooter } from '../../scoring';
import type { Direction, Hearts, HeartsEvent } from '../../shapes';
import { asking } from '../phrasing';
import { rules } from './rules';

const points = (count: number): string => (count === 0 ? 'no points' : counted(count, 'point'));

const passes: Record<Direction, string> = {
  left: 'Pass to the left',
  right: 'Pass to the right',
  across: 'Pass across',
  hold: 'No passing this hand',
};

const ask = asking({
  ...trickAsks,
  over: 'The hand is over',
  open: 'Lead the two of clubs',
  pass: (direction) => `Choose 3 cards to pass ${direction}`,
});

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
    ...refusals,
    notACard: () => 'Write a card as its rank and suit, such as QS or 10H.',
    passFirst: () => 'Pass three cards first.',
    passThree: () => 'Choose exactly three different cards to pass.',
    passingOver: () => 'There is no passing now. Play a card.',
    playOne: () => 'Name one card to play.',
    leadTwoOfClubs: () => 'The first trick must start with the two of clubs.',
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
  rules,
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
