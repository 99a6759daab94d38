import { counted } from '../../../equipment/text/de/grammar';
import { datesIn } from '../dates';
import type * as english from '../en/house';
import { isolate } from '../isolate';
import { listNames } from './names';

const cards = (count: number): string => counted(count, 'Karte', 'Karten');
const quoted = (name: string): string => `„${isolate(name)}“`;
const dates = datesIn('de');

export const houseText: typeof english.houseText = {
  title: 'Hausspiele',
  pitch: 'Gebt eurer Spielweise einen Namen, und sie steht bei allen im Regal.',
  propose: 'Hausspiel vorschlagen',
  keepAlone: 'Als Hausspiel speichern',
  inUse: (name) => `Gespielt wird ${quoted(name)}`,
  onShelf: 'Es steht in deinem Regal auf der Startseite.',
  keep: 'In mein Regal stellen',
  shelfFull: 'Dein Regal ist voll. Entferne zuerst ein Hausspiel auf der Startseite.',
  accepted: (name) => `${quoted(name)} ist jetzt ein Hausspiel.`,
  rejected: ({ name, how, reason = '' }) =>
    ({
      vetoed: `Veto des Gastgebers gegen ${quoted(name)}: ${isolate(reason)}`,
      withdrawn: `${quoted(name)} wurde zurückgezogen.`,
      lapsed: `${quoted(name)} ist verfallen: Wer es vorgeschlagen hat, sitzt nicht mehr am Tisch.`,
    })[how],
  form: {
    name: 'Name des Hausspiels',
    example: 'Freitagsregeln',
    proposer: 'Vorgeschlagen von',
    needs: (count) =>
      count === 0
        ? 'Es kommt direkt in dein Regal.'
        : `${counted(count, 'weitere Person muss', 'weitere Personen müssen')} zustimmen.`,
    submit: (alone) => (alone ? 'Speichern' : 'Vorschlagen'),
  },
  proposal: {
    label: 'Vorgeschlagenes Hausspiel',
    by: (name) => `${isolate(name)} schlägt ein Hausspiel vor`,
    notice: (by, name) => `${isolate(by)} schlägt ${quoted(name)} vor.`,
    tally: (names, needed) =>
      `${names.length} von ${counted(needed, 'Stimme', 'Stimmen')}${names.length > 0 ? `: ${listNames(names)}` : ''}`,
    see: 'Vorschlag ansehen',
    endorse: 'Zustimmen',
    endorseAs: (name) => `Als ${isolate(name)} zustimmen`,
    withdraw: 'Zurückziehen',
    veto: 'Veto',
    vetoTitle: (name) => `Veto gegen ${quoted(name)}?`,
    reason: 'Sag dem Tisch, warum',
  },
  usualRules: 'Die üblichen Regeln',
  on: 'An',
  off: 'Aus',
  deck: {
    usual: (count) => `Die üblichen ${cards(count)}`,
    own: (count) => `Ein Stapel mit ${cards(count)}`,
    size: cards,
    write: 'Eigene schreiben',
    edit: 'Bearbeiten',
    read: 'Lesen',
    label: 'Eine Karte pro Zeile',
    hint: (perPlayer) => `Eintippen oder einfügen. Pro Person braucht ihr ${perPlayer}.`,
    tally: (count, repeats) => (repeats === 0 ? cards(count) : `${cards(count)}, ohne ${repeats} doppelte`),
    lacking: (count) => `Für so viele Spieler ${count === 1 ? 'fehlt' : 'fehlen'} noch ${count}.`,
    moreFaults: (count) => `Dazu noch ${count} zum Ausbessern.`,
    addUsual: 'Übliche Karten ergänzen',
    useUsual: 'Üblichen Stapel nehmen',
    save: 'Diese Karten nehmen',
  },
  shelf: {
    origin: (by, keptAt) => `Von ${isolate(by)}, ${dates.day(keptAt)}`,
    remove: (name) => `${isolate(name)} entfernen`,
    removeQuestion: (name) => `${quoted(name)} entfernen?`,
    removeDetail: 'Es verschwindet nur aus dem Regal dieses Geräts. Deine Freunde behalten ihres.',
    removeAction: 'Entfernen',
    refused: (labels) =>
      `Diese Version von Parlour erlaubt nicht, was es für ${listNames(labels.map(quoted))} festlegt. Nichts geht verloren, und ein Tisch startet mit dem Rest.`,
    noGame: 'Dieser Version von Parlour fehlt das Spiel dazu. Es bleibt gespeichert.',
    unchecked: 'Seine Einstellungen wurden nicht geladen. Prüfe deine Verbindung.',
  },
};
