// Acka Role Playing: rule 1250.24 of Ackanomic. It is a frame, and the game inside it is the Game Master's.
// Unlike the rule, a saved campaign never lapses, and only someone who sat down as a player can be named the winner.
import type { Game, Prompt, Seat, Table } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { emptyChronicle, extended } from '../../equipment/chronicle';
import { rollDice } from '../../equipment/dice';
import { drift, giveFloor, hasPeople, improvise } from './floor';
import { check } from './legal';
import { moveSchema, type Move } from './moves';
import type { Member, RolePlaying, State } from './shapes';
import { end, report, write } from './story';

type Stage = Table<RolePlaying>;

function newMember(player: boolean, assistant: boolean): Member {
  return {
    player,
    assistant,
    present: true,
    outside: null,
    voice: 'none',
    character: '',
    sheet: '',
    stays: 1,
    notes: 0,
  };
}

/** There is always one head referee, and a change is made public. One who steps down stays on as an assistant. */
function changeMaster(state: State, seat: Seat, table: Stage): void {
  const former = at(state.members, state.master);
  former.assistant = former.present && former.voice === 'person';
  at(state.members, seat).assistant = false;
  state.master = seat;
  state.heir = null;
  report(state, seat, 'master', table);
  giveFloor(state, seat, table);
}

/** People before bots, and among those an assistant before a player. */
function successor({ members }: State): Seat | undefined {
  const claim = (seat: Seat): number => {
    const { voice, assistant } = at(members, seat);
    return { person: 4, none: 2, bot: 0 }[voice] + Number(assistant);
  };
  return range(members.length)
    .filter((seat) => at(members, seat).present)
    .sort((first, second) => claim(second) - claim(first))[0];
}

function leave(state: State, seat: Seat, table: Stage): void {
  const member = at(state.members, seat);
  const { present } = member;
  Object.assign(member, { present: false, outside: null, assistant: false });
  if (!present) return;
  report(state, seat, 'left', table);
  if (state.heir === seat) state.heir = null;
  // No bot wakes a resting campaign, so one that its last person leaves has to be played out.
  const deserted = member.voice === 'person' && !hasPeople(state);
  if (deserted) state.idle = 0;
  const next = successor(state);
  if (next === undefined) end(state, null, table);
  else if (seat === state.master) changeMaster(state, next, table);
  else if (seat === state.floor || deserted) giveFloor(state, state.master, table);
}

/** A latecomer has a seat, but no part in the story until the Game Master lets them in. */
function knock(state: State, seat: Seat, table: Stage): void {
  const member = state.members[seat] ?? { ...newMember(true, false), stays: 0 };
  state.members[seat] = { ...member, present: false, outside: 'waiting' };
  report(state, seat, 'knocked', table);
}

/** Someone who returns finds their sheet as they left it, for the Game Master to change or not. */
function admit(state: State, seat: Seat, table: Stage): void {
  const member = at(state.members, seat);
  Object.assign(member, { present: true, outside: null, stays: member.stays + 1 });
  report(state, seat, member.stays > 1 ? 'returned' : 'joined', table);
}

function act(state: State, seat: Seat, move: Exclude<Move, { type: 'improvise' }>, table: Stage): void {
  switch (move.type) {
    case 'narrate':
    case 'say':
      write(state, seat, { type: move.type === 'say' ? 'speech' : 'narration', text: move.text }, table);
      break;
    case 'summary':
      state.summaries = extended(state.summaries, state.story.length);
      write(state, seat, { type: 'summary', text: move.text }, table);
      break;
    case 'whisper':
    case 'secret': {
      const type = move.type === 'secret' ? 'secretRoll' : 'whisper';
      at(state.members, seat).notes++;
      write(state, seat, { type, note: move.note.id, to: [...new Set(move.note.to)] }, table);
      break;
    }
    case 'roll':
      state.shaking = { seat, dice: { ...move.dice }, purpose: move.purpose };
      table.stir();
      break;
    case 'sheet':
      Object.assign(at(state.members, move.seat), { character: move.character, sheet: move.text });
      write(state, seat, { type: 'sheet', of: move.seat }, table);
      break;
    case 'call':
      giveFloor(state, move.seat, table);
      break;
    case 'appoint':
    case 'dismiss':
      at(state.members, move.seat).assistant = move.type === 'appoint';
      report(state, move.seat, move.type === 'appoint' ? 'appointed' : 'dismissed', table);
      break;
    case 'offer':
      state.heir = move.seat;
      giveFloor(state, move.seat, table);
      break;
    case 'decline':
      state.heir = null;
      giveFloor(state, state.master, table);
      break;
    case 'accept':
    case 'claim':
      changeMaster(state, seat, table);
      break;
    case 'door':
      state.doorOpen = move.open;
      break;
    case 'admit':
      admit(state, move.seat, table);
      break;
    case 'refuse':
      at(state.members, move.seat).outside = 'refused';
      report(state, move.seat, 'refused', table);
      break;
    case 'end':
      end(state, move.winner, table);
  }
}

export const rules: Game<RolePlaying> = {
  version: 2,
  options: {},
  move: moveSchema,

  setup({ roles }) {
    const master = roles.indexOf('judge');
    return {
      members: roles.map((role, seat) => newMember(role === 'player', seat > master)),
      master,
      heir: null,
      floor: master,
      doorOpen: false,
      story: emptyChronicle(),
      summaries: emptyChronicle(),
      over: false,
      winner: null,
      turn: 0,
      idle: 0,
      called: master,
      shaking: null,
    };
  },

  prompts({ members, floor, turn }) {
    // These keep their ids, so that nothing is refused because someone else wrote first.
    const pens = members.flatMap(({ present, stays }, seat): Prompt[] =>
      present ? [{ id: `write-${stays}`, seat, optional: true }] : [],
    );
    if (floor === null) return pens;
    return [{ id: `floor-${turn}`, seat: floor, clock: 'long', accepts: ['call', 'improvise'] }, ...pens];
  },

  view({ members, master, heir, floor, doorOpen, story, summaries, over, winner }, viewer) {
    const cast = members.map((member) => ({ ...member }));
    return { viewer, members: cast, master, heir, floor, doorOpen, story, summaries, over, winner };
  },

  choices: () => [],
  check,

  apply(state, moves, table) {
    const { seat, move } = at(moves, 0);
    if (move.type === 'improvise') {
      improvise(state, seat, move.line, table);
      return;
    }
    at(state.members, seat).voice = 'person';
    state.idle = 0;
    act(state, seat, move, table);
    // Whoever wakes a resting campaign is the one who is known to be there.
    if (state.floor === null && !state.over) giveFloor(state, seat, table);
  },

  on(state, happening, table) {
    if (happening.type === 'timeout') drift(state, state.master, table);
    if (happening.type === 'leave') leave(state, happening.seat, table);
    if (happening.type === 'join') knock(state, happening.seat, table);
    if (happening.type === 'stirred' && state.shaking) {
      const { seat, dice, purpose } = state.shaking;
      state.shaking = null;
      write(state, seat, { type: 'roll', dice, purpose, rolls: [...rollDice(dice, table)] }, table);
    }
  },

  admits: ({ doorOpen }) => doorOpen,
  barsAutoplay: () => true,
  scores: ({ members }) => members.map(() => 0),
  outcome: ({ over, winner }) => (over ? { winners: winner === null ? [] : [winner] } : undefined),
  linger: (events) => (events.some(({ type }) => type === 'entry') ? 1500 : 0),
};
