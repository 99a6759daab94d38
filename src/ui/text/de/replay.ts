import { figure } from '../../../equipment/text/de/grammar';
import type * as english from '../en/replay';
import { isolate } from '../isolate';
import { happenings } from './happenings';

export const replayText: typeof english.replayText = {
  title: 'Wiederholung',
  loading: 'Die Wiederholung wird vorbereitet',
  viewpoint: {
    label: 'Blickwinkel',
    watcher: 'Als Zuschauer',
    open: 'Alle Karten offen',
    seat: (name) => `Als ${isolate(name)}`,
  },
  nothingHidden: 'Gerade gibt es nichts aufzudecken.',
  previous: 'Schritt zurück',
  next: 'Schritt vor',
  play: 'Abspielen',
  pause: 'Pause',
  again: 'Von vorn abspielen',
  position: 'Stelle in der Partie',
  place: (step, last) => `${step} / ${last}`,
  placeInWords: (step, last) => `Schritt ${step} von ${last}`,
  speed: (speed) => `${figure(speed)}×`,
  speedLabel: (speed) => `Tempo: ${figure(speed)}×`,
  moves: 'Alle Züge',
  noMoves: 'Für diese Partie sind keine Züge gespeichert.',
  move(name, move) {
    const happening = happenings.get(move);
    return happening ? `${name} ${happening}.` : `${name}: ${move}`;
  },
  wrote: (name) => `${name} schreibt etwas Geheimes.`,
  noPlaying: 'In einer Wiederholung kannst du nicht ziehen.',
  begins: 'Die Partie beginnt.',
  goesOn: 'Das Spiel geht weiter.',
  boardFailed: 'Das Spielfeld kann diesen Schritt nicht zeigen. Hier sind die Züge.',
  unavailable: {
    missing:
      'Diese Partie lässt sich nicht auf dem Spielfeld zeigen: Es wurde keine Wiederholung gespeichert, und diese Version kann aus der Aufzeichnung keine erstellen. Hier sind die Züge.',
    damaged:
      'Die Wiederholung dieser Partie ist beschädigt, und diese Version kann sie nicht neu erstellen. Hier sind die Züge.',
    newer: 'Diese Wiederholung braucht eine neuere Version von Parlour. Hier sind die Züge.',
    unfinished: 'Eine Wiederholung gibt es, sobald die Partie beendet ist.',
  },
  notFound: { title: 'Partie nicht gefunden', advice: 'Sie ist auf diesem Gerät nicht gespeichert.' },
};
