import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import type { Eleusis, EleusisEvent, Move, View } from '../../shapes';
import { asking } from '../phrasing';
import { board, cardCount, endings, rightOrWrong, voteResult } from './board';
import { cardName, decks, describeTerms } from './cards';
import { describeNote } from './laws';
import { rules } from './rules';

const ask = asking({
  devising: 'Make a secret rule as Deus',
  opening: 'Showing your rule',
  review: 'Did Deus judge fairly?',
  voting: 'Was there an error?',
  done: 'The round is over',
  hint: 'You may give a hint',
  judgeNoPlay: 'Does any of these cards fit?',
  judge: 'Is this play right?',
  suddenDeath: 'Sudden death: play with care',
  play: 'Try 1 to 4 cards',
});

function announce(event: EleusisEvent, nameOf: (seat: Seat) => string): string {
  switch (event.type) {
    case 'roundBegun':
      return `A new round begins, and ${nameOf(event.deus)} is Deus.`;
    case 'dealt':
      return `The cards are dealt. The starter is the ${cardName(event.starter)}.`;
    case 'played':
      return `${nameOf(event.seat)} plays ${event.cards.map((card) => `the ${cardName(card)}`).join(', then ')}.`;
    case 'noPlay':
      return `${nameOf(event.seat)} calls No Play and shows their hand.`;
    case 'called':
      return `${nameOf(event.seat)}, the Prophet, calls it ${rightOrWrong(event.right)}.`;
    case 'judged': {
      const penalty = event.penalty > 0 ? `, and draws ${cardCount(event.penalty)}` : '';
      return `${nameOf(event.seat)} is ${rightOrWrong(event.right)}${penalty}.`;
    }
    case 'prophesied':
      return `${nameOf(event.seat)} is now the Prophet.`;
    case 'overthrown':
      return `${nameOf(event.seat)} is overthrown, and draws 5 cards.`;
    case 'expelled':
      return `${nameOf(event.seat)} is expelled from the round.`;
    case 'suddenDeath':
      return 'Sudden death begins: a wrong play now expels you.';
    case 'hinted':
      return `Deus hints: ${event.text}`;
    case 'lapsed':
      return `${nameOf(event.seat)} is out of time, and as Deus gets another clock.`;
    case 'roundEnded':
      return `The round is over. ${endings[event.ending]}`;
    case 'opened':
      return event.shown ? 'Deus shows the rule.' : 'The rule can’t be shown.';
    case 'accused':
      return `${nameOf(event.seat)} claims an error, so the table votes.`;
    case 'voted':
      return voteResult(event.error);
  }
}

function advise(move: Move, { phase }: View): string | undefined {
  const prophecy = 'prophesy' in move && move.prophesy ? ' Then declare yourself Prophet.' : '';
  switch (move.type) {
    case 'rule':
      return `Set this rule: ${describeNote(move.note.text ?? '', move.terms.deck)}\n${describeTerms(move.terms)}`;
    case 'play':
      return `Play ${move.cards.map((card) => `the ${cardName(card)}`).join(', then ')}.${prophecy}`;
    case 'noPlay':
      return `Call No Play.${prophecy}`;
    case 'judge':
      if (phase !== 'calling') return undefined;
      return `Call it ${rightOrWrong(move.right)}${move.card ? `: the ${cardName(move.card)} fits` : ''}.`;
    case 'review':
    case 'vote':
      return move.error ? 'Say that Deus made an error.' : 'Say that Deus judged fairly.';
    default:
      return undefined;
  }
}

const game: GameText<Eleusis> = {
  ask,
  announce,
  advise,
  refusals: {
    notNow: () => 'That can’t be done now.',
    notACard: () => 'Write cards as rank then suit, with spaces between: 10H, QS, 7# or W.',
    notHeld: () => 'You don’t hold all of those cards.',
    oneToFour: () => 'A play is one to four cards.',
    prophetExists: () => 'There is already a Prophet.',
    prophetOnce: () => 'You have already been Prophet this round.',
    tooFewScientists: () => 'A Prophet needs at least two other Scientists.',
    nameACard: () => 'To call a No Play wrong, name a card that fits.',
    noCardNeeded: () => 'Name a card only to call a No Play wrong.',
    notShown: () => 'That card is not in the hand that was shown.',
    noRule: () => 'Write the rule first.',
    notALaw: () => 'Give the round, the deck and the rule, as in: rule 1 standard: pick 7',
    wrongNote: () => 'That is not this round’s rule.',
    deckIsFixed: () => 'This table plays with the other deck.',
    tooLong: (most) => `Keep it to ${most} characters.`,
    emptyHint: () => 'Write the hint first.',
    noMoreHints: () => 'Ten hints is the limit.',
    yesOrNo: () => 'Vote yes or no.',
  },
  options: {
    rounds: { label: 'Most rounds (one for each player)' },
    deck: { label: 'Deck', values: { any: 'Deus chooses', ...decks } },
  },
  commands: [
    { example: '/play 7H 10S', meaning: 'Play cards in this order. The eight suits are ! @ # $ % ^ & *' },
    { example: '/play 7# prophet', meaning: 'Play, and declare yourself Prophet' },
    { example: '/noplay', meaning: 'Call No Play' },
    { example: '/right', meaning: 'As Prophet or Deus, call a play right' },
    { example: '/wrong', meaning: 'Call a play wrong' },
    { example: '/wrong 7H', meaning: 'Call a No Play wrong, because this card fits' },
    {
      example: '/rule 1 standard wilds: pick 7',
      meaning: 'As Deus in round 1, use the catalogue’s seventh rule',
    },
    { example: '/rule 2 eleusis: free Only round suits', meaning: 'Write a rule to judge by hand' },
    { example: '/hint Suits don’t matter', meaning: 'As Deus, give a hint' },
    { example: '/abandon', meaning: 'As Deus, end the round instead of judging' },
    { example: '/accept', meaning: 'Accept a finished round' },
    { example: '/error', meaning: 'Claim that Deus made an error' },
    { example: '/vote yes', meaning: 'Vote on a claim' },
  ],
  holdings: {
    hand: { label: 'Hand', name: cardName },
    rule: { label: 'Rule', name: (note, { terms }) => describeNote(note, terms?.deck ?? 'standard') },
  },
  leaving: 'A bot will play random cards for you. If you are Deus, the round ends and is scored.',
  rules,
};

export const text = { ...game, board };
export type EleusisText = typeof text;
