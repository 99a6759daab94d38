// Limerick Contest: rule 1250.8 of Ackanomic. The poets do not vote, and the Poet Laureate is the judge's seat.
// The log always says who posted first, so a tied vote never comes down to the dice.
import * as v from 'valibot';
import type { Game, Prompt, Seat, Table } from '../../engine/game';
import { at, sum } from '../../engine/lists';
import { lengthOf } from '../../equipment/words';
import type { Limerick, Move, State, Verdict, View } from './shapes';

export const POETS = [0, 1];
export const LINES = 5;
/** In characters. */
export const LIMITS = { limerick: 500, praise: 280 };

export const isLaureate = ({ roles }: State, seat: Seat | null): boolean => roles[seat ?? -1] === 'judge';

export function writers({ phase, poems, out }: State): Seat[] {
  const writing = (seat: Seat): boolean => !out.includes(seat) && !poems.some(({ poet }) => poet === seat);
  return phase === 'writing' ? POETS.filter(writing) : [];
}

export function voters({ phase, roles, out }: State): Seat[] {
  const voting = (seat: Seat): boolean => !POETS.includes(seat) && !out.includes(seat);
  return phase === 'voting' ? [...roles.keys()].filter(voting) : [];
}

export function votesFor(state: State, seat: Seat): number {
  const ballots = state.ballots.filter(({ poet }) => poet === seat);
  return sum(ballots.map(({ voter }) => (isLaureate(state, voter) ? 2 : 1)));
}

function declare(state: State, verdict: Verdict, table: Table<Limerick>): void {
  state.phase = 'over';
  state.verdict = verdict;
  table.say({ type: 'verdict', verdict: { ...verdict } }, 'everyone');
}

function countVotes(state: State, table: Table<Limerick>): void {
  const [first, second] = [at(state.poems, 0).poet, at(state.poems, 1).poet];
  const lead = votesFor(state, first) - votesFor(state, second);
  declare(state, { winner: lead >= 0 ? first : second, by: lead === 0 ? 'firstPosted' : 'votes' }, table);
}

/** Goes on once nobody is left to write, or to vote. */
function proceed(state: State, table: Table<Limerick>): void {
  if (state.phase === 'writing' && writers(state).length === 0) {
    const [first, second] = state.poems;
    state.phase = first ? 'voting' : 'rolling';
    if (!first) table.stir();
    else if (!second) declare(state, { winner: first.poet, by: 'default' }, table);
  }
  if (state.phase === 'voting' && voters(state).length === 0) countVotes(state, table);
}

function objection(view: View, move: Move): Limerick['refusal'] | undefined {
  const seat = view.viewer ?? -1;
  if (move.type === 'post') {
    const { lines } = move;
    if (!writers(view).includes(seat)) return 'notWriting';
    if (lines.length !== LINES || lines.some((line) => !line.trim() || line.includes('\n')))
      return 'fiveLines';
    return lengthOf(lines.join('\n')) > LIMITS.limerick ? 'overlong' : undefined;
  }
  if (!voters(view).includes(seat)) return 'notVoting';
  if (move.type !== 'abstain' && !POETS.includes(move.poet)) return 'noSuchPoet';
  if (move.type !== 'praise') return undefined;
  if (!isLaureate(view, seat)) return 'laureateOnly';
  return lengthOf(move.text) > LIMITS.praise ? 'overlong' : undefined;
}

const poet = v.pipe(v.number(), v.integer(), v.minValue(0));

export const rules: Game<Limerick> = {
  version: 1,
  options: {},
  move: v.variant('type', [
    v.object({ type: v.literal('post'), lines: v.array(v.string()) }),
    v.object({ type: v.literal('vote'), poet }),
    v.object({ type: v.literal('praise'), poet, text: v.string() }),
    v.object({ type: v.literal('abstain') }),
  ]),

  setup: ({ roles }) => ({
    roles: [...roles],
    phase: 'writing',
    poems: [],
    out: [],
    ballots: [],
    verdict: null,
  }),

  prompts: (state) => [
    ...writers(state).map((seat): Prompt => ({ id: 'limerick', seat, race: true, clock: 'long' })),
    ...voters(state).map((seat): Prompt => ({ id: 'vote', seat, sealed: 'last', clock: 'long' })),
  ],

  view: (state, viewer) => ({ ...structuredClone(state), viewer }),

  choices(view) {
    if (!voters(view).includes(view.viewer ?? -1)) return [];
    return [...POETS.map((seat): Move => ({ type: 'vote', poet: seat })), { type: 'abstain' }];
  },

  check(view, move) {
    const code = objection(view, move);
    return code && { code };
  },

  apply(state, moves, table) {
    for (const { seat, move } of moves) {
      if (move.type === 'post') {
        state.poems.push({ poet: seat, lines: [...move.lines] });
        table.say({ type: 'posted', poem: { poet: seat, lines: [...move.lines] } }, 'everyone');
      } else if (move.type !== 'abstain') {
        state.ballots.push({ voter: seat, poet: move.poet, praise: move.type === 'praise' ? move.text : '' });
      }
    }
    if (state.phase === 'voting') countVotes(state, table);
    else proceed(state, table);
  },

  on(state, happening, table) {
    // Both are eligible, even one who has left.
    if (happening.type === 'stirred') declare(state, { winner: table.pick(POETS), by: 'dice' }, table);
    if (happening.type !== 'timeout' && happening.type !== 'leave') return;
    const { seat } = happening;
    // A voter whose time runs out has only abstained, and the count comes next.
    if (happening.type === 'timeout' && state.phase === 'voting') return;
    if (writers(state).includes(seat)) table.say({ type: 'defaulted', poet: seat }, 'everyone');
    if (!state.out.includes(seat)) state.out.push(seat);
    proceed(state, table);
  },

  scores: (state) => state.roles.map((_, seat) => votesFor(state, seat)),
  outcome: ({ verdict }) => (verdict ? { winners: [verdict.winner] } : undefined),
  // Where bots are the only voters, people still get to read the second limerick.
  linger: (events) => (events.some(({ type }) => type !== 'defaulted') ? 5000 : 0),
};
