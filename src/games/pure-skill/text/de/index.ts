import { type Card, rankOf } from '../../../../equipment/cards';
import { counted } from '../../../../equipment/text/de/grammar';
import { ROUNDS, valueOf } from '../../values';
import type * as english from '../en/index';

const RANK_NAMES: Partial<Record<string, string>> = { A: 'Ass', J: 'Bube', Q: 'Dame', K: 'König' };
const AS_OBJECTS: Partial<Record<string, string>> = {
  A: 'das Ass',
  J: 'den Buben',
  Q: 'die Dame',
  K: 'den König',
};

const rankName = (rank: string): string => RANK_NAMES[rank] ?? rank;
const theRank = (rank: string): string => AS_OBJECTS[rank] ?? `die ${rank}`;
const cardName = (card: Card): string => rankName(rankOf(card));
const worth = (prize: Card): string => counted(valueOf(prize), 'Punkt', 'Punkte');
const cardList = (cards: readonly Card[]): string => cards.map(cardName).join(', ') || 'keine';

const board: typeof english.text.board = {
  round: (number) => `Runde ${number} von ${ROUNDS}`,
  toCome: 'Offene Preise',
  toComeList: (cards) => `Offene Preise: ${cardList(cards)}`,
  cardsLeft: (name, cards) => `${name} hat noch: ${cardList(cards)}`,
  takeList: (cards) => `Gewonnene Preise: ${cardList(cards)}`,
  takeCount: (count) => (count === 0 ? 'Keine Preise' : counted(count, 'Preis', 'Preise')),
  cannotWin: 'Weg, ohne Sieg',

  choose: 'Wähle eine Karte',
  confirm: (rank) => `Biete ${theRank(rank)}`,
  sealed: (rank) => `${rankName(rank)} ist versiegelt`,
  hasSealed: 'Versiegeltes Gebot',
  choosing: 'Noch kein Gebot',

  standing: { highest: 'Zuschlag', tied: 'Patt' },
  by: { timeout: 'Zeit um', bot: 'Zufall' },
  took: (name, prize) => `${name} holt ${worth(prize)}`,
  youTook: (prize) => `Du holst ${worth(prize)}`,
  discarded: (prize) => `Patt: ${worth(prize)} verfallen`,
  hint: 'Das höchste Gebot holt den Preis. Bei einem Patt an der Spitze verfällt er.',

  roundColumn: 'Runde',
  prize: 'Preis',
  gain: (value) => `+${value}`,
  total: 'Summe',
  randomMark: '*',
  randomNote: '* Zufällig gezogen, weil die Zeit um oder der Platz verlassen war.',
};

