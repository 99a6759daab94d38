import { counted } from '../../../../equipment/text/en/grammar';
import type { Card } from '../../cards';
import type { Grade } from '../../catalogue';
import type { Ending } from '../../shapes';
import { gained } from '../phrasing';
import { cardName, deckGuide, decks, describeTerms, scales, suits } from './cards';
import { describeCondition, describeDemand, describeLaw, describeNote } from './laws';

export const cardCount = (count: number): string => counted(count, 'card');
export const rightOrWrong = (right: boolean): string => (right ? 'right' : 'wrong');

export const endings: Record<Ending, string> = {
  out: 'A Scientist is out of cards.',
  expelled: 'No Scientist is left.',
  abandoned: 'Deus could not go on, so the round is scored as it stood.',
  skipped: 'Deus made no rule, so the round is skipped.',
};

export const voteResult = (error: boolean): string =>
  error ? 'The table found an error: Deus loses 20 points.' : 'The table found no error.';

export const board = {
  cardName,
  cardCount,
  suits,
  decks,
  scales,
  deckGuide,
  describeTerms,
  describeCondition,
  describeDemand,
  describeLaw,
  describeNote,
  endings,
  voteResult,
  round: (number: number, rounds: number): string => `Round ${number} of ${rounds}`,
  roles: { deus: 'Deus', prophet: 'Prophet', expelled: 'Expelled', scientist: 'Scientist' },
  seats: 'Players',
  points: (count: number): string => counted(count, 'pt'),
  devising: (name: string): string => `${name} is Deus, and is thinking up a secret rule.`,
  tools: { deck: 'Deck', hints: 'Hints', scores: 'Scores' },
  untilSuddenDeath: (count: number): string => `${cardCount(count)} to sudden death`,
  suddenDeath: 'Sudden death',

  layout: {
    label: 'The layout: right cards in a line, with wrong plays beneath',
    wrong: 'Wrong play',
    noPlay: 'No Play',
    shown: (name: string, right: boolean): string => `${name}’s No Play was ${rightOrWrong(right)}`,
    badPick: (card: Card): string => `The Prophet picked the ${cardName(card)}, which did not fit.`,
    waiting: 'Waiting for a verdict',
    slip: 'Misjudged',
    marks: { '*': 'Tenth card', '!': 'Prophet’s marker' },
  },

  news: {
    start: 'Right cards join the line. Wrong ones go beneath.',
    tries: (name: string, count: number): string => `${name} tries ${cardCount(count)}…`,
    noPlay: (name: string): string => `${name} calls No Play…`,
    call: (right: boolean): string => `The Prophet says ${rightOrWrong(right)}.`,
    verdict: (name: string, noPlay: boolean, right: boolean): string =>
      `${name}’s ${noPlay ? 'No Play' : 'play'} was ${rightOrWrong(right)}.`,
    overthrew: 'The Prophet falls!',
    expelled: 'Expelled!',
    prophet: 'Now the Prophet!',
    hint: 'Hint',
  },

  turn: {
    hand: 'Your hand',
    shownHand: (name: string): string => `${name}’s hand`,
    place: (place: number): string => `Card ${place} of your play`,
    choose: 'Choose 1 to 4',
    play: (count: number): string => `Play ${cardCount(count)}`,
    noPlay: 'No Play',
    showHand: 'Show my hand',
    prophet: 'Prophet',
    wait: 'Not your turn',
    expelled: 'You are out of this round',
    prophesying: 'You call the next play',
  },

  judge: {
    right: 'Right',
    wrong: 'Wrong',
    nothingFits: 'None fits',
    choose: 'Your verdict?',
    chooseCard: 'Or tap a card that fits',
    confirm: (right: boolean): string => `Call it ${rightOrWrong(right)}`,
    confirmCard: 'This card fits',
    picked: (card: Card): string => `The Prophet picked the ${cardName(card)}. If it fits, choose that one.`,
  },

  deus: {
    rule: 'Your secret rule',
    byDevice: 'Your device judges for you, so keep the app open.',
    byHand: 'You judge each play by hand.',
    lost: 'This device can’t read the rule, so the round will end at the next play.',
    hint: 'Give a hint',
  },

  hints: {
    none: 'Deus has given no hints.',
    field: 'A hint for everyone',
    send: 'Give this hint',
    free: (count: number): string => `${counted(count, 'free hint')} left`,
    cost: (points: number): string => `This one costs you ${points} points`,
  },

  workshop: {
    title: 'Make a secret rule',
    ways: { pick: 'Pick', build: 'Build', write: 'Write' },
    way: 'How to make the rule',
    grade: 'Difficulty',
    grades: { easy: 'Easy', medium: 'Medium', hard: 'Hard' } satisfies Record<Grade, string>,
    advice: 'You score as much as the best Scientist, so aim for a rule that one of them cracks early.',
    demand: 'Play a card that is',
    join: 'Combine with',
    joins: { none: 'and nothing more', and: 'and is also…', or: 'or else is…' },
    second: 'Second demand',
    when: 'When',
    always: 'Always',
    condition: (words: string): string => `If ${words}`,
    otherwise: 'Otherwise, one that is',
    free: 'Your rule, in your own words',
    freeAdvice: 'It may depend only on the cards in the main line. You will judge every play yourself.',
    terms: 'Announced to everyone',
    deck: 'Deck',
    scale: 'Values',
    wilds: 'With wild cards',
    remark: 'Any other ranking or value (optional)',
    trial: 'Try it out',
    trialLine: 'Sample line',
    samples: 'Sample cards',
    trialAdvice: 'Bright cards fit. Tap one to play it.',
    reshuffle: 'New samples',
    share: (percent: number): string => `${percent}% of cards fit here.`,
    deadEnd: 'Careful: after some cards nothing fits, and the line would be stuck.',
    choose: 'Choose a rule',
    writeFirst: 'Write your rule',
    shorten: 'Shorten your text',
    confirm: 'Deal with this rule',
  },

  recap: {
    rule: (name: string): string => `${name}’s rule`,
    opening: 'Waiting for Deus to show the rule…',
    unopened: 'The rule was never shown.',
    byHand: 'Deus judged by hand. Check the layout against the rule.',
    agreed: 'Every verdict agreed with this rule.',
    slips: (count: number): string => `${counted(count, 'verdict')} went against this rule.`,
    gained,
    claim: 'Claim an error',
    confirmClaim: 'Call a vote',
    accept: 'Accept the round',
    accused: (name: string): string => `${name} says that Deus made an error. Was there one?`,
    yes: 'Error',
    no: 'No error',
    choose: 'Your vote?',
    vote: (error: boolean): string => (error ? 'Vote yes' : 'Vote no'),
    waiting: 'Waiting for the others',
    prizes: 'Prize points',
    nothingYet: 'No round has been scored yet.',
  },
};

export type BoardText = typeof board;
