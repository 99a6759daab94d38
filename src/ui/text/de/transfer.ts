import { counted, figure } from '../../../equipment/text/de/grammar';
import type * as english from '../en/transfer';
import { fileSize } from '../file-size';
import { isolate } from '../isolate';
import { fairnessText } from './fairness';

const matches = (count: number): string => `${figure(count)} ${count === 1 ? 'Partie' : 'Partien'}`;
const size = (bytes: number): string => fileSize(bytes, figure);

export const transferText: typeof english.transferText = {
  title: 'Sicherung und Dateien',
  cancel: 'Abbrechen',
  stop: 'Anhalten',
  done: 'Fertig',
  failed: {
    title: 'Das hat nicht geklappt',
    detail: 'Auf diesem Gerät ist etwas schiefgegangen. Lade Parlour neu und versuch es noch einmal.',
  },
  storage: {
    title: 'Dieses Gerät kann nicht speichern',
    detail:
      'Sein Speicher ist voll oder nicht erreichbar. Schaffe Platz und versuch es noch einmal: Nichts wird doppelt angelegt.',
  },
  backup: {
    title: 'Sichern',
    about:
      'Deinen Verlauf gibt es nur auf diesem Gerät. Eine Sicherung enthält alle Partien und den Klub, aber nie deine Identität oder den Chat.',
    action: 'Sicherung speichern',
    working: 'Sicherung wird erstellt',
    saved: 'Sicherung gespeichert',
    contents: (count, bytes) =>
      `${matches(count)}, ${size(bytes)}. Sie liegt in deinen Downloads: Bewahre eine Kopie außerhalb dieses Geräts auf.`,
    skipped: (count) => `Nicht lesbar und daher ausgelassen: ${matches(count)}.`,
    tooLarge: (bytes) =>
      `Die Sicherung wäre größer als ${size(bytes)}, und das kann Parlour nicht wiederherstellen. Lösche zuerst ein paar alte Partien.`,
  },
  open: {
    title: 'Wiederherstellen oder importieren',
    about:
      'Öffne eine Sicherung, eine Partie von Freunden oder deine Identität von einem anderen Gerät. In deinem Verlauf wird nichts überschrieben.',
    action: 'Datei öffnen',
    working: 'Datei wird geprüft',
    refused: 'Diese Datei lässt sich nicht öffnen',
    cause(refusal) {
      switch (refusal.code) {
        case 'notJson':
          return 'Diese Datei ist unvollständig oder beschädigt. Vielleicht wurde sie nicht ganz heruntergeladen. Versuch es mit einer neuen Kopie.';
        case 'cutLog':
          return 'Diese Datei ist unvollständig: In der Aufzeichnung fehlt das Ende der Partie.';
        case 'foreign':
          return 'Das ist keine Partie, Sicherung oder Identitätsdatei aus Parlour. Bilder und Protokolle lassen sich nicht öffnen.';
        case 'newerFormat':
          return 'Diese Datei stammt aus einem neueren Parlour. Aktualisiere die App und öffne die Datei noch einmal.';
        case 'newerRules':
          return 'Diese Partie wurde nach den Regeln eines neueren Parlour gespielt. Aktualisiere die App und öffne die Datei noch einmal.';
        case 'tooLarge':
          return `Diese Datei ist zu groß. Von einer solchen Datei liest Parlour höchstens ${size(refusal.mostBytes)}.`;
        case 'badChecksum':
          return 'Diese Datei wurde nach dem Speichern verändert oder beschädigt. Versuch es mit einer neuen Kopie.';
        case 'altered':
          return `Diese Datei wurde verändert: Ihre Angabe „${refusal.field}“ passt nicht zur signierten Aufzeichnung.`;
        case 'damaged':
          return `Diese Datei wurde verändert oder beschädigt: Die Angabe „${refusal.field}“ fehlt oder ist nicht lesbar.`;
        case 'failedAudit': {
          const { problem, name } = refusal;
          return `Diese Partie hat die Fairnessprüfung nicht bestanden. Die Datei wurde also verändert, oder die Partie war unfair. ${fairnessText.problem(problem.code, problem.entry, name)}`;
        }
        case 'unreadable':
          return 'Der Browser konnte diese Datei nicht lesen. Speichere sie zuerst auf diesem Gerät und wähle sie dann noch einmal.';
      }
    },
    unchanged: 'Auf diesem Gerät wurde nichts verändert.',
  },
  match: {
    filings: {
      added: 'In deinen Verlauf aufgenommen',
      completed: 'Deine Kopie ist jetzt aktuell',
      present: 'Schon in deinem Verlauf',
      longer: 'Deine eigene Kopie reicht weiter',
      live: 'Du spielst diese Partie noch',
      different: 'Du hast eine abweichende Kopie',
    },
    kept: 'Die Kopie auf diesem Gerät bleibt, wie sie ist. Das hier steht in der Datei.',
    otherRules:
      'Sie wurde nach älteren Regeln gespielt. Die Signaturen stimmen, aber die Züge lassen sich hier nicht nachspielen. Das Ergebnis stammt daher aus der Datei.',
    see: 'Partie ansehen',
  },
  restore: {
    question: 'Diese Sicherung einspielen?',
    contents: (count, date) => `${matches(count)}, gespeichert am ${date}.`,
    effect:
      'Sie ergänzt, was diesem Gerät fehlt. Offene Partien aus einer Sicherung kannst du ansehen, aber nicht fortsetzen.',
    own: 'Das ist meine eigene Sicherung',
    ownHint: 'Schalte das bei einer fremden aus, damit ihre Partien nicht als deine gelten.',
    action: 'Einspielen',
    working: 'Wird eingespielt',
    restored: 'Sicherung eingespielt',
    nothing: 'Es hat nichts gefehlt',
    stopped: 'Das Einspielen wurde unterbrochen',
    again: 'Öffne die Sicherung noch einmal, um den Rest zu ergänzen.',
    lines: {
      added: (count) => `${matches(count)} hinzugefügt.`,
      completed: (count) => `${matches(count)} aktualisiert.`,
      clubRecords: (count) => `${counted(count, 'Klubeintrag', 'Klubeinträge')} hinzugefügt.`,
      same: (count) => `${matches(count)} schon vorhanden.`,
      different: (count) => `${matches(count)} übergangen, weil dieses Gerät eine abweichende Kopie hat.`,
    },
    history: 'Zum Verlauf',
  },
  identity: {
    title: 'Auf ein anderes Gerät umziehen',
    about:
      'Die Geräte deiner Freunde erkennen dich an einem geheimen Schlüssel. Nimm ihn aufs neue Gerät mit, dann bleibst du in ihren Klubs dieselbe Person.',
    action: 'Identität mitnehmen',
    warning:
      'Wer diese Datei hat, kann in deinem Namen spielen und private Nachrichten an dich lesen. Schick sie nie an andere.',
    steps: [
      'Speichere die Datei und bring sie auf dein neues Gerät.',
      'Wähle dort „Datei öffnen“. Deine Partien ziehen getrennt um, mit einer Sicherung.',
      'Lösche die Datei auf beiden Geräten und setz dich nie mit beiden an denselben Tisch.',
    ],
    staying: (count) =>
      `${counted(count, 'laufende Partie zieht', 'laufende Partien ziehen')} nicht mit um. Spiel sie auf diesem Gerät zu Ende.`,
    save: 'Identitätsdatei speichern',
    saved: {
      title: 'Identitätsdatei gespeichert',
      detail: 'Sie liegt in deinen Downloads. Lösche sie, sobald dein neues Gerät sie hat.',
    },
    unreadable: 'Der Schlüssel dieses Geräts ist nicht lesbar, also gibt es nichts mitzunehmen.',
    question: 'Die Identität dieses Geräts ersetzen?',
    becoming: (name) =>
      `Dieses Gerät spielt dann als ${name ? isolate(name) : 'die Person'} vom anderen Gerät. Mach nur weiter, wenn es deine eigene Datei ist.`,
    loss: 'Sein bisheriger Schlüssel ist für immer weg, falls du ihn nicht gespeichert hast. Seine Tische und deren Chats werden geschlossen. Der Verlauf bleibt.',
    replace: 'Identität ersetzen',
    working: 'Identität wird ersetzt',
    busy: {
      title: 'Beende zuerst deine Partien',
      detail:
        'Sie brauchen den bisherigen Schlüssel dieses Geräts. Beende oder lösche sie und öffne die Datei dann noch einmal.',
    },
    same: {
      title: 'Das bist du schon',
      detail: 'Dieses Gerät hat diese Identität bereits, daher wurde nichts verändert.',
    },
    adopted: {
      title: 'Deine Identität ist umgezogen',
      detail:
        'Deine Freunde erkennen dich jetzt auf diesem Gerät. Lösche nun die Identitätsdatei auf beiden Geräten.',
    },
  },
};
