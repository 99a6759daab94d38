import { counted } from '../../../equipment/text/de/grammar';
import { datesIn } from '../dates';
import type * as english from '../en/club';

const dates = datesIn('de');

export const clubText: typeof english.clubText = {
  title: 'Der Klub',
  rooms: { label: 'Räume des Klubs', standings: 'Rangliste', trophies: 'Trophäen', ledger: 'Kassenbuch' },
  empty: {
    title: 'Noch keine Rivalitäten',
    advice: 'Spiel eine Partie zu Ende, dann sammeln sich hier Siege, Serien und Wertungen.',
    action: 'Spiel auswählen',
  },
  game: 'Spiel',
  allGames: 'Alle Spiele',
  record: (wins, played) => `${counted(wins, 'Sieg', 'Siege')} in ${counted(played, 'Partie', 'Partien')}`,
  streak: (wins) => `${wins} in Folge`,
  rating: 'Wertung',
  unrated: 'Ohne Wertung',
  aboutRatings:
    'Wertungen beginnen bei 1000 und ändern sich nur, wenn Menschen gegeneinander spielen. Ein Sieg gegen eine höhere Wertung zählt mehr.',
  saveSpreadsheet: 'Als Tabelle speichern',
  member: {
    missing: { title: 'Person nicht gefunden', advice: 'Sie kommt in keiner Partie auf diesem Gerät vor.' },
    figures: { played: 'Partien', wins: 'Siege', bestStreak: 'Beste Serie', rating: 'Wertung' },
    noResults: 'Noch keine Partie zu Ende gespielt.',
    rivals: 'Direkter Vergleich',
    rivalry: (ahead, level, behind) =>
      [`${ahead}× vorn`, ...(level > 0 ? [`${level}× gleichauf`] : []), `${behind}× hinten`].join(', '),
    byGame: 'Nach Spiel',
    bestStreak: (wins) => `beste Serie: ${wins}`,
  },
  merge: {
    title: 'Profile',
    advice:
      'Wer an zwei Handys oder an einem gemeinsamen gespielt hat, steht vielleicht doppelt in der Liste.',
    open: 'Mit anderem Profil vereinen',
    question: (name) => `Wer ist auch ${name}?`,
    lastSeen: (game, time) => `Zuletzt ${game}, ${dates.day(time)}`,
    includes: (name) => `Enthält ${name}`,
    undo: 'Trennen',
  },
};
