import { counted, list } from '../../../../equipment/text/en/grammar';
import { formatOrder } from '../../order-text';
import type { Order, Piece, Reason, Result } from '../../orders';
import { CENTRES_TO_WIN, type Phase, type Unit } from '../../position';
import { provinceOf, type Place, type Power, type Province } from '../../provinces';
import type { Ending } from '../../shapes';
import { briefly, fleetsAt } from '../../wording';
import { coastName, phaseName, placeName, powers } from './names';

const group = (members: readonly Power[]): string => list(members.map((power) => powers[power]));

const kindOf = ({ kind }: Piece): string => (kind === 'F' ? 'fleet' : 'army');
const piece = (unit: Piece): string => `${unit.kind === 'F' ? 'Fleet' : 'Army'} ${placeName(unit.at)}`;
const unit = (whose: Unit): string => `${powers[whose.power]}’s ${kindOf(whose)}`;

/** What a unit is to do, to follow its name. */
function task(order: Order): string {
  switch (order.type) {
    case 'hold':
      return 'holds';
    case 'move':
      return `moves to ${placeName(order.to)}${order.via ? ' by convoy' : ''}`;
    case 'support':
      return order.to === null
        ? `supports ${placeName(order.other.at)} in holding`
        : `supports ${placeName(order.other.at)} to ${placeName(order.to)}`;
    case 'convoy':
      return `convoys ${placeName(order.other.at)} to ${placeName(order.to)}`;
    case 'retreat':
      return `retreats to ${placeName(order.to)}`;
    case 'disband':
      return 'disbands';
    case 'build':
      return 'is to be built';
  }
}

/** The label of a button that completes an order. */
function offer(order: Order): string {
  switch (order.type) {
    case 'build': {
      const coast = coastName(order.unit.at);
      return coast ? `Fleet, ${coast}` : order.unit.kind === 'F' ? 'Build a fleet' : 'Build an army';
    }
    case 'move':
    case 'retreat': {
      const coast = coastName(order.to);
      if (coast) return `To the ${coast}`;
      return order.type === 'move' && order.via ? 'By convoy' : 'By land';
    }
    case 'support':
      return order.to === null ? 'Support it in holding' : `Support it to ${placeName(order.to)}`;
    case 'convoy':
      return `Convoy it to ${placeName(order.to)}`;
    case 'hold':
      return 'Hold';
    case 'disband':
      return 'Disband';
  }
}

function reason(why: Reason, order: Order): string {
  switch (why.code) {
    case 'bounced':
      return `bounced with ${briefly(why.by)}`;
    case 'repelled':
      return `held off by ${briefly(why.by)}`;
    case 'ownUnit':
      return `blocked by ${briefly(why.by)}, as no power helps to dislodge its own unit`;
    case 'supportCut':
      return `support cut from ${provinceOf(why.by.at)}`;
    case 'unmatched':
      return 'other' in order ? `${briefly(order.other)} did something else` : 'it matched no other order';
    case 'noConvoy':
      return 'no chain of fleets was ordered to carry it';
    case 'convoyBroken':
      return `convoy broken in ${why.at}`;
    case 'paradox':
      return 'stopped by a convoy paradox';
    case 'unordered':
      return 'had no order';
  }
}

/** Empty for an order that simply worked. */
function outcome({ order, reason: why, dislodgedBy, succeeded }: Result): string {
  const parts = [
    ...(why ? [reason(why, order)] : []),
    ...(dislodgedBy ? [`dislodged by ${briefly(dislodgedBy)}`] : []),
  ];
  return parts.join('; ') || (succeeded ? '' : 'failed');
}

function ending({ how, powers: winners }: Ending): string {
  if (how === 'solo') return `${group(winners)} has ${CENTRES_TO_WIN} centres or more, and wins alone.`;
  if (how === 'shared') return `${group(winners)} share the win.`;
  return `The last year is over, and ${group(winners)} ${winners.length === 1 ? 'has' : 'have'} the most centres.`;
}