export const text: typeof english.text = {
  board,

  ask: ({ prize }) => (prize ? `Biete um Pik-${cardName(prize)}` : 'Alle Preise sind vergeben'),

  announce(event, nameOf) {
    switch (event.type) {
      case 'prize':
        return `Runde ${event.number}: Es geht um Pik-${cardName(event.prize)}.`;
      case 'left':
        return `${nameOf(event.seat)} ist gegangen. Ein Bot bietet die übrigen Karten zufällig.`;
      case 'reveal': {
        const { bids, prize, taker } = event.round;
        const shown = bids.map(
          ({ card, by }, seat) =>
            `${nameOf(seat)} bietet ${by === 'player' ? '' : 'per Zufall '}${theRank(rankOf(card))}`,
        );
        const result = taker === null ? 'Patt, der Preis verfällt' : board.took(nameOf(taker), prize);
        return `${shown.join(', ')}. ${result}.`;
      }
    }
  },

  advise: ({ rank }) => `Biete ${theRank(rank)}.`,
  refusals: {
    alreadyBid: (rank) => `Du hast ${theRank(rank)} schon geboten.`,
    notBidding: () => 'Du hast gerade kein Gebot abzugeben.',
    noSuchCard: () => 'Biete eine Karte: A, 2 bis 10, J, Q oder K.',
  },

  options: {},

  commands: [
    { example: '/bid K', meaning: 'Deinen König für diesen Preis bieten' },
    { example: '/bid 1', meaning: 'Nach Wert bieten, von 1 für das Ass bis 13 für den König' },
  ],

  leaving: 'Ein Bot bietet deine übrigen Karten zufällig, und dein Platz kann nicht mehr gewinnen.',

  rules: {
    gist: [
      'In jeder Runde wird eine Pik-Karte aufgedeckt, und alle bieten verdeckt eine Karte dafür.',
      'Das höchste Gebot holt sie. Bei einem Patt an der Spitze bekommt sie niemand.',
      'Nach 13 Runden gewinnt, wer die meisten Punkte in Pik hat: vom Ass mit 1 bis zum König mit 13.',
    ],
    sections: [
      {
        title: 'Die Karten',
        paragraphs: [
          'Ihr spielt genau zu dritt, mit einem Blatt aus 52 Karten. Die dreizehn Pik-Karten sind die Preise. Alle erhalten je eine der anderen Farben komplett und beginnen also mit gleichen Chancen.',
          'Das Ass zählt 1, der Bube 11, die Dame 12 und der König 13. Die übrigen Karten zählen ihren Zahlenwert, die Farbe spielt keine Rolle.',
        ],
      },
      {
        title: 'Eine Runde',
        paragraphs: [
          'Eine der übrigen Pik-Karten wird zufällig gezogen und aufgedeckt. Alle bieten verdeckt eine Karte dafür. Ein bestätigtes Gebot kannst du nicht mehr ändern.',
          'Liegen alle drei Gebote, werden sie zugleich aufgedeckt. Ein Gebot, das höher ist als die beiden anderen, holt den Preis. Kommt das höchste Gebot mehrfach vor, verfällt der Preis: Er geht weder an das dritte Gebot noch in die nächste Runde.',
          'Bei König, König und 2 bekommt also niemand den Preis. Bei Ass, 2 und Ass holt ihn die 2, denn ein Gleichstand weiter unten zählt nicht.',
          'Jede gebotene Karte ist verbraucht, ob sie gewonnen hat oder nicht. Alle dürfen sehen, wer noch welche Karten hat.',
        ],
      },
      {
        title: 'Spielende',
        paragraphs: [
          'Das Spiel endet nach der dreizehnten Runde. Zähle die Werte deiner Pik-Karten zusammen; ohne Preis hast du 0 Punkte. Es zählt ihr Wert, nicht ihre Anzahl.',
          'Die höchste Summe gewinnt das Spiel und die Trophäe. Bei Gleichstand an der Spitze gewinnt niemand.',
          'Im Kassenbuch des Klubs bringt der Sieg 8 Punkte, und der Gastgeber erhält 8 A$ für die Spielleitung. Gewinnt niemand, wird nichts ausgezahlt.',
        ],
      },
      {
        title: 'Keine Absprachen',
        paragraphs: [
          'Ihr dürft weder über Gebote oder Strategie sprechen noch gemeinsame Sache machen, im Chat so wenig wie anderswo. Die App kann das nicht prüfen, es ist also Ehrensache.',
        ],
      },
      {
        title: 'Zeitablauf und Aussteigen',
        paragraphs: [
          'Die Uhr läuft nur, wenn der Tisch ein Tempo wählt. Ist deine Zeit um, wird eine deiner Karten zufällig geboten und entsprechend markiert. Sie kann den Preis trotzdem holen, und du kannst weiterhin gewinnen.',
          'Steigst du aus, bietet ein Bot deine übrigen Karten zufällig, schon ab der laufenden Runde. Er kann Preise holen, aber nicht gewinnen, und seine Summe bleibt bei der Wertung außen vor. Steigen alle aus, gewinnt niemand.',
          'Ein Bot, der von Anfang an auf seinem Platz saß, spielt mit wie alle anderen und kann gewinnen.',
        ],
      },
      {
        title: 'Die Spielleitung',
        paragraphs: [
          'Die App leitet das Spiel: Sie zieht die Preise und zählt die Punkte. Auf mehreren Geräten bleibt ein Gebot bis zum Ende der Runde versiegelt, auch für den Gastgeber. An einem gemeinsamen Gerät bietet ihr nacheinander hinter dem Vorhang.',
        ],
      },
    ],
    credits: 'Nach Regel 1250.7 von Ackanomic, verfasst von Malenkai (Randy Hall).',
  },
};
