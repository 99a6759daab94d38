import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import { rankOf, type Card, type Pattern, type Suit } from '../../../../equipment/cards';
import { list } from '../../../../equipment/text/en/grammar';
import { text as widgets } from '../../../../widgets/text/en/cards';
import { TOP_BOT_LEVEL } from '../../options';
import type { Deed, MauMau, MauMauEvent, Move, Power, View } from '../../shapes';
import { asking, rankChoices, replying } from '../phrasing';
import { rules } from './rules';

const the = (card: Card, pattern: Pattern): string => `the ${widgets.patterns[pattern].cardInSentence(card)}`;
const suitName = (suit: Suit, pattern: Pattern): string => widgets.patterns[pattern].suits[suit];
const cards = (count: number): string => (count === 1 ? 'a card' : `${count} cards`);

function aCardLike(card: Card, pattern: Pattern): string {
  const rank = widgets.patterns[pattern].ranks[rankOf(card)];
  return `${/^[aeou]/i.test(rank) ? 'an' : 'a'} ${rank}`;
}

const ask = asking({
  wish: 'Wish for a suit',
  drawn: { fits: 'Play the card you drew, or pass', misfits: 'That card doesn’t fit: pass' },
  punished: { fits: 'Play a card, or pass', misfits: 'Nothing fits: pass' },
  draw: 'Nothing fits: draw a card',
  answerPenalty: (top, penalty, pattern) => `Play ${aCardLike(top, pattern)}, or draw ${penalty}`,
  takePenalty: (penalty) => `Draw ${cards(penalty)}`,
  followWish: (suit, pattern) => `Play ${suitName(suit, pattern)}`,
  onlyWild: (wild, pattern) => `Only ${aCardLike(wild, pattern)} fits: play it`,
  match: (suit, top, pattern) => `Play ${suitName(suit, pattern)} or ${aCardLike(top, pattern)}`,
});

function describe(deed: Deed, name: string, pattern: Pattern): string {
  switch (deed.type) {
    case 'played':
      return `${name} plays ${the(deed.card, pattern)}.`;
    case 'drew':
      return deed.count === 0 ? `${name} finds nothing left to draw.` : `${name} draws ${cards(deed.count)}.`;
    case 'wished':
      return `${name} wishes for ${suitName(deed.suit, pattern)}.`;
    case 'passed':
      return `${name} passes.`;
    case 'skipped':
      return `${name} misses a turn.`;
    case 'reversed':
      return `${name} turns play round.`;
    case 'joined':
      return `${name} joins the game.`;
  }
}

function announce(event: MauMauEvent, nameOf: (seat: Seat) => string): string {
  switch (event.type) {
    case 'deed':
      return describe(event.deed, nameOf(event.deed.seat), event.pattern);
    case 'dealt':
      return `The cards are dealt, and ${the(event.top, event.pattern)} is turned up.`;
    case 'received':
      return `You get ${list(event.cards.map((card) => the(card, event.pattern)))}.`;
    case 'lastCard':
      return `Mau! ${nameOf(event.seat)} has one card left.`;
    case 'won':
      return `Mau-Mau! ${nameOf(event.seat)} is out.`;
    case 'refilled':
      return 'The discards are shuffled into a new stock.';
    case 'packAdded':
      return 'Another pack goes under the stock.';
  }
}

function command(move: Move, { house: { pattern }, penalty }: View): string {
  if (move.type === 'play') return `Play ${the(move.card, pattern)}`;
  if (move.type === 'wish') return `Wish for ${suitName(move.suit, pattern)}`;
  return move.type === 'draw' ? `Draw ${cards(Math.max(penalty, 1))}` : 'Pass';
}

const reply = replying({
  alwaysOn: 'Mau-Mau is always on at this table. To stop a game, type !maumau killgame.',
  noGame: 'No game is being played.',
  tipsOff: 'Tips are off. The host can allow them with !maumau +tipps.',
  noTip: 'There is no tip until it is your turn.',
  tip: (move, view) => `Tip: ${command(move, view)}.`,
  held: (hand, pattern) => `You hold ${list(hand.map((card) => the(card, pattern)))}.`,
  onTop: (top, wish, pattern) =>
    `On top is ${the(top, pattern)}${wish ? `, and the wish is for ${suitName(wish, pattern)}` : ''}.`,
});

const rankValues = rankChoices('None');

