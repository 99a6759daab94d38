import type { BreachCode, RemarkCode } from '../../../engine/log/verdict';
import { counted } from '../../../equipment/text/de/grammar';
import type { Standing } from '../../fairness/standing';
import type * as english from '../en/fairness';
import { isolate } from '../isolate';

const breaches: Record<BreachCode, string> = {
  malformed: 'Ein Teil der Aufzeichnung ist nicht lesbar.',
  badSignature: 'Ein Teil der Aufzeichnung wurde nicht vom Gastgeber signiert.',
  brokenChain: 'Die Aufzeichnung wurde nachträglich verändert.',
  differentLogs: 'Den Spielern wurden verschiedene Fassungen der Partie gezeigt.',
  forgedMove: 'Es wurde ein Zug eingetragen, den die Person nie gemacht hat.',
  reorderedMove: 'Ein Zug wurde wiederholt oder an die falsche Stelle gesetzt.',
  outOfTurn: 'Ein Zug wurde außer der Reihe gemacht.',
  illegalMove: 'Ein Zug verstieß gegen die Regeln.',
  stackedDeck: 'Die Karten stammten nicht aus der gemeinsam festgelegten Mischung.',
  missingNonce: 'Der Beitrag einer Person zum Mischen wurde weggelassen.',
  wrongView: 'Was dieses Gerät zu sehen bekam, passt nicht zur echten Verteilung.',
  changedBid: 'Ein geheimer Zug wurde nach dem Versiegeln geändert.',
  copiedBid: 'Ein geheimer Zug wurde von jemand anderem kopiert.',
  rolledBackBid: 'Ein geheimer Zug wurde gegen einen früheren ausgetauscht.',
  falseTimeout: 'Jemandem wurde zu Unrecht eine Zeitüberschreitung eingetragen.',
  falseTerm: 'Jemand hat den Tisch ohne Berechtigung übernommen.',
  outOfOrder: 'Etwas geschah in einer Reihenfolge, die die Regeln nicht erlauben.',
  duelJoined: 'Jemand wurde in ein Duell gelassen, das weder Nachzügler noch Vertretungen erlaubt.',
  falseRuling:
    'Eine Abstimmung, ein Schiedsspruch, ein Preis oder ein geänderter Einsatz verstieß gegen die Tischregeln.',
};

const remarks: Record<RemarkCode, (name: string) => string> = {
  missingReveal: (name) => `${name} hat den geheimen Zug nie gezeigt. Das zählte als Zeitüberschreitung.`,
  falseReveal: (name) => `${name} hat einen anderen Zug gezeigt als den versiegelten. Er zählte daher nicht.`,
  illegalReveal: (name) => `Der geheime Zug von ${name} verstieß gegen die Regeln und zählte daher nicht.`,
  droppedChange: (name) =>
    `${name} hat den geheimen Zug geändert, aber die Änderung wurde nicht eingetragen.`,
  leftOut: (name) => `${name} war beim Mischen abwesend und daher nicht daran beteiligt.`,
};

type Wordings = Record<Standing, ReturnType<typeof english.fairnessText.standing>>;

const withoutCards: Wordings = {
  sealed: { label: 'Züge versiegelt', explanation: 'Dieses Gerät prüft jeden Zug, sobald er gemacht wird.' },
  verified: {
    label: 'Fair gespielt',
    explanation:
      'Dieses Gerät hat die Partie nachgespielt. Jeder Zug kam von der richtigen Person und folgte den Regeln.',
  },
  unchecked: {
    label: 'Nicht ganz geprüft',
    explanation:
      'Es wurde kein Fehler gefunden, aber ein Teil der Partie wurde nie aufgedeckt oder nach älteren Regeln gespielt.',
  },
  broken: {
    label: 'Prüfung gescheitert',
    explanation: 'Dieser Partie ist nicht zu trauen, daher wurde sie gestoppt.',
  },
};

const withCards: Wordings = {
  ...withoutCards,
  sealed: {
    label: 'Karten versiegelt',
    explanation:
      'Die Mischung stand fest, bevor eine Karte ausgeteilt wurde. Am Ende der Runde prüft dieses Gerät jede Karte und jeden Zug.',
  },
  verified: {
    label: 'Fair ausgeteilt',
    explanation:
      'Dieses Gerät hat jede beendete Runde nachgespielt. Die Karten stammten aus der festgelegten Mischung, und jeder Zug folgte den Regeln.',
  },
};

export const fairnessText: typeof english.fairnessText = {
  title: 'Faires Spiel',
  standing: (standing, dealt) => (dealt ? withCards : withoutCards)[standing],
  problem: (code, entry, name) =>
    `${breaches[code]} Das geschah bei Eintrag ${entry} der Aufzeichnung.${name ? ` Es betrifft ${isolate(name)}, womöglich ohne eigene Schuld.` : ''}`,
  remark: (code, name) => remarks[code](isolate(name)),
  remarkCount: (count) => counted(count, 'Anmerkung', 'Anmerkungen'),
  limit:
    'Ein Gastgeber, der im eigenen Browser stöbert, könnte ausgeteilte Karten sehen, aber nie unbemerkt eine ändern.',
  changes: 'Wechsel am Tisch',
  details: 'Technische Details',
  checked: (dealt) => (dealt ? 'Geprüfte Runden' : 'Geprüfte Schritte'),
  entries: 'Einträge in der Aufzeichnung',
  matchId: 'Partie',
  head: 'Fingerabdruck',
  headHint: 'Geräte mit demselben Fingerabdruck haben dieselbe Aufzeichnung.',
};
