import { counted, list } from '../../../../equipment/text/de/grammar';
import { formatOrder } from '../../order-text';
import type { Order, Piece, Reason } from '../../orders';
import { CENTRES_TO_WIN, type Unit } from '../../position';
import { type Power, provinceOf } from '../../provinces';
import { briefly, fleetsAt } from '../../wording';
import type * as english from '../en/board';
import { coastName, inPlace, ofPower, phaseName, placeName, powers, thePower, toPlace } from './names';

const units = (count: number): string => counted(count, 'Einheit', 'Einheiten');
const group = (members: readonly Power[]): string => list(members.map((power) => powers[power]));

const kindOf = ({ kind }: Piece): string => (kind === 'F' ? 'Flotte' : 'Armee');
const piece = (unit: Piece): string => `${kindOf(unit)} ${placeName(unit.at)}`;
const unit = (whose: Unit): string => `Eine ${kindOf(whose)} ${ofPower(whose.power)}`;

function task(order: Order): string {
  switch (order.type) {
    case 'hold':
      return 'hält';
    case 'move':
      return `zieht ${order.via ? 'per Konvoi ' : ''}${toPlace(order.to)}`;
    case 'support':
      return `unterstützt ${placeName(order.other.at)} ${order.to === null ? 'beim Halten' : toPlace(order.to)}`;
    case 'convoy':
      return `geleitet ${placeName(order.other.at)} ${toPlace(order.to)}`;
    case 'retreat':
      return `zieht sich ${toPlace(order.to)} zurück`;
    case 'disband':
      return 'wird aufgelöst';
    case 'build':
      return 'wird aufgebaut';
  }
}

function offer(order: Order): string {
  switch (order.type) {
    case 'build': {
      const coast = coastName(order.unit.at);
      return coast ? `Flotte, ${coast}` : `${kindOf(order.unit)} aufbauen`;
    }
    case 'move':
    case 'retreat': {
      const coast = coastName(order.to);
      if (coast) return `Zur ${coast}`;
      return order.type === 'move' && order.via ? 'Per Konvoi' : 'Über Land';
    }
    case 'support':
      return order.to === null ? 'Beim Halten unterstützen' : `Unterstützung ${toPlace(order.to)}`;
    case 'convoy':
      return `Konvoi ${toPlace(order.to)}`;
    case 'hold':
      return 'Halten';
    case 'disband':
      return 'Auflösen';
  }
}

function reason(why: Reason, order: Order): string {
  switch (why.code) {
    case 'bounced':
      return `Patt mit ${briefly(why.by)}`;
    case 'repelled':
      return `abgewehrt von ${briefly(why.by)}`;
    case 'ownUnit':
      return `blockiert von ${briefly(why.by)}, denn keine Macht hilft, eine eigene Einheit zu vertreiben`;
    case 'supportCut':
      return `Unterstützung von ${provinceOf(why.by.at)} aus abgeschnitten`;
    case 'unmatched':
      return 'other' in order
        ? `${briefly(order.other)} tat etwas anderes`
        : 'passte zu keinem anderen Befehl';
    case 'noConvoy':
      return 'keine Flottenkette hatte den Konvoibefehl';
    case 'convoyBroken':
      return `Konvoi in ${why.at} unterbrochen`;
    case 'paradox':
      return 'an einem Konvoi-Paradox gescheitert';
    case 'unordered':
      return 'ohne Befehl';
  }
}

const outcome: typeof english.board.results.outcome = ({ order, reason: why, dislodgedBy, succeeded }) => {
  const parts = [
    ...(why ? [reason(why, order)] : []),
    ...(dislodgedBy ? [`vertrieben von ${briefly(dislodgedBy)}`] : []),
  ];
  return parts.join('; ') || (succeeded ? '' : 'gescheitert');
};