const game: GameText<MauMau> = {
  ask,
  announce,
  reply,
  advise: (move, view) => `${command(move, view)}.`,
  refusals: {
    notACard: () => 'Name one card, such as 9D or karo 9.',
    notASuit: () => 'Name one suit, such as H or herz.',
    notHeld: () => 'You don’t hold that card.',
    noMatchingCard: () => 'That card has neither the suit nor the rank of the top one.',
    followWish: () => 'You must play the suit that was wished for.',
    wildOnWild: () => 'One wishing card can’t go on another.',
    answerPenalty: (count) => `Play a card of the same rank, or draw ${count || 'the penalty'}.`,
    onlyDrawn: () => 'Only the card that you drew can be played now.',
    mustPlay: () => 'You hold a card that fits, so you must play.',
    drawnAlready: () => 'You have drawn already. Play or pass.',
    drawFirst: () => 'You must draw before you can pass.',
    wishFirst: () => 'Wish for a suit first.',
    noWish: () => 'You can wish only after playing a wishing card.',
    badSetting: () => 'That isn’t a setting of Mau-Mau. Type /help to see them.',
    badPowers: () => 'Give four different ranks that are in the pack, with x for none, such as 789b or a0xk.',
    noLateJoin: () => 'This table takes no latecomers. You can sit down for the next game.',
  },
  options: {
    pack: { label: 'Pack', values: { auto: 'Automatic', skat: 'Skat (32)', poker: 'Poker (52)' } },
    pattern: { label: 'Suits of the Skat pack', values: { french: 'French', german: 'German' } },
    cards: { label: 'Cards for each player' },
    botLevel: { label: `Bot skill, from 0 to ${TOP_BOT_LEVEL}` },
    lateJoin: { label: 'Latecomers may join' },
    tips: { label: 'Hints (tips)' },
    autoplay: { label: 'Allow autoplay' },
    ln7: { label: 'Play on after drawing a penalty' },
    startDelay: { label: 'Minutes of countdown' },
    drawTwo: { label: 'Rank that makes you draw two', values: rankValues },
    skip: { label: 'Rank that skips', values: rankValues },
    reverse: { label: 'Rank that reverses', values: rankValues },
    wish: { label: 'Rank that wishes', values: rankValues },
  },
  commands: [
    { example: '/play 9D', meaning: 'Play this card. Also: spielen karo 9, s karo 9 or karo 9' },
    { example: '/draw', meaning: 'Draw a card, or the penalty. Also: ziehen or z' },
    { example: '/wish H', meaning: 'Wish for a suit. Also: wunsch herz, w herz or herz' },
    { example: '/pass', meaning: 'End your turn after drawing. Also: weiter or w' },
    { example: '/cards', meaning: 'List your cards and the top one. Also: karten or k' },
    { example: '/tip', meaning: 'Ask what to do, if tips are on. Also: tipp or t' },
    { example: '/ja', meaning: 'Take a seat. Before a game, also: ja' },
    { example: '!maumau', meaning: 'Start the countdown (host only), or join a game late' },
    { example: '!maumau +auto', meaning: 'Let a bot play for you, until -auto' },
    {
      example: '!maumau blatt skat',
      meaning: 'Choose the pack: auto, skat or poker (host only, as are the rest)',
    },
    {
      example: '!maumau karten 7 ki 2 zeit 1',
      meaning: 'Set the cards dealt, the bot level and the countdown',
    },
    {
      example: '!maumau *sonderkarten a0xk',
      meaning: 'Ranks that draw two, skip, reverse and wish: 0 is ten, b jack, d queen and x none',
    },
    { example: '!maumau -sonderkarten', meaning: 'No special cards. With + they are the usual ones' },
    {
      example: '!maumau +tipps',
      meaning: 'Switch on, or with - off. Also: autoplay, ln7 and beitreten (latecomers)',
    },
    { example: '!maumau +bot', meaning: 'Add a bot, or with - remove one' },
    { example: '!maumau killgame', meaning: 'Stop the game with no result' },
  ],
  holdings: { hand: { label: 'Hand' } },
  leaving: 'A bot will take over your cards, and the game will go on.',
  rules,
};

const powers: Record<Power, string> = { drawTwo: 'Draw 2', skip: 'Skip', reverse: 'Reverse', wish: 'Wish' };

const board = {
  describe,
  command,
  powers,
  seats: 'Players, in seat order',
  specials: 'Special cards',
  stock: (count: number): string => `The stock, with ${count === 0 ? 'no cards' : cards(count)}`,
  pile: 'The top card',
  direction: (direction: number): string =>
    direction > 0 ? 'Play goes to the left' : 'Play goes to the right',
  penalty: (count: number): string => `+${count}`,
  owed: (count: number): string => `A penalty of ${count} cards`,
  wished: 'Wished for',
  suits: 'Suits to wish for',
  chooseCard: 'Choose a card',
  chooseSuit: 'Choose a suit',
  holding: (count: number): string => (count === 1 ? 'Mau! One card left' : `You hold ${count} cards`),
  lastCard: 'Mau!',
  out: 'Mau-Mau!',
  next: 'Next',
  lookBack: 'Moves',
  recent: 'The last moves',
  opening: 'The first card is turned up.',
};

export const text = { ...game, board };
export type MauMauText = typeof text;
export type BoardWords = typeof board;
