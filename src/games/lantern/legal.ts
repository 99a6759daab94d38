import type { Refusal, Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { lengthOf, tidyPassage } from '../../equipment/words';
import { cardsIn, findCard } from './cards';
import { CARD_LENGTH, HAND_SIZE, MOST_CARDS, PASSAGE_LENGTH, sizeOf } from './limits';
import { findPlay } from './plays';
import { type Lantern, type Move, type Phase, type Reason, REASONS, type View } from './shapes';

type Code = Lantern['refusal'];
type Verdict = Refusal<Code> | undefined;
type Kind = Move['type'];

/** The moves that answer each phase's question. */
export const ANSWERS: Record<Phase, Kind[]> = {
  opening: ['begin'],
  short: ['add', 'end'],
  verdict: ['verify', 'deny'],
  interruption: ['allow', 'overrule', 'late'],
  sleeper: ['evict', 'spare'],
  lastOrders: ['stand', 'interrupt'],
  suspended: ['end'],
  turn: ['tell', 'pass'],
  ending: ['finish'],
  over: [],
};
export const BARKEEP_ASIDES: Kind[] = ['add', 'replace', 'place', 'asleep', 'time', 'end'];
export const BARD_ASIDES: Kind[] = ['interrupt', 'return'];
const BARD_MOVES: Kind[] = [...BARD_ASIDES, 'tell', 'pass', 'stand', 'finish'];

/** Whom play is waiting for. */
export function askedSeats(view: Pick<View, 'phase' | 'turn' | 'winner' | 'barkeep' | 'undecided'>): Seat[] {
  if (view.phase === 'over') return [];
  if (view.phase === 'lastOrders') return view.undecided;
  const seat = view.phase === 'turn' ? view.turn : view.phase === 'ending' ? view.winner : view.barkeep;
  return seat === null ? [] : [seat];
}

export const isAsked = (view: View): boolean => view.seat !== null && askedSeats(view).includes(view.seat);

export const hasFreeBench = ({ order, benches, winner }: View): boolean =>
  winner === null && order.length < benches;

/** The grounds on which the pending play could be denied. A closing passage needs no card and ties nothing off. */
export function reasonsFor({ aside, people, looseEnds }: View): Reason[] {
  if (!aside) return [];
  const played = aside.card !== null;
  const holding = at(people, aside.seat).cards > 0;
  const applies: Partial<Record<Reason, boolean>> = {
    missing: played,
    cardless: !played && holding,
    idle: !played && (holding || looseEnds.length > 0),
  };
  return REASONS.filter((reason) => applies[reason] ?? true);
}

const unless = (allowed: boolean, code: Code): Verdict => (allowed ? undefined : { code });

function checkProse(view: View, typed: string): Verdict {
  const text = tidyPassage(typed);
  return (
    unless(lengthOf(text) <= PASSAGE_LENGTH, 'tooLong') ??
    unless(!text || sizeOf(text) <= view.room, 'taleFull')
  );
}

function checkHeld({ hand }: View, card: string | null): Verdict {
  return unless(card === null || findCard(hand, card) !== undefined, 'notHeld');
}

const isCardName = (name: string): boolean => cardsIn(name)[0] === name && lengthOf(name) <= CARD_LENGTH;

function checkCards(cards: string[], kept: number): Verdict {
  return (
    unless(cards.length > 0 && cards.every(isCardName), 'badCard') ??
    unless(kept + cards.length <= MOST_CARDS, 'tooManyCards')
  );
}

/** Naming a card that is not held is no illegal move: the rulebook gives it a penalty. */
function checkInterruption(view: View, seat: Seat, number: number | null, card: string): Verdict {
  const play = findPlay(view, number);
  return (
    unless(view.order.includes(seat), 'bardsOnly') ??
    unless(view.order.length > 1 && view.winner === null, 'notNow') ??
    unless(play !== undefined, 'noSuchPlay') ??
    unless(play?.seat !== seat, 'ownPlay') ??
    unless(
      view.interruptions.every((made) => made.seat !== seat),
      'oneAtATime',
    ) ??
    unless(isCardName(card), 'badCard')
  );
}

function checkDetails(view: View, seat: Seat, move: Move): Verdict {
  const { phase, order, people } = view;
  switch (move.type) {
    case 'begin':
      return (
        unless(order.includes(move.seat), 'notABard') ??
        unless(order.length > 1, 'needsBards') ??
        unless(view.deck >= HAND_SIZE * order.length, 'deckShort')
      );
    case 'tell':
      return (
        checkHeld(view, move.card) ??
        unless(tidyPassage(move.text) !== '', 'blank') ??
        checkProse(view, move.text)
      );
    case 'pass':
      return checkHeld(view, move.card);
    case 'finish':
      return checkProse(view, move.text);
    case 'verify':
      return (
        unless(!move.loose || Boolean(view.aside?.card), 'noCardPlayed') ??
        unless(
          move.ties.every((name) => findCard(view.looseEnds, name)),
          'notLoose',
        )
      );
    case 'deny':
      return unless(reasonsFor(view).includes(move.reason), 'wrongReason');
    case 'interrupt':
      return checkInterruption(view, seat, move.play, move.card);
    case 'late':
      return unless(view.interruptions[0]?.play !== findPlay(view, null)?.number, 'stillFresh');
    case 'add':
      return checkCards(move.cards, view.elements);
    case 'replace':
      return unless(phase === 'opening', 'notNow') ?? checkCards(move.cards, 0);
    case 'place':
      return (
        unless(
          order.includes(move.seat) && order.includes(move.after) && move.seat !== move.after,
          'notABard',
        ) ?? unless(phase === 'opening' || at(people, move.seat).newcomer, 'settledIn')
      );
    case 'asleep':
      return (
        unless(phase === 'turn', 'notNow') ?? unless(people[view.turn ?? seat]?.away === true, 'notAway')
      );
    case 'time':
      return unless(phase === 'lastOrders', 'notNow');
    case 'return':
      return unless(at(people, seat).status === 'under', 'notNow') ?? unless(hasFreeBench(view), 'noBench');
    default:
      return undefined;
  }
}

export function check(view: View, move: Move): Verdict {
  const { seat, phase } = view;
  if (seat === null || phase === 'over') return { code: 'notNow' };
  const keepsBar = seat === view.barkeep;
  if (BARD_MOVES.includes(move.type) === keepsBar) return { code: keepsBar ? 'bardsOnly' : 'barkeepOnly' };
  const answers = isAsked(view) && ANSWERS[phase].includes(move.type);
  const unasked = (keepsBar ? BARKEEP_ASIDES : BARD_ASIDES).includes(move.type);
  return unless(answers || unasked, 'notNow') ?? checkDetails(view, seat, move);
}

export function choices(view: View): Move[] {
  if (!isAsked(view)) return [];
  const lists: Partial<Record<Phase, Move[]>> = {
    opening: view.order.map((seat) => ({ type: 'begin', seat })),
    interruption: [{ type: 'allow' }, { type: 'overrule' }, { type: 'late' }],
    sleeper: [{ type: 'evict' }, { type: 'spare' }],
    suspended: [{ type: 'end' }],
  };
  return (lists[view.phase] ?? []).filter((move) => !check(view, move));
}
