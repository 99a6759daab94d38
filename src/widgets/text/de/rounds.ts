import type * as english from '../en/rounds';

export const roundsText: typeof english.roundsText = {
  you: 'Du',
  players: 'Spieler',
  round: (number) => `Runde ${number}`,
  sealed: (count, asked) => `${count} von ${asked} bereit`,
  past: 'Frühere Runden',
  onlyLatest: (count) =>
    `Hier stehen nur die letzten ${count} Runden. Alle Züge findest du bei der Partie im Verlauf.`,
  back: 'Zurück zum Tisch',
};
