import type { Seat } from '../../engine/game';
import type { Bot } from '../../engine/kit';
import { at, sum } from '../../engine/lists';
import { gainFrom, playsAgain, unseenCards, worthOf } from './appraisal';
import { automaticMove } from './automatic';
import { baudOf, lossTo, valueOf, without, type Card } from './cards';
import { choices, mayShout } from './legal';
import { searchMove } from './search';
import { lastTurn, leftOf, ownFiles, ownHand, rightOf } from './seats';
import type { Hackers, Move, View } from './shapes';

/** How much a card is worth having for a later turn. */
function promise(view: View, seat: Seat, card: Card): number {
  return Math.max(0, gainFrom(view, seat, card)) + valueOf(card) / 10;
}

const bestOf = (view: View, me: Seat, cards: Card[]): number =>
  playsAgain(view) ? Math.max(0, ...cards.map((card) => promise(view, me, card))) : 0;

/** A draw is worth the card that will be kept. Of three unknown cards, expect one from the top quarter. */
function drawMerit(view: View, me: Seat): number {
  const hand = ownHand(view);
  const outcomes = unseenCards(view)
    .map((card) => bestOf(view, me, [...hand, card]))
    .sort((first, second) => second - first);
  const likely = ownFiles(view).includes('garbage')
    ? outcomes.slice(0, Math.ceil(outcomes.length / 2))
    : outcomes;
  return sum(likely) / likely.length;
}

function passMerit(view: View, me: Seat, left: Card, right: Card | null): number {
  const help = (seat: Seat, card: Card | null, turnsAway: number): number => {
    if (!card || view.turn + turnsAway > lastTurn(view)) return 0;
    return promise(view, seat, card) / 2 + sum(lossTo(card, ownFiles(view)).map(valueOf)) / 2;
  };
  const kept = ownHand(view).filter((card) => card !== left && card !== right);
  return (
    bestOf(view, me, kept) -
    help(leftOf(view, me), left, 1) -
    help(rightOf(view, me), right, view.hands.length - 1)
  );
}

function merit(view: View, me: Seat, move: Move): number {
  const [hand, files] = [ownHand(view), ownFiles(view)];
  switch (move.type) {
    case 'file': {
      if (view.step === 'payload')
        return worthOf([...(baudOf(move.card) === 1200 ? without(files, 'gibson') : files), move.card], view);
      // Media Icons lets the best of the other cards be filed as well.
      const follows =
        move.card === 'media' ? without(hand, 'media').map((card) => gainFrom(view, me, card)) : [];
      return gainFrom(view, me, move.card) + Math.max(0, ...follows);
    }
    case 'return':
      if (view.step === 'discard') return -promise(view, me, move.card);
      return worthOf(without(files, move.card), view);
    case 'remove':
      return (
        bestOf(view, me, without(hand, move.card)) +
        sum(lossTo(move.card, files).map(valueOf)) +
        valueOf(move.card) / 10
      );
    case 'shield':
      return worthOf(without(files, move.card), view);
    case 'allow': {
      const lost = view.attacker ? lossTo(view.attacker, files) : [];
      const swapped: Card[] = view.attacker === 'scapegoat' && lost.length > 0 ? ['scapegoat'] : [];
      return worthOf([...without(files, ...lost), ...swapped], view);
    }
    case 'draw':
      return drawMerit(view, me);
    case 'snoop':
      return bestOf(view, me, view.snoop ? [...hand, view.snoop] : hand);
    case 'pass':
      return passMerit(view, me, move.left, move.right);
    default:
      return 0;
  }
}

export const bot: Bot<Hackers> = (view, level, random, _notes, effort) => {
  const me = view.seat;
  if (me === null) throw new Error('A bot needs a seat');
  if (mayShout(view)) return { type: 'shout' };
  if (level === 'random') return random.pick(choices(view));
  if (level === 'easy') return automaticMove(view);
  const moves = choices(view)
    .map((move) => ({ move, worth: merit(view, me, move) }))
    .sort((first, second) => second.worth - first.worth)
    .map(({ move }) => move);
  // The Hackers who may be benched are all alike.
  const searches = level === 'hard' && moves.length > 1 && view.step !== 'bench';
  return searches ? searchMove(view, me, moves, random, effort) : at(moves, 0);
};
