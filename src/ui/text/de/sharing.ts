import type * as english from '../en/sharing';
import { isolate } from '../isolate';
import { happenings } from './happenings';

export const sharingText: typeof english.sharingText = {
  title: 'Partie teilen',
  kinds: { picture: 'Bild', log: 'Protokoll', file: 'Datei' },
  hint: 'Die Datei enthält die ganze Aufzeichnung, die alle in Parlour öffnen und prüfen können. Der Chat ist nicht dabei.',
  sharePicture: 'Als Bild teilen',
  failed: 'Die Datei ließ sich nicht erstellen. Vielleicht ist ein Teil der Aufzeichnung beschädigt.',
  picture: {
    sharedWin: (count) => `${count} Spieler teilen sich den Sieg`,
    more: (count) => `und ${count} mehr`,
    bot: 'Bot',
  },
  log: {
    players: 'Spieler',
    scores: 'Zwischenstände',
    moves: 'Züge',
    noMoves: 'Die Züge werden aufgelistet, sobald die Partie beendet ist.',
    place: ({ name, bot, won, score }) =>
      `${isolate(name)}${bot ? ' (Bot)' : ''}${score === undefined ? '' : `: ${score}`}${won ? ', gewonnen' : ''}`,
    role: {
      judge: (name) => `${isolate(name)} war Schiedsrichter`,
      audience: (name) => `${isolate(name)} saß im Publikum`,
    },
    scoreLine: (scores) => scores.map(([name, score]) => `${isolate(name)} ${score}`).join(', '),
    move(name, move) {
      const happening = happenings.get(move);
      return happening ? `${isolate(name)} ${happening}` : `${isolate(name)}: ${isolate(move)}`;
    },
    signature: (id) => `Gespielt in Parlour. Partie ${id}`,
  },
};
