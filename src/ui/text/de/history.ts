import { counted, figure } from '../../../equipment/text/de/grammar';
import { datesIn } from '../dates';
import type * as english from '../en/history';
import { isolate } from '../isolate';
import { happenings } from './happenings';

const dates = datesIn('de');

export const historyText: typeof english.historyText = {
  title: 'Verlauf',
  unfinished: 'Noch offen',
  finished: 'Beendet',
  more: 'Mehr anzeigen',
  club: 'Klub',
  backup: 'Sichern oder importieren',
  empty: {
    title: 'Noch keine Partien',
    advice: 'Hier landet jede Partie, die du auf diesem Gerät spielst.',
    restore: 'Partien aus einer Datei holen',
  },
  search: {
    label: 'Suche',
    placeholder: 'Name, Spiel, Monat',
    words: { month: dates.month, today: 'heute', yesterday: 'gestern', joiners: ['im'] },
    filter: (count) => (count > 0 ? `Filter · ${count}` : 'Filter'),
    game: 'Spiel',
    anyGame: 'Alle Spiele',
    player: 'Person',
    anyPlayer: 'Alle',
    namesake: (name, number) => `${isolate(name)} (${number})`,
    from: 'Von',
    to: 'Bis',
    found: (count) =>
      count === 0
        ? 'Keine Partie gefunden'
        : `${figure(count)} ${count === 1 ? 'Partie' : 'Partien'} gefunden`,
    busy: 'Suche läuft…',
    clear: 'Alle zeigen',
  },
  chooseGame: 'Spiel auswählen',
  damaged: (count) =>
    `Diese Version von Parlour kann ${counted(count, 'gespeicherte Partie', 'gespeicherte Partien')} nicht lesen.`,
  date: dates.moment,
  status: {
    unfinished: 'Nicht beendet',
    abandoned: 'Abgebrochen',
    moribund: 'Als festgefahren beendet',
    dispute: 'Durch Einspruch beendet',
  },
  others: (count) => `und ${count} mehr`,
  resume: 'Fortsetzen',
  noTable: 'Dieses Gerät ist nicht mehr an diesem Tisch.',
  replay: 'Wiederholung',
  rematch: 'Revanche',
  rematchFailed: 'Der Tisch ließ sich nicht öffnen. Prüfe deine Verbindung und versuch es noch einmal.',
  fairness: (notes) =>
    `Was geprüft wurde${notes > 0 ? `, dazu ${counted(notes, 'Anmerkung', 'Anmerkungen')}` : ''}`,
  delete: {
    action: 'Diese Partie löschen',
    named: (game) => `Diese Partie ${game} löschen`,
    hint: 'Sie verschwindet nur von diesem Gerät. Rangliste, Trophäen und Kassenbuch werden dann ohne sie berechnet.',
    shared: {
      question: 'Eine Partie löschen, in der andere mitspielen?',
      detail:
        'Auch ihr Tisch und ihr Chat verschwinden von diesem Gerät. Die anderen erfahren nichts davon und warten vielleicht auf dich. Um deinen Platz abzugeben, setze die Partie fort und verlasse den Tisch.',
      action: 'Löschen',
    },
  },
  deleted: {
    title: (game) => `${game} gelöscht`,
    withRewards: 'Zählt im Klub nicht mehr.',
    withTable: 'Auch der Tisch ist weg.',
    undo: 'Rückgängig',
    dismiss: 'Endgültig löschen',
  },
  chart: {
    title: 'Punkteverlauf',
    step: 'Wertung',
    start: 'Start',
    none: 'In dieser Partie hat niemand gepunktet.',
    noneYet: 'Noch hat niemand gepunktet.',
    choose: (drawn, players) => `Gezeigte Spieler (${drawn} von ${players})`,
  },
  terms: 'So wurde gespielt',
  missing: { title: 'Partie nicht gefunden', advice: 'Sie ist auf diesem Gerät nicht gespeichert.' },
  scoreSheet: 'Zwischenstände',
  moves: (count) => `Alle Züge (${count})`,
  happenings,
};
