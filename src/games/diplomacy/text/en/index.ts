import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import { counted, list } from '../../../../equipment/text/en/grammar';
import { CENTRES_TO_WIN } from '../../position';
import type { Power } from '../../provinces';
import type { Diplomacy, Ending, Event, Move, View } from '../../shapes';
import { clockLabels, requestOf, YEAR_LABELS } from '../../wording';
import { board } from './board';
import { phaseName, placeName, powers } from './names';
import { refusals } from './refusals';
import { rules } from './rules';

const named = (group: Power[]): string => list(group.map((power) => powers[power]));

const clocks = clockLabels('No clock', {
  m: (count) => counted(count, 'minute'),
  h: (count) => counted(count, 'hour'),
  d: (count) => counted(count, 'day'),
});

function ask(view: View): string {
  const { request, units } = requestOf(view);
  return {
    choose: 'Choose your power',
    prefer: 'Rank the powers',
    nothing: 'You have no orders to give',
    movement: `Give your orders for ${phaseName(view.position.phase)}`,
    retreat: 'Retreat or disband',
    build: `Build up to ${counted(units, 'unit')}`,
    removal: `Disband ${counted(units, 'unit')}`,
  }[request];
}

const endings: Record<Ending['how'], (group: string) => string> = {
  solo: (power) => `${power} holds ${CENTRES_TO_WIN} centres, and wins alone.`,
  shared: (group) => `${group} share the win.`,
  year: (group) => `The last year is over. Most centres: ${group}.`,
};

function announce(event: Event, nameOf: (seat: Seat) => string): string {
  switch (event.type) {
    case 'assigned':
      return `${nameOf(event.seat)} plays ${powers[event.power]}.`;
    case 'played':
      return event.phase.kind === 'movement'
        ? `${phaseName(event.phase)}: ${counted(event.moved, 'unit')} moved, ${event.dislodged} dislodged.`
        : `${phaseName(event.phase)}: done.`;
    case 'counted':
      return `Centres after ${event.year}: ${event.centres.map((held) => `${powers[held.power]} ${held.count}`).join(', ')}.`;
    case 'claimed':
      return event.powers.length > 0
        ? `${nameOf(event.seat)} claims a shared win for ${named(event.powers)}.`
        : `${nameOf(event.seat)} withdraws their claim.`;
    case 'late':
      return `${nameOf(event.seat)} ran out of time.`;
    case 'resigned':
      return `${nameOf(event.seat)} has resigned.`;
    case 'ended':
      return endings[event.ending.how](named(event.ending.powers));
  }
}

function advise(move: Move): string | undefined {
  if (move.type === 'choose') return `Take ${powers[move.power]}.`;
  if (move.type !== 'orders') return undefined;
  return move.orders.map(board.order).join('\n') || 'Give no orders.';
}

export const text = {
  ask,
  announce,
  advise,
  refusals,
  title({ powers: held }, seat): string | undefined {
    const power = held[seat];
    return power ? powers[power] : undefined;
  },
  options: {
    powers: { label: 'Powers', values: { random: 'By lot', chosen: 'Chosen', preference: 'By preference' } },
    vacant: { label: 'Powers without a player', values: { bots: 'Bots', disorder: 'Civil disorder' } },
    press: {
      label: 'Press (talk between powers)',
      values: { full: 'Full', public: 'Public only', none: 'None' },
    },
    endYear: {
      label: 'End year',
      values: { none: 'None', ...YEAR_LABELS },
    },
    moveClock: { label: 'Time for moves', values: clocks },
    retreatClock: { label: 'Time for retreats', values: clocks },
    buildClock: { label: 'Time for builds', values: clocks },
  },
  commands: [
    {
      example: '/A Par-Bur; A Mar S A Par-Bur; F Bre-MAO',
      meaning: 'Send all your orders, replacing any sent before',
    },
    { example: '/orders', meaning: 'Give no orders this phase' },
    { example: '/choose France', meaning: 'Take a power' },
    { example: '/prefer Italy, Turkey', meaning: 'Rank the powers, best first' },
    { example: '/claim England, France', meaning: 'Claim a shared win' },
    { example: '/withdraw', meaning: 'Withdraw your claim' },
  ],
  leaving: 'The game pauses for a replacement, and if none is found a bot takes your power.',
  rules,
  powers,
  placeName,
  phaseName,
  board,
} satisfies GameText<Diplomacy> & Record<string, unknown>;

export type Text = typeof text;
