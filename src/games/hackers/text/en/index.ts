import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import { list } from '../../../../equipment/text/en/grammar';
import { baudOf, CARDS, valueOf, type Card } from '../../cards';
import type { Hackers, HackersEvent, Move, Step } from '../../shapes';
import { askedAt, asking, namesOf, signs } from '../phrasing';
import { cards, effectOf } from './cards';
import { rules } from './rules';

const name = (card: Card): string => cards[card].name;
const count = (number: number): string => (number === 1 ? 'a card' : `${number} cards`);

const asks: Record<Step, string> = {
  bench: 'Choose a Hacker to sit out',
  file: 'File a card',
  remove: 'Remove a card from the game',
  payload: 'File or return this card',
  defend: 'Shield your FILES, or allow it',
  trim: 'Cut your FILES to three',
  draw: 'Draw, or take from SNOOP',
  pass: 'Pass a card each way',
  discard: 'Return cards until one is left',
  over: 'The game is over',
};

const ask = asking(asks, {
  answer: 'Answer the call',
  snoop: 'Take the SNOOP card',
  passOne: 'Pass your card to the left',
});

function announce(event: HackersEvent, nameOf: (seat: Seat) => string): string {
  if (event.type === 'tallied') return 'Connection closed. The FILES are counted.';
  const who = nameOf(event.seat);
  switch (event.type) {
    case 'benched':
      return `${who} sends ${name(event.card)} to fix the phones.`;
    case 'filed':
      return `${who} files ${event.card ? name(event.card) : 'a card face down'}.`;
    case 'shown':
      return `${who} shows ${name(event.card)}.`;
    case 'drew':
      return `${who} draws ${count(event.count)}${event.end === 'bottom' ? ' from the bottom' : ''}.`;
    case 'snooped':
      return `${who} snoops ${name(event.card)}.`;
    case 'removed':
      return `${who} removes a card from the game.`;
    case 'returned':
      return `${who} returns ${list(namesOf(event.cards, name, count))}.`;
    case 'shielded':
      return `${who} blocks it with ${name(event.card)}.`;
    case 'immune':
      return `${who} is protected by Special Agent.`;
    case 'stole':
      return `${who} takes Garbage File from ${event.from === null ? 'SNOOP' : nameOf(event.from)}.`;
    case 'swapped':
      return `${who} swaps Scapegoat for ${nameOf(event.from)}’s Security Officer.`;
    case 'passed':
      return `${who} passes ${event.count === 1 ? 'left' : 'left and right'}.`;
    case 'stuck':
      return `${who} has nothing to file.`;
    case 'called':
      return `${who} calls HACK THE PLANET!`;
    case 'answered':
      return `${who}: HACK THE PLANET!`;
  }
}

function advise(move: Move): string {
  if (move.type === 'shout') return confirm(move);
  if (move.type === 'pass' && move.right)
    return `Pass ${name(move.left)} to the left, and ${name(move.right)} to the right.`;
  return `${confirm(move)}${move.type === 'file' && move.end === 'bottom' ? ', and draw from the bottom' : ''}.`;
}

