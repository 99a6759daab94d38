import type { GameText } from '../../../../engine/text';
import type { Card } from '../../../../equipment/cards';
import { counted } from '../../../../equipment/text/en/grammar';
import { text as widgets } from '../../../../widgets/text/en/cards';
import { refusals, the, trickAsks } from '../../../../widgets/text/en/trick-play';
import type { Bid, Ending, Move, Spades, SpadesEvent } from '../../shapes';
import { otherTeam, type Team } from '../../teams';
import { asking, number, pair, signed, type NameOf } from '../phrasing';
import { rules } from './rules';

const tricks = (count: number): string => counted(count, 'trick');

function bidName(bid: Bid): string {
  if (bid === 'blind') return 'Blind Nil';
  return bid === 0 ? 'Nil' : String(bid);
}

function ending({ winner, by }: Ending, nameOf: NameOf): string {
  const [winners, losers] = [pair(winner, nameOf), pair(otherTeam(winner), nameOf)];
  return {
    score: `${winners} reach the target, and win.`,
    lead: `${winners} are far enough ahead to win.`,
    concession: `${losers} concede, so ${winners} win.`,
    forfeit: `${losers} ran out of time too often, so ${winners} win.`,
  }[by];
}

const ask = asking({
  ...trickAsks,
  wait: 'Wait for your turn',
  blind: 'Bid Blind Nil, or look',
  bid: 'Make your bid',
  give: 'Give your partner a card',
  trump: (suit) => `No ${widgets.suits[suit]}: trump or discard`,
});

function announce(event: SpadesEvent, nameOf: NameOf): string {
  switch (event.type) {
    case 'dealt':
      return 'New cards are dealt.';
    case 'looked':
      return `${nameOf(event.seat)} looks at their cards.`;
    case 'bid':
      return `${nameOf(event.seat)} bids ${bidName(event.bid)}.`;
    case 'gave':
      return `${nameOf(event.seat)} gives their partner a card.`;
    case 'received':
      return `You are given ${the(event.card)}.`;
    case 'played':
      return `${nameOf(event.seat)} plays ${the(event.card)}.`;
    case 'trickTaken':
      return `${nameOf(event.seat)} takes the trick.`;
    case 'finished':
      return `${nameOf(event.seat)} finishes the hand: ${event.cards.map(widgets.cardInSentence).join(', ')}.`;
    case 'handScored':
      return `The hand is over: ${event.totals.map((total, team) => `${pair(team, nameOf)} have ${number(total)}`).join(', and ')}.`;
    case 'missed':
      return `${nameOf(event.seat)} ran out of time.`;
    case 'conceded':
      return `${nameOf(event.seat)} concedes.`;
    case 'resumed':
      return `${nameOf(event.seat)} takes back their concession.`;
    case 'ended':
      return ending(event.ending, nameOf);
  }
}

function advise(move: Move): string | undefined {
  switch (move.type) {
    case 'blind':
      return 'Bid Blind Nil.';
    case 'look':
      return 'Look at your cards.';
    case 'bid':
      return `Bid ${move.tricks === 0 ? 'Nil' : tricks(move.tricks)}.`;
    case 'give':
      return `Give your partner ${the(move.card)}.`;
    case 'play':
      return `Play ${the(move.card)}.`;
    case 'finish':
    case 'concede':
    case 'resume':
      return undefined;
  }
}

const game: GameText<Spades> = {
  ask,
  announce,
  advise,
  refusals: {
    ...refusals,
    oneCard: () => 'Name one card by its rank and suit, such as QS or 10H.',
    badBid: () => 'Bid 0 for nil, or from 2 to 13. There is no bid of 1.',
    notNow(phase) {
      if (phase === 'bidding') return 'The bidding comes first.';
      return phase === 'exchanging' ? 'Give your partner a card first.' : 'It is time to play a card.';
    },
    lookFirst: () => 'Look at your cards first, or bid Blind Nil.',
    notBlind: () => 'You have seen your cards, so make an ordinary bid.',
    spadesUnbroken: () => 'You can’t lead a spade until one has been played.',
    undecided: () => 'The remaining tricks are not certain yet.',
    alreadyConceded: () => 'You have conceded already. Your partner must too.',
    notConceded: () => 'You have no concession to take back.',
  },
  options: { target: { label: 'Points or lead to win' } },
  commands: [
    { example: '/bid 4', meaning: 'Bid this many tricks, or 0 for nil' },
    { example: '/blind', meaning: 'Bid Blind Nil' },
    { example: '/look', meaning: 'Look at your face-down cards' },
    { example: '/give QS', meaning: 'Give your partner this card, after a Blind Nil' },
    { example: '/play QS', meaning: 'Play this card' },
    { example: '/finish', meaning: 'Play out a hand that is decided' },
    { example: '/concede', meaning: 'Concede, if your partner does too' },
    { example: '/resume', meaning: 'Take back your concession' },
  ],
  holdings: { hand: { label: 'Hand' } },
  leaving: 'A bot will take over your cards and play on with your partner.',
  rules,
};

