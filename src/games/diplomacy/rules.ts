// Diplomacy, by Allan B. Calhamer, as rule 1250.14 of Ackanomic sets it up.
// Deviations: orders are resolved by the preferences of the DATC 2.4 in place of the 1976 rules, a player can't
// send an invalid order, and a game with no end year stops in 2000.
import * as v from 'valibot';
import type { Game, Prompt, Refusal, Seat, Table } from '../../engine/game';
import { range } from '../../engine/lists';
import { toEach } from '../../engine/rewards';
import { emptyChronicle, extended } from '../../equipment/chronicle';
import { frozen } from '../../equipment/frozen';
import { adjudicate } from './adjudicate';
import { clockFor, options, paceOf } from './announcement';
import {
  assign,
  assignByLot,
  assignByPreference,
  freePowers,
  isAssigning,
  powerForLatecomer,
} from './assignment';
import { owesOrders, vetOrders } from './legal';
import { orderSchema, type Order, type OrdersByPower } from './orders';
import { openingPosition, phaseCode } from './position';
import { CENTRES, POWERS, type Power } from './provinces';
import type { Diplomacy, Ending, Move, State, View } from './shapes';
import { centresHeld, claimRefusal, endingAfter, seatsThatMayClaim, sharedWin } from './victory';

const TIME_TO_SEE_MOVES = 2000;

const power = v.picklist(POWERS);
const powers = v.pipe(v.array(power), v.maxLength(POWERS.length));

function askedOf(state: State, seat: Seat): View['asked'] {
  if (state.ending) return null;
  if (!isAssigning(state)) {
    const own = state.powers[seat];
    return own && owesOrders(state.position, own) ? 'orders' : null;
  }
  if (state.options.powers === 'preference') return 'prefer';
  return seat === state.powers.indexOf(null) ? 'choose' : null;
}

function questionFor(state: State, seat: Seat): Prompt[] {
  const { phase } = state.position;
  const asked = askedOf(state, seat);
  if (!asked) return [];
  const prompt = { seat, clock: clockFor(state.options, phase.kind), accepts: [asked] };
  if (asked === 'choose') return [{ ...prompt, id: asked }];
  return [{ ...prompt, id: asked === 'orders' ? phaseCode(phase) : asked, sealed: 'last' }];
}

function finish(state: State, ending: Ending | null, table: Table<Diplomacy>): void {
  state.ending = frozen(ending);
  if (ending) table.say({ type: 'ended', ending }, 'everyone');
}

function playPhase(state: State, orders: OrdersByPower, table: Table<Diplomacy>): void {
  const before = state.position;
  const { phase } = before;
  const { position, results } = adjudicate(before, orders);
  state.position = frozen(position);
  state.history = extended(state.history, { before, results });
  const moved = results.filter(
    ({ order, succeeded }) => succeeded && (order.type === 'move' || order.type === 'retreat'),
  );
  const dislodged = results.filter(({ dislodgedBy }) => dislodgedBy);
  table.say({ type: 'played', phase, moved: moved.length, dislodged: dislodged.length }, 'everyone');

  if (phase.season !== 'fall' || position.phase.season === 'fall') return;
  const centres = POWERS.map((each) => ({ power: each, count: centresHeld(position, [each]) }));
  table.say({ type: 'counted', year: phase.year, centres }, 'everyone');
  state.claims = state.claims.map(() => []);
  finish(state, endingAfter(phase.year, state), table);
}

/** Plays a phase, and then those in which only powers in civil disorder have anything to do. */
function playOn(state: State, orders: OrdersByPower, table: Table<Diplomacy>): void {
  playPhase(state, orders, table);
  while (!state.ending && !state.powers.some((_, seat) => askedOf(state, seat))) playPhase(state, {}, table);
}

function claim(state: State, seat: Seat, named: Power[], table: Table<Diplomacy>): void {
  const group = POWERS.filter((each) => named.includes(each));
  state.claims[seat] = group;
  table.say({ type: 'claimed', seat, powers: [...group] }, 'everyone');
  finish(state, sharedWin(state, group), table);
}

function check(view: View, move: Move): Refusal<Diplomacy['refusal']> | undefined {
  const own = view.powers[view.viewer ?? -1];
  if ('powers' in move && new Set(move.powers).size < move.powers.length) return { code: 'repeatedPower' };
  if (move.type === 'claim')
    return own && !view.ending ? claimRefusal(view, own, move.powers) : { code: 'notNow' };
  if (move.type !== view.asked) return { code: 'notNow' };
  if (move.type === 'choose' && view.powers.includes(move.power))
    return { code: 'powerTaken', detail: move.power };
  const vetted = move.type === 'orders' && own ? vetOrders(view.position, own, move.orders) : undefined;
  return vetted && 'refusal' in vetted ? vetted.refusal : undefined;
}

