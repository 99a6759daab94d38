import type * as english from '../en/table-screen';
import { listNames } from './names';

export const screenText: typeof english.screenText = {
  name: 'Tela da mesa',
  use: 'Usar este aparelho como tela da mesa',
  useHint: 'Um tablet ou uma TV mostra a mesa, e os celulares mostram as mãos.',
  confirm: {
    question: 'Usar como tela da mesa?',
    action: 'Usar como tela',
    detail: (names) =>
      `Ninguém joga na tela da mesa. ${listNames(names)} ${names.length === 1 ? 'sai da mesa e pode' : 'saem da mesa e podem'} entrar de novo pelo celular.`,
  },
  stop: 'Deixar de ser a tela da mesa',
  remove: 'Remover a tela da mesa',
  hosts: 'A tela da mesa é a anfitriã.',
  cardsApart:
    'A tela da mesa dá as cartas, então o aparelho de quem joga não conhece as cartas de mais ninguém.',
  cardsShared: 'A tela da mesa dá as cartas, então cada aparelho só conhece as cartas de quem joga nele.',
  scan: 'Escaneie para entrar',
  orType: (address) => `Ou abra ${address} e digite o código.`,
  nobodyYet: 'Ninguém ainda. Escaneie o código para pegar um lugar.',
  setUp: 'Preparar a mesa',
  wholeBoard: 'Mostrar a mesa inteira',
  wholeBoardHint: 'Para quando você não consegue ver a tela da mesa.',
};