const board = {
  number,
  signed,
  pair,
  bidName,
  ending,
  side: (team: Team, own: Team | undefined): string => {
    if (own === undefined) return `Team ${team + 1}`;
    return team === own ? 'Us' : 'Them';
  },
  hand: (hand: number): string => `Hand ${hand}`,
  standing: (hand: number, broken: boolean): string => `Hand ${hand}${broken ? ', spades broken' : ''}`,
  trickNumber: (trick: number): string => `Trick ${trick} of 13`,
  bidSoFar: (count: number): string => `${tricks(count)} bid so far`,
  exchanging: (name: string): string => `${name} is choosing a card for their partner`,
  spadesBroken: 'Spades broken',
  spadesUnbroken: 'Spades not broken',
  yourBid: 'Your bid',
  chooseBid: 'How many tricks will you take?',
  chooseBlind: 'You are far enough behind for Blind Nil',
  blindStake: 'Win or lose 200',
  look: 'Look at my cards',
  chooseCard: 'Choose a card',
  confirmBlind: 'Bid Blind Nil',
  confirmBid(bid: number, partner: number, doubled: boolean): string {
    const own = bid === 0 ? 'Bid nil' : `Bid ${bid}`;
    const together = bid > 0 && partner > 0 ? `, ${bid + partner} together` : '';
    return `${own}${together}${doubled ? ' (doubled)' : ''}`;
  },
  confirmGive: (card: Card): string => `Give ${the(card)}`,
  confirmPlay: (card: Card): string => `Play ${the(card)}`,
  confirmFinish: (left: number): string =>
    left === 1 ? 'Finish the hand' : `Finish: the last ${left} are yours`,
  bids: (bid: Bid): string => (typeof bid === 'number' && bid > 0 ? `Bids ${bid}` : bidName(bid)),
  tally: (taken: number, bid: number): string => `${taken} / ${bid}`,
  tallyLabel: (name: string, taken: number, bid: Bid): string =>
    `${name} bid ${bidName(bid)}, and has taken ${tricks(taken)}`,
  nilFailed: (taken: number): string => `Nil +${taken}`,
  bags: (count: number): string => counted(count, 'bag'),
  conceded: 'Concedes',
  took: (name: string): string => `${name} took the trick.`,
  scores: 'Scores',
  sheet: {
    after: (hand: number): string => `After hand ${hand}`,
    made: (taken: number, bid: number): string => `Bid ${bid}, took ${taken}`,
    overtricks: 'Extra tricks',
    nils: 'Nil',
    penalty: 'Ten sandbags',
    sandbags: 'Sandbags',
    target: (target: number): string => `Reach ${target}, or lead by ${target}, to win.`,
    finished: 'The rest was certain, and was played out:',
    misses: (name: string, total: number, running: number): string =>
      `${name} has run out of time ${total === 1 ? 'once' : `${total} times`}${running > 1 ? `, ${running} of them running` : ''}.`,
  },
  concession: {
    offer: 'Concede…',
    confirm: 'Yes, concede',
    cancel: 'Play on',
    resume: 'Take back my concession',
    needsBoth: (partner: string): string => `You lose the game if ${partner} concedes too.`,
    endsGame: (partner: string): string => `${partner} has conceded. If you do too, you lose the game.`,
  },
};

export const text = { ...game, board };
export type SpadesText = typeof text;
export type BoardText = typeof board;
