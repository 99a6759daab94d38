import { counted } from '../../../equipment/text/de/grammar';
import type * as english from '../en/evening';

export const eveningText: typeof english.eveningText = {
  change: 'Anderes Spiel',
  picker: {
    title: 'Was kommt jetzt?',
    fitting: (people) => (people > 1 ? `Für euch ${people}` : 'Passende Spiele'),
    others: 'Weitere Spiele',
    favourite: 'Favorit',
    bots: (bots) => `mit ${counted(bots, 'Bot', 'Bots')}`,
    watching: (people) => counted(people, 'schaut zu', 'schauen zu'),
    lacking: (people) => counted(people, 'Person fehlt', 'Personen fehlen'),
  },
  benched: 'Wartet auf einen Platz',
  title: 'Dieser Abend',
  matches: (matches) => counted(matches, 'Partie', 'Partien'),
  wins: (wins) => counted(wins, 'Sieg', 'Siege'),
  times: (game, count) => (count > 1 ? `${game} ×${count}` : game),
  more: (people) => `und ${people} weitere`,
  reset: {
    action: 'Neuen Abend beginnen',
    question: 'Neuen Abend beginnen?',
    detail: 'Die Zählung beginnt für alle von vorn. Die Partien bleiben im Verlauf.',
  },
  dictionary: 'Das Wörterbuch dieses Spiels ist englisch.',
};
