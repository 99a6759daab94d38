import type { Refusal, Seat, Viewer } from '../../engine/game';
import { problemWith, type Dice } from '../../equipment/dice';
import { lengthOf } from '../../equipment/words';
import { LIMITS, STORY_DICE, type Move } from './moves';
import type { Campaign, RolePlaying, View } from './shapes';

type Code = RolePlaying['refusal'];

export function isReferee({ master, members }: Campaign, seat: Viewer): boolean {
  return seat === master || !!members[seat ?? -1]?.assistant;
}

/** Each seat numbers its own notes, so two written at the same moment never clash. */
export function nextNote({ members, viewer }: View): string {
  return [viewer, (members[viewer ?? -1]?.notes ?? 0) + 1].join('.');
}

export function storyDiceProblem(dice: Dice): Code | undefined {
  const heap = dice.rolls > STORY_DICE.rolls || dice.count * dice.rolls > STORY_DICE.dice;
  return problemWith(dice) ?? (heap ? 'tooManyDice' : undefined);
}

const unless = (fine: boolean, code: Code): Code | undefined => (fine ? undefined : code);
const fits = (text: string, limit: number): Code | undefined => unless(lengthOf(text) <= limit, 'overlong');
const written = (text: string): Code | undefined =>
  unless(text.trim() !== '', 'blank') ?? fits(text, LIMITS.passage);

function objection(view: View, me: Seat, move: Move): Code | undefined {
  const { members, master, floor, heir } = view;
  const there = (seat: Seat): Code | undefined => unless(!!members[seat]?.present, 'nobodyThere');
  const another = (seat: Seat): Code | undefined => there(seat) ?? unless(seat !== me, 'notYourself');
  const asMaster = unless(me === master, 'masterOnly');
  const asReferee = unless(isReferee(view, me), 'refereesOnly');

  switch (move.type) {
    case 'say':
      return written(move.text);
    case 'narrate':
    case 'summary':
      return asReferee ?? written(move.text);
    case 'whisper':
    case 'secret': {
      const { id, to, text } = move.note;
      return (
        unless(id === nextNote(view), 'staleNote') ??
        unless(to.length > 0 || move.type === 'secret', 'needsListener') ??
        to.map(another).find(Boolean) ??
        (text === null ? undefined : written(text))
      );
    }
    case 'roll':
      return storyDiceProblem(move.dice) ?? fits(move.purpose, LIMITS.purpose);
    case 'sheet':
      return (
        unless(move.seat === me || isReferee(view, me), 'notYourSheet') ??
        unless(move.seat < members.length, 'nobodyThere') ??
        fits(move.character, LIMITS.character) ??
        fits(move.text, LIMITS.sheet)
      );
    case 'call':
      return (
        unless(floor === me || floor === null || isReferee(view, me), 'notYourFloor') ??
        there(move.seat) ??
        unless(move.seat !== floor, 'noChange')
      );
    case 'improvise':
      return unless(floor === me, 'notYourFloor');
    case 'appoint':
    case 'dismiss':
      return (
        asMaster ??
        another(move.seat) ??
        unless(isReferee(view, move.seat) === (move.type === 'dismiss'), 'noChange')
      );
    case 'offer':
      return asMaster ?? another(move.seat);
    case 'accept':
      return unless(heir === me, 'notOffered');
    case 'decline':
      return unless(heir === me || (heir !== null && me === master), 'notOffered');
    case 'claim':
      return unless(members[master]?.voice === 'bot', 'masterIsPerson') ?? another(master);
    case 'door':
      return asMaster ?? unless(move.open !== view.doorOpen, 'noChange');
    case 'admit':
      return asMaster ?? unless(!!members[move.seat]?.outside, 'notAtDoor');
    case 'refuse':
      return asMaster ?? unless(members[move.seat]?.outside === 'waiting', 'notAtDoor');
    case 'end':
      if (move.winner === null) return asMaster;
      return asMaster ?? another(move.winner) ?? unless(!!members[move.winner]?.player, 'cannotWin');
  }
}

export function check(view: View, move: Move): Refusal<Code> | undefined {
  const { viewer, members } = view;
  const code = viewer !== null && members[viewer]?.present ? objection(view, viewer, move) : 'notAtTable';
  return code && { code };
}