export const rules: Game<Diplomacy> = {
  version: 1,
  options,
  move: v.variant('type', [
    v.object({
      type: v.literal('orders'),
      orders: v.pipe(v.array(orderSchema), v.maxLength(CENTRES.length)),
    }),
    v.object({ type: v.literal('choose'), power }),
    v.object({ type: v.literal('prefer'), powers }),
    v.object({ type: v.literal('claim'), powers }),
  ]),

  setup(table) {
    const seats = range(table.seats);
    const state: State = {
      options: frozen({ ...table.options }),
      powers: seats.map(() => null),
      position: frozen(openingPosition()),
      history: emptyChronicle(),
      claims: seats.map(() => []),
      ending: null,
    };
    if (table.options.powers === 'random') assignByLot(state, seats, table);
    return state;
  },

  prompts(state) {
    const questions = state.powers.flatMap((_, seat) => questionFor(state, seat));
    const { year, season } = state.position.phase;
    const id = `claim ${season === 'winter' ? year : year - 1}`;
    return [
      ...questions,
      ...seatsThatMayClaim(state).map((seat): Prompt => ({ id, seat, optional: true, accepts: ['claim'] })),
    ];
  },

  view: (state, viewer) => ({
    ...state,
    powers: [...state.powers],
    claims: state.claims.map((group) => [...group]),
    viewer,
    asked: viewer === null ? null : askedOf(state, viewer),
    mayClaim: viewer !== null && seatsThatMayClaim(state).includes(viewer),
  }),

  choices: (view) =>
    view.asked === 'choose' ? freePowers(view).map((free) => ({ type: 'choose', power: free })) : [],

  check,

  apply(state, moves, table) {
    const [first] = moves;
    if (first?.move.type === 'claim') claim(state, first.seat, first.move.powers, table);
    else if (first?.move.type === 'choose') assign(state, first.seat, first.move.power, table);
    else if (isAssigning(state)) assignByPreference(state, moves, table);
    else {
      const orders: Partial<Record<Power, Order[]>> = {};
      for (const { seat, move } of moves) {
        const own = state.powers[seat];
        const vetted = own && move.type === 'orders' && vetOrders(state.position, own, move.orders);
        // Vetted orders are made anew, so the history can keep and freeze them without touching the move.
        if (vetted && 'orders' in vetted) orders[own] = vetted.orders;
      }
      playOn(state, orders, table);
    }
  },

  on(state, happening, table) {
    if (happening.type === 'timeout') {
      table.say({ type: 'late', seat: happening.seat }, 'everyone');
      if (askedOf(state, happening.seat) === 'choose') assignByLot(state, [happening.seat], table);
    }
    if (happening.type === 'leave') {
      state.claims[happening.seat] = [];
      table.say({ type: 'resigned', seat: happening.seat }, 'everyone');
    }
    const free = happening.type === 'join' && powerForLatecomer(state);
    if (free) {
      state.claims.push([]);
      assign(state, happening.seat, free, table);
    }
  },

  admits: (view, former) => former === undefined && !isAssigning(view) && !!powerForLatecomer(view),
  awaitsReplacement({ powers: held, viewer, position }) {
    const own = held[viewer ?? -1];
    return !own || centresHeld(position, [own]) > 0;
  },
  pace: paceOf,
  fillsTable: ({ vacant }) => vacant === 'bots',
  talk: ({ press }) => (press === 'public' || press === 'none' ? press : 'full'),

  scores: ({ powers: held, position }) => held.map((own) => (own ? centresHeld(position, [own]) : 0)),
  outcome: ({ ending, powers: held }) =>
    ending
      ? { winners: held.flatMap((own, seat) => (own && ending.powers.includes(own) ? [seat] : [])) }
      : undefined,
  // The winners split 8 points, less whatever does not divide evenly.
  rewards: ({ powers: held }, { winners }) => ({
    points: toEach(winners, Math.floor(8 / winners.length), held.length),
    referee: 10,
  }),
  linger: (events) => (events.some(({ type }) => type === 'played') ? TIME_TO_SEE_MOVES : 0),
};