const game: GameText<Hackers> = {
  ask,
  announce,
  advise,
  refusals: {
    unknownCard: () => `Name one card, or two to pass: ${CARDS.join(', ')}.`,
    notNow: (step) => `Not now. ${askedAt(asks, step) ?? 'Wait'}.`,
    notHeld: () => 'That card is not in your hand.',
    notFiled: () => 'That card is not in your FILES.',
    notDrawn: () => 'Decide about the card that you have just drawn.',
    notAHacker: () => 'It has to be a Hacker of 300 baud.',
    needsFiles: () => 'A Virus or Worm needs another card in your FILES.',
    noTap: () => 'You need Phone Tap in your FILES to draw from the bottom.',
    drawsNothing: () => 'That card draws nothing now.',
    deckEmpty: () => 'The DECK is empty.',
    passTwo: () => 'Pass two different cards: first the left one, then the right.',
    nothingAtStake: () => 'That card takes nothing from you, so there is nothing to shield.',
    notCalled: () => 'Nobody has called it yet.',
    alreadyShouted: () => 'The planet heard you the first time.',
  },
  options: {
    openSource: { label: 'Open Source: hands face up' },
    encrypted: { label: 'Encrypted: FILES face down' },
  },
  commands: [
    { example: '/bench cereal', meaning: 'Choose the Hacker who sits out' },
    { example: '/file gibson', meaning: 'File this card' },
    { example: '/file dumpster bottom', meaning: 'File it, and make its draw with Phone Tap' },
    { example: '/draw', meaning: 'Draw from the top' },
    { example: '/draw bottom', meaning: 'Draw with Phone Tap' },
    { example: '/snoop', meaning: 'Take the SNOOP card' },
    { example: '/pass worm curtis', meaning: 'Pass the first card left, and the second right' },
    { example: '/return tap', meaning: 'Put this card under the DECK' },
    { example: '/remove virus', meaning: 'Remove this card, after Dumpster Dive' },
    { example: '/shield glitch', meaning: 'Block a card with this Hacker' },
    { example: '/allow', meaning: 'Use no shield' },
    { example: '/hack the planet', meaning: 'Answer the call' },
  ],
  holdings: { hand: { label: 'Hand', name }, encrypted: { label: 'Face down', name } },
  leaving: 'A bot will take over your hand and your FILES, and the game will go on.',
  rules,
};

function confirm(move: Move): string {
  switch (move.type) {
    case 'bench':
      return `Bench ${name(move.card)}`;
    case 'file':
      return `File ${name(move.card)}`;
    case 'remove':
      return `Remove ${name(move.card)}`;
    case 'return':
      return `Return ${name(move.card)}`;
    case 'shield':
      return `Shield with ${name(move.card)}`;
    case 'allow':
      return 'Allow it';
    case 'draw':
      return `Draw from the ${move.end}`;
    case 'snoop':
      return 'Take the SNOOP card';
    case 'pass':
      return move.right ? 'Pass both cards' : `Pass ${name(move.left)}`;
    case 'shout':
      return 'HACK THE PLANET!';
  }
}

const board = {
  ...signs,
  name,
  effectOf,
  announce,
  confirm,
  asks,
  facts: (card: Card): string => `${baudOf(card)} baud, worth ${valueOf(card)}`,
  faceDown: 'Encrypted',
  hiddenFromOthers: 'Face down to the others',
  deck: 'DECK',
  deckLabel: (size: number): string => `DECK of ${size}`,
  snoop: 'SNOOP',
  files: 'FILES',
  ownFiles: 'Your FILES',
  hand: 'HAND',
  ownHand: 'Your hand',
  holding: (size: number): string => `hand ${size}`,
  empty: 'empty',
  unseen: (size: number): string => `${size} face down`,
  chooseLeft: (player: string): string => `Choose a card for ${player}, on your left`,
  chooseRight: (player: string): string => `Now one for ${player}, on your right`,
  toggles: { bottom: 'From the bottom', keep: 'File', drop: 'Return', allow: 'No shield' },
  threat: (player: string, attacker: Card, lost: Card[]): string =>
    `${player}’s ${name(attacker)} would take ${lost.length > 0 ? list(lost.map(name)) : 'nothing'} from you.`,
  shieldHint: 'Tap a filed 300 Hacker to block it.',
  tapHint: 'Tap any card or player to read more.',
  log: 'Log',
  booting: 'Dialling in…',
  turn: (turn: number, limit: number): string => `Turn ${turn} of at most ${limit}`,
  turnsLeft: (left: number): string => (left === 1 ? 'Last turn' : `${left} turns left`),
  call: 'HACK THE PLANET!',
  answer: 'Tap to shout back',
  shouted: 'Answered the call',
  lamer: 'lamer',
};

export const text = { ...game, board };
export type HackersText = typeof text;
export type BoardText = typeof board;
