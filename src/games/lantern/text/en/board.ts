import { isolated } from '../../../../equipment/lettering';
import { counted, list } from '../../../../equipment/text/en/grammar';
import { cardNamer } from '../../wording';
import { cardNames } from './deck';

const cardName = cardNamer(cardNames);

/** Isolated, since a Barkeep's own card may run right to left. */
export const quoted = (card: string | null): string => `“${isolated(cardName(card ?? ''))}”`;

export const boardText = {
  cardName,
  benches: 'The benches',
  waitedFor: 'To move',
  barkeep: 'Barkeep',
  under: 'Under The Table',
  holding: (cards: number, ales: number, naps: number): string =>
    `${counted(cards, 'card')}, ${counted(ales, 'Ale')}${naps > 0 ? `, asleep for ${counted(naps, 'turn')}` : ''}`,
  tale: 'The tale',
  blank: 'The lantern is lit, and the tale is yet to begin.',
  status: {
    pending: 'Awaiting the Barkeep',
    denied: 'Denied, and left out of the tale',
    ending: 'The ending',
    told: '',
  },
  byline: (number: number, name: string): string => `${number} · ${name}`,
  looseEnd: 'Loose End',
  tiedOff: (card: string): string => `Ties off ${quoted(card)}`,
  cutBy: (name: string, card: string): string => `${name} cuts in with ${quoted(card)}`,
  looseEnds: 'Loose Ends',
  noLooseEnds: 'No Loose Ends on the table',
  hand: 'Your cards',
  emptyHand: 'You hold no cards.',
  save: 'Save the tale',
  title: 'A tale told at Ye Olde Rusty Lantern',
  toldBy: (names: string[]): string => `Told by ${list(names)}.`,

  tell: 'Tell with this card',
  tellWithout: 'Tell with no card',
  pickToInterrupt: 'Pick a card to interrupt',
  interrupt: 'Interrupt',
  interruptWith: (card: string): string => `Interrupt with ${quoted(card)}`,
  whichPlay: 'The play that mentions it',
  playBy: (number: number, name: string): string => `Play ${number}, by ${name}`,
  risk: 'If the Barkeep disagrees, the card is burned and you draw two.',
  pass: 'Pass',
  passPlain: 'Pass and draw a card',
  passBurning: (card: string): string => `Burn ${quoted(card)} and draw`,
  passHelp: 'You draw a card and the turn moves on. To burn a card as well, pick it before you pass.',
  stand: 'Let it stand',
  climbBack: 'Climb back on a bench',
  writeEnding: 'Write the ending',
  noEnding: 'Leave it there',
  bringIn: (card: string): string => `Bring in ${quoted(card)}`,
  passage: 'Your passage',
  soFar: 'The tale so far ends:',
  advice: (words: number): string => `${counted(words, 'word')}. Some 150 to 300 is a good length.`,
  toTie: (cards: string[]): string => `Loose Ends: ${cards.map(quoted).join(', ')}`,
  botListens: (cards: string[]): string =>
    `The Barkeep is a bot, and looks only for the cards’ own words: ${list(cards)}.`,
  send: 'Tell it',

  first: 'Who goes first',
  begin: 'Deal and begin',
  verify: (ties: number): string => (ties > 0 ? `Verify, ${counted(ties, 'Ale')}` : 'Verify'),
  makeLoose: 'New Loose End',
  tapToTie: 'Tap any Loose End above that this play ties off.',
  deny: 'Deny',
  whyDeny: 'Why is it denied?',
  claim: (name: string, card: string, play: number): string =>
    `${name} says that play ${play} mentions ${quoted(card)}.`,
  allow: 'It does',
  overrule: 'It does not',
  late: 'Too late',
  dozing: (name: string): string => `${name} has slept through three turns or more.`,
  evict: 'Under The Table',
  spare: 'Let them doze',
  time: 'Call time',
  declareAsleep: 'Declare asleep',
  bar: 'Behind the bar',
  stockLine: (deck: number, burned: number): string =>
    `${counted(deck, 'card')} in the deck, ${burned} burned`,
  newCards: 'Your own cards, one to a line',
  add: 'Add to the deck',
  replace: 'Replace the deck',
  placeOf: (name: string): string => `${name} sits after`,
  end: 'End the tale…',
  reallyEnd: 'End it now',
  endHelp: 'A tale that is ended before anyone has won has no winner.',
};
