// What an order means on a given board. As the DATC prefers (4.B, 4.C), a wrong or missing unit letter and a
// needless coast are forgiven, and an order that no orders of other units could make work is illegal (4.E.1).
import type { Order, Piece } from './orders';
import type { Position, Unit } from './position';
import { berthsOf, HOME_CENTRES, type Place, type Power, provinceOf, terrainOf } from './provinces';
import type { OrderRefusal } from './shapes';
import { stepsInto, type Survey, surveyOf } from './survey';

/** The order with its letters and coasts put right, or what makes it illegal. */
export type Reading = Order | OrderRefusal;

type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

export const pieceOf = ({ kind, at }: Unit): Piece => ({ kind, at });

/** Those of a unit's options that an order could mean. Only a fleet minds which coast is named. */
function meant(options: readonly Place[], { kind }: Unit, named: Place): Place[] {
  const province = provinceOf(named);
  const wanted = kind === 'F' ? named : province;
  return options.filter((place) => place.startsWith(wanted));
}

function readMove(survey: Survey, unit: Unit, { to, via }: OrderOf<'move'>): Reading {
  const province = provinceOf(to);
  const [step, otherStep] = meant(stepsInto(unit, province), unit, to);
  if (otherStep) return 'whichCoast';
  if ((via || !step) && survey.crossingsOf(unit).has(province))
    return { type: 'move', unit: pieceOf(unit), to: province, via: true };
  return step ? { type: 'move', unit: pieceOf(unit), to: step, via: false } : 'cannotReach';
}

function readSupport(survey: Survey, unit: Unit, order: OrderOf<'support'>): Reading {
  const other = survey.unitIn(order.other.at);
  const target = provinceOf(order.to ?? order.other.at);
  if (!other || other === unit || stepsInto(unit, target).length === 0) return 'cannotSupport';
  if (order.to === null) return { type: 'support', unit: pieceOf(unit), other: pieceOf(other), to: null };
  const [landing, otherLanding] = meant(survey.landingsOf(other, target, unit), other, order.to);
  if (!landing) return 'cannotSupport';
  // A support that names neither coast is good for both.
  return { type: 'support', unit: pieceOf(unit), other: pieceOf(other), to: otherLanding ? target : landing };
}

function readConvoy(survey: Survey, unit: Unit, order: OrderOf<'convoy'>): Reading {
  const army = survey.unitIn(order.other.at);
  const to = provinceOf(order.to);
  if (!army || !survey.couldCarry(unit, army, to)) return 'cannotConvoy';
  return { type: 'convoy', unit: pieceOf(unit), other: pieceOf(army), to };
}

function readInMovement(survey: Survey, power: Power, order: Order): Reading {
  if (order.type === 'retreat' || order.type === 'disband' || order.type === 'build') return 'wrongPhase';
  const unit = survey.unitIn(order.unit.at);
  if (unit?.power !== power) return 'notYourUnit';
  switch (order.type) {
    case 'hold':
      return { type: 'hold', unit: pieceOf(unit) };
    case 'move':
      return readMove(survey, unit, order);
    case 'support':
      return readSupport(survey, unit, order);
    case 'convoy':
      return readConvoy(survey, unit, order);
  }
}

function readInRetreat({ dislodged }: Position, power: Power, order: Order): Reading {
  if (order.type !== 'retreat' && order.type !== 'move' && order.type !== 'disband') return 'wrongPhase';
  const unit = dislodged.find(({ at }) => provinceOf(at) === provinceOf(order.unit.at));
  if (unit?.power !== power) return 'notYourUnit';
  if (order.type === 'disband') return { type: 'disband', unit: pieceOf(unit) };
  const [to, otherCoast] = meant(unit.retreats, unit, order.to);
  if (otherCoast) return 'whichCoast';
  return to ? { type: 'retreat', unit: pieceOf(unit), to } : 'cannotRetreat';
}

/** The home centres that a power still owns, and that stand empty. */
export function buildSites(position: Position, power: Power): Place[] {
  const survey = surveyOf(position);
  return HOME_CENTRES[power].filter((centre) => position.owners[centre] === power && !survey.unitIn(centre));
}

function readBuild(position: Position, power: Power, { kind, at }: Piece): Reading {
  const site = provinceOf(at);
  if (!buildSites(position, power).includes(site)) return 'cannotBuild';
  if (kind === 'A' || (kind === null && terrainOf(site) === 'inland'))
    return { type: 'build', unit: { kind: 'A', at: site } };
  // With no letter, only a named coast shows that a fleet is meant.
  if (kind === null && at === site) return 'cannotBuild';
  if (berthsOf(site).includes(at)) return { type: 'build', unit: { kind: 'F', at } };
  return terrainOf(site) === 'inland' ? 'cannotBuild' : 'whichCoast';
}

function readInAdjustment(position: Position, power: Power, order: Order): Reading {
  if (order.type === 'build') return readBuild(position, power, order.unit);
  if (order.type !== 'disband') return 'wrongPhase';
  const unit = surveyOf(position).unitIn(order.unit.at);
  return unit?.power === power ? { type: 'disband', unit: pieceOf(unit) } : 'notYourUnit';
}

/** Judges an order by itself, without regard to the power's other orders. */
export function interpret(position: Position, power: Power, order: Order): Reading {
  switch (position.phase.kind) {
    case 'movement':
      return readInMovement(surveyOf(position), power, order);
    case 'retreat':
      return readInRetreat(position, power, order);
    case 'adjustment':
      return readInAdjustment(position, power, order);
  }
}
