import type { GameText } from '../../../../engine/text';
import { either } from '../../../../equipment/text/en/grammar';
import { CENTRES_TO_WIN } from '../../position';
import type { Diplomacy } from '../../shapes';
import { ambiguityIn, powerIn } from '../../wording';
import { placeName, powers } from './names';

function ambiguous(detail: string): string {
  const { typed, candidates } = ambiguityIn(detail, placeName);
  return `“${typed}” could be ${either(candidates)}.`;
}

export const refusals: GameText<Diplomacy>['refusals'] = {
  unreadableOrder: (text) => `“${text}” isn’t an order. Try one like A Par-Bur.`,
  unknownName: (name) => `There is no province called “${name}”.`,
  ambiguousName: ambiguous,
  wrongPhase: (order) => `${order}: that kind of order isn’t given in this phase.`,
  notYourUnit: (order) => `${order}: you have no such unit to order.`,
  orderedTwice: (order) => `${order}: that province already has an order.`,
  cannotReach: (order) => `${order}: the unit can’t get there.`,
  whichCoast: (order) => `${order}: say which coast, such as (nc) or (sc).`,
  cannotSupport: (order) => `${order}: both units must be able to reach that province.`,
  cannotConvoy: (order) => `${order}: only a fleet at sea, on a route between two coasts, can carry an army.`,
  cannotRetreat: (order) => `${order}: the unit can’t retreat there.`,
  cannotBuild: (order) => `${order}: build in an empty home centre that you own, and fleets only on a coast.`,
  tooManyBuilds: () => 'That is more units than your centres can supply.',
  tooManyRemovals: () => 'That removes more units than you have to.',
  notNow: () => 'That can’t be done now.',
  unknownPower: () => 'Name a power: Austria, England, France, Germany, Italy, Russia or Turkey.',
  powerTaken: (power) => `${powerIn(power, powers)} is taken.`,
  repeatedPower: () => 'Name each power only once.',
  claimTooSoon: () => 'A shared win can be claimed only after a Fall turn.',
  claimWithoutYou: () => 'You must be in the group that you claim for.',
  claimTooSmall: (held) => `That group holds ${held} centres, and needs ${CENTRES_TO_WIN}.`,
  claimAbsentPower: (power) =>
    `${powerIn(power, powers)} has no player or no centre, so it can’t share a win.`,
};
