import type { Refusal, Seat } from '../../engine/game';
import type { Draft } from '../../engine/log/entries';
import type { Ledger } from '../../engine/log/ledger';
import type { Play } from '../../engine/play';
import type { TableSession } from '../state';
import type { Situation } from './duties';

export type SeatGift = Parameters<TableSession['giveSeat']>[2];

/** A sealed round has closed and not yet ended, so it is too late to come into it. */
const isOpening = ({ rounds }: Ledger): boolean => [...rounds.values()].some(({ closed }) => closed);

/** Gives a seat back to a player who has returned. */
export function seatRecordDue({ copy: { ledger }, presenceOf }: Situation): Draft | undefined {
  const isHere = (device = ''): boolean => presenceOf(device) === 'here';
  // A substitute who has sealed a move is let open it first.
  const opening = isOpening(ledger);
  for (const [seat, { control, device, owner }] of ledger.roster.sitters.entries()) {
    if (owner && isHere(owner.device) && !(opening && isHere(device))) return { type: 'return', seat };
    if (control === 'covered' && isHere(device)) return { type: 'cover', seat, covered: false };
  }
  return undefined;
}

/** Tells the game of a latecomer whom it admits, or of an absence that it minds. */
export function seatStepDue({ copy, kit, play, lobby, presenceOf }: Situation): Draft | undefined {
  const { roster } = copy.ledger;
  for (const { id: person, name, device, willing } of kit.rules.admits && !isOpening(copy.ledger)
    ? lobby.people
    : []) {
    const card = willing && lobby.cards.find(({ key }) => key === device);
    const seat = card && presenceOf(card.key) === 'here' ? roster.seatForJoiner(person, card.key) : undefined;
    if (card && seat !== undefined && play.admits(seat, kit.about.maxSeats)) {
      return { type: 'join', seat, name, person, card };
    }
  }
  for (const [seat, { device, control }] of kit.rules.mindsAbsence ? roster.sitters.entries() : []) {
    const presence = control === 'player' && device ? presenceOf(device) : 'here';
    const away = presence === 'away';
    if (presence !== 'reconnecting' && away !== play.away.has(seat)) return { type: 'absence', seat, away };
  }
  return undefined;
}

/** Some games go on with a bot in a seat that was left, and others drop the seat. */
function isStillAsked({ lines, movedAt }: Ledger, play: Play, seat: Seat): boolean {
  const { prompts, game } = play;
  if (game.awaitsReplacement) return game.awaitsReplacement(play.view(seat));
  const lastMove = lines[movedAt.get(seat) ?? 0];
  return lastMove?.roster.sitters[seat]?.control === 'left' || prompts.some((prompt) => prompt.seat === seat);
}

/** The entry by which the host gives a seat to a watcher, or why it may not. */
export function seatGiven(
  { copy, play, lobby, presenceOf }: Situation,
  seat: Seat,
  person: string,
  gift: SeatGift,
): Draft | Refusal {
  const { roster } = copy.ledger;
  const sitter = roster.sitters[seat];
  const taker = lobby.people.find(({ id, seated }) => id === person && !seated);
  const card = lobby.cards.find(({ key }) => key === taker?.device);
  if (!sitter || !taker || !card) return { code: 'noSuchPerson' };
  const principal = sitter.owner ?? sitter;
  const vacant = !principal.device || sitter.control === 'left';
  if (copy.ledger.stakes.duel && (vacant || gift !== 'newDevice')) return { code: 'duel' };
  if (sitter.control === 'left' && !isStillAsked(copy.ledger, play, seat)) return { code: 'seatClosed' };
  const holder = gift === 'newDevice' ? principal : sitter;
  if (!vacant && presenceOf(holder.device ?? '') === 'here')
    return { code: 'playerIsHere', detail: holder.name };
  if (gift === 'newDevice' && !vacant) {
    return { type: 'sit', seat, name: principal.name, person: principal.person, card, lasting: true };
  }
  if (roster.formerSeat(person, card.key) !== undefined) return { code: 'hasPlayed', detail: taker.name };
  if (!taker.willing) return { code: 'notWilling', detail: taker.name };
  return { type: 'sit', seat, name: taker.name, person, card, lasting: vacant || gift === 'replacement' };
}