export const board: typeof english.board = {
  map: 'Europakarte',
  mapKeys: 'Die Pfeiltasten wechseln die Provinz, die Eingabetaste wählt sie.',
  piece,
  task,
  offer,
  order: (order) => `${piece(order.unit)} ${task(order)}.`,
  ending({ how, powers: winners }) {
    if (how === 'solo') return `Alleinsieg mit ${CENTRES_TO_WIN} oder mehr Zentren: ${group(winners)}.`;
    if (how === 'shared') return `${group(winners)} teilen sich den Sieg.`;
    return `Das letzte Jahr ist um. Die meisten Zentren: ${group(winners)}.`;
  },

  province: {
    target: 'Wählbar.',
    browse: 'Tippe auf eine Provinz, um zu sehen, wer sie hält.',
    plain: (province) => `${placeName(province)}.`,
    centre: (province, owner) =>
      `${placeName(province)}, ${owner ? `Versorgungszentrum ${ofPower(owner)}` : 'neutrales Versorgungszentrum'}.`,
    occupant(occupant) {
      const coast = coastName(occupant.at);
      return `${unit(occupant)} steht ${coast ? `an der ${coast}` : 'hier'}.`;
    },
    dislodged: (dislodged) => `${unit(dislodged)} ist vertrieben.`,
  },

  assign: {
    choose: 'Wähle deine Großmacht',
    look: 'Tippe auf eine Macht, um ihre Startgebiete zu sehen.',
    start: (power, centres) => `${powers[power]}: Start in ${list(centres.map(placeName))}.`,
    prefer: 'Tippe die Mächte der Reihe nach an, die liebste zuerst.',
    play: (power) => `${powers[power]} spielen`,
    rank: (power, place) => `${powers[power]}, ${place}. Wahl`,
    taken: (power, name) => `${powers[power]}, vergeben an ${name}`,
    send: (ranked) =>
      ranked === 0 ? 'Jede Macht ist recht' : `${counted(ranked, 'Wunsch', 'Wünsche')} senden`,
    sent: 'Deine Wünsche sind versiegelt',
    waiting: 'Die Mächte werden verteilt.',
  },

  compose: {
    label: 'Befehl',
    verbs: { move: 'Ziehen', support: 'Stützen', convoy: 'Konvoi' },
    cancel: 'Abbrechen',
    takeBack: 'Widerrufen',
    move: (mover) => `${piece(mover)}: Tippe auf das Ziel.`,
    support: (helper) => `${piece(helper)}: Welche Einheit unterstützt sie?`,
    convoy: (fleet) => `${piece(fleet)}: Welche Armee geleitet sie?`,
    supportWhere: (other) => `Unterstützung für die Einheit ${inPlace(other)}: Tippe auf ihr Ziel.`,
    convoyWhere: (other) => `Konvoi für die Armee ${inPlace(other)}: Wo soll sie landen?`,
    whichWay: (to) => `Auf welchem Weg ${toPlace(to)}?`,
    retreat: (loser) => `${piece(loser)}: Tippe auf das Rückzugsziel oder löse sie auf.`,
    trapped: (loser) => `${piece(loser)} hat keinen Rückzugsweg.`,
    build: (centre) => `Was baust du ${inPlace(centre)} auf?`,
    remove: (spare) => `${piece(spare)} auflösen?`,
    stay: (other) => `${placeName(other)}, beim Halten`,
    carried: (fleets) => `Konvoi durch ${list(fleetsAt(fleets))}.`,
    uncarried: (fleets) => `Dazu fehlt ein Konvoibefehl von ${list(fleetsAt(fleets))}.`,
  },

  orders: {
    button: (given, due) => `Befehle ${given}/${due}`,
    title: 'Deine Befehle',
    none: 'ohne Befehl',
    noBuild: 'frei für einen Aufbau',
    kept: 'bleibt',
    remove: (order) => `${formatOrder(order)} widerrufen`,
    revert: 'Zurück zu den gesendeten Befehlen',
    hint: {
      movement: (power) => `Du spielst ${thePower(power)}. Tippe auf eine Einheit, dann auf ihr Ziel.`,
      retreat: ([first, ...others]) =>
        first && others.length === 0
          ? `${piece(first)} ist vertrieben. Tippe sie für den Rückzug an.`
          : `${others.length + 1} Einheiten sind vertrieben. Tippe jede für den Rückzug an.`,
      build: (due) => `Du darfst ${units(due)} aufbauen. Tippe auf ein Zentrum mit +.`,
      removal: (due) => `Du musst ${units(due)} auflösen. Tippe eine an.`,
    },
    standing: {
      unsent: 'Diese Befehle sind noch nicht gesendet.',
      changed: 'Deine Änderungen sind nicht gesendet. Bis dahin gelten die alten Befehle.',
      sent: 'Deine Befehle sind versiegelt. Bis zum Ende der Phase kannst du sie ändern.',
    },
    send: { unsent: 'Befehle senden', changed: 'Erneut senden', sent: 'Gesendet' },
    automatic: 'Kurz vor Ablauf der Zeit werden sie für dich gesendet.',
  },

  typing: {
    button: 'Eingabe',
    title: 'Befehle eintippen',
    label: 'Ein Befehl pro Zeile, mit den Kürzeln der Karte',
    placeholder: 'A Par-Bur\nF Nth C A Lon-Bel\nA Mar S A Par-Bur',
    add: 'Hinzufügen',
  },

  warning: {
    title: 'So senden?',
    unordered: (idle) =>
      `${list(idle.map(piece))} ${idle.length === 1 ? 'hat keinen Befehl und hält' : 'haben keine Befehle und halten'}.`,
    unretreated: (idle) =>
      `${list(idle.map(piece))} ${idle.length === 1 ? 'hat keinen Befehl und wird' : 'haben keine Befehle und werden'} aufgelöst.`,
    unbuilt: (left) => `Du verzichtest auf ${counted(left, 'Aufbau', 'Aufbauten')}.`,
    unremoved: (left) =>
      `Du musst noch ${units(left)} abbauen. Aufgelöst wird, was der Heimat am fernsten ist.`,
    unmatched: (order) => `${formatOrder(order)} passt nicht zu deinem Befehl für diese Einheit.`,
    back: 'Weiter befehlen',
    send: 'Trotzdem senden',
  },

  results: {
    button: 'Ergebnis',
    title: 'Die Auswertung',
    outcome,
    worked: 'Gelungen',
    failed: 'Gescheitert',
    nothing: 'Es wurden keine Befehle ausgeführt.',
    result: (result) => `${[formatOrder(result.order), outcome(result)].filter(Boolean).join(': ')}.`,
    more: (others) => `Noch ${counted(others, 'Fehlschlag', 'Fehlschläge')}.`,
    allWorked: 'Alle deine Befehle sind gelungen.',
    summary: (phase, lines) => `${phaseName(phase)}: ${lines.join(' ')}`,
    tally: (moved, stopped, dislodged) =>
      `${units(moved)} gezogen, ${stopped} gestoppt, ${dislodged} vertrieben.`,
    retreats: (retreated, disbanded) => `${units(retreated)} zurückgezogen, ${disbanded} aufgelöst.`,
    adjustments: (built, disbanded) => `${units(built)} aufgebaut, ${disbanded} aufgelöst.`,
  },

  history: {
    button: 'Verlauf',
    slider: 'Phase',
    previous: 'Frühere Phase',
    next: 'Spätere Phase',
    now: 'Die aktuelle Lage',
    leave: 'Zur Gegenwart',
    chart: 'Zentren',
    chartTitle: 'Versorgungszentren nach Jahr',
    year: 'Jahr',
    start: 'Start',
  },

  powers: {
    title: 'Die Großmächte',
    open: 'Großmächte anzeigen',
    you: 'Du',
    disorder: 'Regierungschaos',
    unassigned: 'Noch frei',
    eliminated: 'Ausgeschieden',
    bot: 'Bot',
    ordering: 'Überlegt noch',
    sent: 'Befehle gesendet',
    presence: { reconnecting: 'Verbindet sich', away: 'Abwesend' },
    centres: 'Zentren',
    units: 'Einheiten',
    power: 'Macht',
  },

  claim: {
    title: 'Gemeinsamer Sieg',
    rule: `Mächte mit zusammen ${CENTRES_TO_WIN} Zentren teilen sich den Sieg, wenn jede von ihnen ihn beansprucht. Ansprüche verfallen bei der nächsten Zählung der Zentren.`,
    notNow: 'Du kannst gerade keinen Anspruch erheben.',
    pick: 'Wer den Sieg teilen soll',
    total: (centres) =>
      centres < CENTRES_TO_WIN
        ? `${centres} von ${CENTRES_TO_WIN} nötigen Zentren`
        : `${centres} Zentren, das reicht`,
    make: 'Gemeinsamen Sieg beanspruchen',
    group: (members, centres) => `${group(members)}, mit ${counted(centres, 'Zentrum', 'Zentren')}`,
    progress: (agreed, awaited) => `Beansprucht: ${group(agreed)}. Noch offen: ${group(awaited)}.`,
    notice: (agreed, members) => `Gemeinsamer Sieg: ${agreed} von ${members} Mächten dafür.`,
    see: 'Ansehen',
    agree: 'Zustimmen',
    withdraw: 'Zurückziehen',
  },
};