export const board = {
  map: 'Map of Europe',
  mapKeys: 'The arrow keys move between provinces, and Enter picks one.',
  piece,
  task,
  offer,
  order: (order: Order): string => `${piece(order.unit)} ${task(order)}.`,
  ending,

  province: {
    target: 'You can pick this.',
    browse: 'Tap a province to see who holds it.',
    plain: (province: Province): string => `${placeName(province)}.`,
    centre: (province: Province, owner: Power | undefined): string =>
      `${placeName(province)}, ${owner ? `${powers[owner]}’s` : 'a neutral'} supply centre.`,
    occupant: (occupant: Unit): string => {
      const coast = coastName(occupant.at);
      return `${unit(occupant)} is ${coast ? `on the ${coast}` : 'here'}.`;
    },
    dislodged: (dislodged: Unit): string => `${unit(dislodged)} is dislodged.`,
  },

  assign: {
    choose: 'Choose your power',
    look: 'Tap a power to see where it starts.',
    start: (power: Power, centres: readonly Province[]): string =>
      `${powers[power]} starts in ${list(centres.map(placeName))}.`,
    prefer: 'Tap powers in order, your favourite first.',
    play: (power: Power): string => `Play ${powers[power]}`,
    rank: (power: Power, place: number): string => `${powers[power]}, choice ${place}`,
    taken: (power: Power, name: string): string => `${powers[power]}, taken by ${name}`,
    send: (ranked: number): string =>
      ranked === 0 ? 'Any power will do' : `Send ${counted(ranked, 'choice')}`,
    sent: 'Your choices are sealed',
    waiting: 'The powers are being assigned.',
  },

  compose: {
    label: 'Order',
    verbs: { move: 'Move', support: 'Support', convoy: 'Convoy' },
    cancel: 'Cancel',
    takeBack: 'Take back',
    move: (mover: Piece): string => `${piece(mover)}: tap where it is to go.`,
    support: (helper: Piece): string => `${piece(helper)}: tap the unit to support.`,
    convoy: (fleet: Piece): string => `${piece(fleet)}: tap the army to carry.`,
    supportWhere: (other: Province): string => `Support ${placeName(other)}: tap where it is going.`,
    convoyWhere: (other: Province): string => `Convoy ${placeName(other)}: tap where it is to land.`,
    whichWay: (to: Province): string => `Which way to ${placeName(to)}?`,
    retreat: (loser: Piece): string => `${piece(loser)}: tap where it retreats, or disband it.`,
    trapped: (loser: Piece): string => `${piece(loser)} has nowhere to retreat to.`,
    build: (centre: Province): string => `What will you build in ${placeName(centre)}?`,
    remove: (spare: Piece): string => `Disband ${piece(spare)}?`,
    stay: (other: Province): string => `${placeName(other)}, to hold`,
    carried: (fleets: readonly Place[]): string => `${list(fleetsAt(fleets))} will carry it.`,
    uncarried: (fleets: readonly Place[]): string =>
      `It needs a convoy order from ${list(fleetsAt(fleets))}.`,
  },

  orders: {
    button: (given: number, due: number): string => `Orders ${given}/${due}`,
    title: 'Your orders',
    none: 'no order',
    noBuild: 'free to build in',
    kept: 'stays',
    remove: (order: Order): string => `Take back ${formatOrder(order)}`,
    revert: 'Go back to the orders sent',
    hint: {
      movement: (power: Power): string => `You are ${powers[power]}. Tap a unit, then where it is to go.`,
      retreat: ([first, ...others]: readonly Piece[]): string =>
        first && others.length === 0
          ? `${piece(first)} is dislodged. Tap it to retreat.`
          : `${others.length + 1} of your units are dislodged. Tap each to retreat.`,
      build: (due: number): string => `You may build ${counted(due, 'unit')}. Tap a home centre marked +.`,
      removal: (due: number): string => `You must disband ${counted(due, 'unit')}. Tap one.`,
    },
    standing: {
      unsent: 'These orders have not been sent.',
      changed: 'You have changes that are not sent. Your earlier orders stand until they are.',
      sent: 'Your orders are sealed. You can change them until the phase closes.',
    },
    send: { unsent: 'Send orders', changed: 'Send changes', sent: 'Orders sent' },
    automatic: 'They will be sent for you just before time runs out.',
  },

  typing: {
    button: 'Type',
    title: 'Type orders',
    label: 'One order on each line',
    placeholder: 'A Par-Bur\nF Nth C A Lon-Bel\nA Mar S A Par-Bur',
    add: 'Add',
  },

  warning: {
    title: 'Send as they are?',
    unordered: (units: readonly Piece[]): string =>
      `${list(units.map(piece))} ${units.length === 1 ? 'has no order, and' : 'have no orders, and'} will hold.`,
    unretreated: (units: readonly Piece[]): string =>
      `${list(units.map(piece))} ${units.length === 1 ? 'has no order, and' : 'have no orders, and'} will disband.`,
    unbuilt: (left: number): string => `You will give up ${counted(left, 'build')}.`,
    unremoved: (left: number): string =>
      `You owe ${counted(left, 'more unit')}, so the farthest from home will be disbanded.`,
    unmatched: (order: Order): string => `${formatOrder(order)} does not match your order for that unit.`,
    back: 'Keep ordering',
    send: 'Send anyway',
  },

  results: {
    button: 'Results',
    title: 'What happened',
    outcome,
    worked: 'Worked',
    failed: 'Failed',
    nothing: 'No orders were carried out.',
    result: (result: Result): string =>
      outcome(result) ? `${formatOrder(result.order)}: ${outcome(result)}.` : `${formatOrder(result.order)}.`,
    more: (others: number): string => `${others} more of yours failed.`,
    allWorked: 'All your orders worked.',
    summary: (phase: Phase, lines: readonly string[]): string => `${phaseName(phase)}: ${lines.join(' ')}`,
    tally: (moved: number, stopped: number, dislodged: number): string =>
      `${counted(moved, 'unit')} moved, ${stopped} stopped, ${dislodged} dislodged.`,
    retreats: (retreated: number, disbanded: number): string =>
      `${counted(retreated, 'unit')} retreated, ${disbanded} disbanded.`,
    adjustments: (built: number, disbanded: number): string =>
      `${counted(built, 'unit')} built, ${disbanded} disbanded.`,
  },

  history: {
    button: 'History',
    slider: 'Phase',
    previous: 'Earlier phase',
    next: 'Later phase',
    now: 'The board as it stands',
    leave: 'Back to now',
    chart: 'Centres',
    chartTitle: 'Supply centres by year',
    year: 'Year',
    start: 'Start',
  },

  powers: {
    title: 'The powers',
    open: 'Show the powers',
    you: 'You',
    disorder: 'Civil disorder',
    unassigned: 'Not yet taken',
    eliminated: 'Eliminated',
    bot: 'Bot',
    ordering: 'Still ordering',
    sent: 'Orders sent',
    presence: { reconnecting: 'Reconnecting', away: 'Away' },
    centres: 'Centres',
    units: 'Units',
    power: 'Power',
  },

  claim: {
    title: 'Shared win',
    rule: `Powers with ${CENTRES_TO_WIN} centres between them share the win if each of them claims it. Claims lapse when centres are next counted.`,
    notNow: 'You can’t make a claim now.',
    pick: 'Who is to share the win',
    total: (centres: number): string =>
      centres < CENTRES_TO_WIN
        ? `${centres} of the ${CENTRES_TO_WIN} centres needed`
        : `${centres} centres, which is enough`,
    make: 'Claim a shared win',
    group: (members: readonly Power[], centres: number): string =>
      `${group(members)}, with ${counted(centres, 'centre')}`,
    progress: (agreed: readonly Power[], awaited: readonly Power[]): string =>
      `Claimed by ${group(agreed)}. Waiting for ${group(awaited)}.`,
    notice: (agreed: number, members: number): string =>
      `Shared win: ${agreed} of ${members} powers ${agreed === 1 ? 'has' : 'have'} claimed it.`,
    see: 'See claim',
    agree: 'Agree',
    withdraw: 'Withdraw',
  },
};
