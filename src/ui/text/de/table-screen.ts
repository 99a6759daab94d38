import type * as english from '../en/table-screen';
import { listNames } from './names';

export const screenText: typeof english.screenText = {
  name: 'Tischbildschirm',
  use: 'Dieses Gerät als Tischbildschirm nutzen',
  useHint: 'Tablet oder Fernseher zeigen den Tisch, die Handys die Karten.',
  confirm: {
    question: 'Als Tischbildschirm nutzen?',
    action: 'So nutzen',
    detail: (names) =>
      `Am Tischbildschirm spielt niemand. ${listNames(names)} ${names.length === 1 ? 'verlässt den Tisch und kann' : 'verlassen den Tisch und können'} mit dem Handy wieder beitreten.`,
  },
  stop: 'Nicht mehr als Tischbildschirm nutzen',
  remove: 'Tischbildschirm entfernen',
  hosts: 'Der Tischbildschirm ist Gastgeber.',
  cardsApart: 'Der Tischbildschirm gibt. Kein Gerät der Mitspielenden kennt also fremde Karten.',
  cardsShared: 'Der Tischbildschirm gibt. Jedes Gerät kennt also nur die Karten derer, die daran spielen.',
  scan: 'Scannen und mitspielen',
  orType: (address) => `Oder öffne ${address} und gib den Code ein.`,
  nobodyYet: 'Noch ist niemand da. Scanne den Code und nimm Platz.',
  setUp: 'Tisch einrichten',
  wholeBoard: 'Ganzen Tisch zeigen',
  wholeBoardHint: 'Falls du den Tischbildschirm nicht siehst.',
};
