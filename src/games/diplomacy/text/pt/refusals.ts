import { either } from '../../../../equipment/text/pt/grammar';
import { CENTRES_TO_WIN } from '../../position';
import { ambiguityIn, powerIn } from '../../wording';
import type * as english from '../en/refusals';
import { placeName, powers } from './names';

export const refusals: typeof english.refusals = {
  unreadableOrder: (text) => `“${text}” não é uma ordem. Tente algo como A Par-Bur.`,
  unknownName: (name) =>
    `“${name}” não foi reconhecida. Use a sigla do mapa ou o nome da província em inglês.`,
  ambiguousName(detail) {
    const { typed, candidates } = ambiguityIn(detail, placeName);
    return `“${typed}” pode ser ${either(candidates)}.`;
  },
  wrongPhase: (order) => `${order}: esse tipo de ordem não é dado nesta fase.`,
  notYourUnit: (order) => `${order}: você não tem essa unidade.`,
  orderedTwice: (order) => `${order}: essa província já tem uma ordem.`,
  cannotReach: (order) => `${order}: a unidade não chega lá.`,
  whichCoast: (order) => `${order}: indique a costa, como (nc) para norte ou (sc) para sul.`,
  cannotSupport: (order) => `${order}: as duas unidades precisam alcançar essa província.`,
  cannotConvoy: (order) =>
    `${order}: só uma frota no mar, em uma rota entre duas costas, pode transportar um exército.`,
  cannotRetreat: (order) => `${order}: a unidade não pode recuar para lá.`,
  cannotBuild: (order) =>
    `${order}: construa em um centro de origem vazio que seja seu, e frotas só no litoral.`,
  tooManyBuilds: () => 'São mais unidades do que seus centros podem suprir.',
  tooManyRemovals: () => 'Isso remove mais unidades do que o necessário.',
  notNow: () => 'Não dá para fazer isso agora.',
  unknownPower: () =>
    'Indique uma potência em inglês: Austria, England, France, Germany, Italy, Russia ou Turkey.',
  powerTaken: (power) => `A ${powerIn(power, powers)} já foi escolhida.`,
  repeatedPower: () => 'Indique cada potência só uma vez.',
  claimTooSoon: () => 'A vitória conjunta só pode ser reivindicada após um turno de outono.',
  claimWithoutYou: () => 'Você precisa fazer parte do grupo.',
  claimTooSmall: (held) => `Esse grupo tem ${held} centros e precisa de ${CENTRES_TO_WIN}.`,
  claimAbsentPower: (power) =>
    `A ${powerIn(power, powers)} está sem comando ou sem centros, e não pode dividir a vitória.`,
};
