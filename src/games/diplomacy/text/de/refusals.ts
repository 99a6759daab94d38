import { either } from '../../../../equipment/text/de/grammar';
import { CENTRES_TO_WIN } from '../../position';
import { ambiguityIn, powerIn } from '../../wording';
import type * as english from '../en/refusals';
import { placeName, powers } from './names';

export const refusals: typeof english.refusals = {
  unreadableOrder: (text) => `„${text}“ ist kein Befehl. Versuche es etwa mit A Par-Bur.`,
  unknownName: (name) => `„${name}“ ist unbekannt. Nimm das Kürzel von der Karte oder den englischen Namen.`,
  ambiguousName(detail) {
    const { typed, candidates } = ambiguityIn(detail, placeName);
    return `„${typed}“ kann ${either(candidates)} heißen.`;
  },
  wrongPhase: (order) => `${order}: Solche Befehle gibt es in dieser Phase nicht.`,
  notYourUnit: (order) => `${order}: Eine solche Einheit hast du nicht.`,
  orderedTwice: (order) => `${order}: Für diese Provinz gibt es schon einen Befehl.`,
  cannotReach: (order) => `${order}: Die Einheit kommt dort nicht hin.`,
  whichCoast: (order) => `${order}: Nenne die Küste, etwa (nc) für Nord oder (sc) für Süd.`,
  cannotSupport: (order) => `${order}: Beide Einheiten müssen diese Provinz erreichen können.`,
  cannotConvoy: (order) =>
    `${order}: Nur eine Flotte auf See, auf einem Weg zwischen zwei Küsten, kann eine Armee geleiten.`,
  cannotRetreat: (order) => `${order}: Dorthin kann sich die Einheit nicht zurückziehen.`,
  cannotBuild: (order) =>
    `${order}: Baue in einem freien Heimatzentrum auf, das dir gehört, und Flotten nur an der Küste.`,
  tooManyBuilds: () => 'Das sind mehr Einheiten, als deine Zentren versorgen können.',
  tooManyRemovals: () => 'Damit löst du mehr Einheiten auf als nötig.',
  notNow: () => 'Das geht gerade nicht.',
  unknownPower: () =>
    'Nenne eine Macht auf Englisch: Austria, England, France, Germany, Italy, Russia oder Turkey.',
  powerTaken: (power) => `Schon vergeben: ${powerIn(power, powers)}.`,
  repeatedPower: () => 'Nenne jede Macht nur einmal.',
  claimTooSoon: () => 'Ein gemeinsamer Sieg lässt sich erst nach einem Herbstzug beanspruchen.',
  claimWithoutYou: () => 'Du musst selbst zu der Gruppe gehören.',
  claimTooSmall: (held) => `Diese Gruppe hält ${held} Zentren und braucht ${CENTRES_TO_WIN}.`,
  claimAbsentPower: (power) =>
    `${powerIn(power, powers)}: Eine Macht, die unbesetzt oder ohne Zentrum ist, kann keinen Sieg teilen.`,
};
