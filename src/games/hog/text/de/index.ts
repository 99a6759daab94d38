import { counted, list } from '../../../../equipment/text/de/grammar';
import { isHog } from '../../hand';
import { HAND_SIZE, type Item, type Lot } from '../../shapes';
import type * as english from '../en/index';
import { numbers, partnerIn } from '../phrasing';
import { rules } from './rules';

const items: Record<Item, { one: string; many: string }> = {
  apple: { one: 'Apfel', many: 'Äpfel' },
  corn: { one: 'Maiskolben', many: 'Maiskolben' },
  carrot: { one: 'Möhre', many: 'Möhren' },
  plum: { one: 'Pflaume', many: 'Pflaumen' },
  acorn: { one: 'Eichel', many: 'Eicheln' },
  pear: { one: 'Birne', many: 'Birnen' },
  turnip: { one: 'Rübe', many: 'Rüben' },
  mushroom: { one: 'Pilz', many: 'Pilze' },
};

const lot = ({ item, count }: Lot): string => counted(count, items[item].one, items[item].many);
const cards = (count: number): string => counted(count, 'Karte', 'Karten');

const trade: english.BoardWords['trade'] = ({ type, seat, partner, count }, nameOf) =>
  type === 'traded'
    ? `${nameOf(seat)} und ${nameOf(partner)} tauschen ${cards(count)}.`
    : `${nameOf(partner)} hat keine ${count} gleichen für ${nameOf(seat)}.`;

const swap: english.BoardWords['swap'] = ({ partner, count, got }, nameOf) =>
  `${nameOf(partner)} gab dir ${lot({ item: got, count })}.`;

const headline: english.BoardWords['headline'] = ({ hog }, nameOf) =>
  hog ? `${nameOf(hog.seat)} hamstert alle ${items[hog.item].many}!` : 'Die Zeit ist für alle abgelaufen.';

export const text: typeof english.text = {
  ask({ hand, offered }) {
    if (isHog(hand)) return 'Du hast alle neun: Ruf Hog!';
    return offered ? 'Angebot steht. Tausch weiter' : 'Wähle einen Stapel';
  },
  announce(event, nameOf) {
    switch (event.type) {
      case 'dealt':
        return `Runde ${event.round} ist ausgeteilt, der Markt ist eröffnet.`;
      case 'offered':
        return `${nameOf(event.seat)} bietet ${cards(event.count)} an.`;
      case 'traded':
      case 'missed':
        return trade(event, nameOf);
      case 'swapped':
        return swap(event, nameOf);
      case 'scored':
        return `${headline(event, nameOf)} ${list(event.points.map((points, seat) => `${nameOf(seat)} bekommt ${points}`))}.`;
    }
  },
  advise(move, view, nameOf) {
    if (move.type === 'hog') return 'Ruf Hog!';
    if (move.type === 'wait') return 'Warte auf ein besseres Angebot.';
    if (move.type === 'offer') return `Biete ${lot(move)} an.`;
    return `Tausch ${lot(move)} mit ${nameOf(partnerIn(move, view))}.`;
  },
  refusals: {
    badTrade: () => 'Nenne eine bis vier Karten einer Ware, etwa /offer 3 corn.',
    cardNumbers: () => 'Nenne die Nummern von einer bis vier verschiedenen Karten, etwa /b 345.',
    mixedCards: () => 'Alle Karten eines Tauschs müssen dieselbe Ware zeigen.',
    notHeld: (count) =>
      count === '1'
        ? 'Von dieser Ware hast du nichts.'
        : `Von dieser Ware hast du ${count ? `keine ${count}` : 'nicht genug'}.`,
    offerGone: () => 'Zu spät: Das Angebot ist vergeben oder geändert.',
    ownOffer: () => 'Mit dir selbst kannst du nicht tauschen.',
    wrongCount: (count) => `Für dieses Angebot musst du genau ${count || 'so viele'} geben.`,
    noOffer: () => 'Diese Person bietet gerade nichts an.',
    notAway: () => 'Diese Person ist da, du kannst also nur ihr Angebot annehmen.',
    unknownTrader: () => 'Dieser Name passt nicht auf genau eine Person.',
    notTrading: () => 'Gerade kannst du nicht tauschen.',
    falseHog: () => 'Für Hog brauchst du alle neun Karten einer Ware.',
    pickFirst: () => 'Wähle erst einen deiner Stapel.',
  },
  options: { target: { label: 'Punkte zum Sieg' } },
  commands: [
    { example: '/b 345', meaning: 'Deine Karten 3, 4 und 5 allen anbieten' },
    {
      example: '/b 345 Ann',
      meaning: 'Sie gegen Anns Angebot tauschen, oder mit Ann, wenn sie abwesend ist',
    },
    { example: '/offer 3 corn', meaning: 'Mit dem englischen Namen der Ware anbieten' },
    { example: '/hog', meaning: 'Hog rufen. Das Wort allein genügt' },
    { example: '/wait', meaning: 'Nichts tun und ein gemeinsames Gerät weitergeben' },
  ],
  holdings: { hand: { label: 'Hand', name: (item: Item) => items[item].one } },
  leaving:
    'Deine Karten bleiben im Spiel, und alle dürfen mit ihnen tauschen. Gewinnen kannst du nur, wenn du zurückkommst.',
  rules,
  board: {
    trade,
    swap,
    headline,
    market: 'Die Mitspielenden und ihre Angebote',
    hand: 'Deine Karten',
    goods: 'Die Waren dieser Runde',
    you: 'Du',
    away: 'Abwesend',
    left: 'Gegangen',
    offers: (count) => `Bietet ${cards(count)} an`,
    noOffer: 'Kein Angebot',
    pile: (held, value) => `${lot(held)}, Wert ${value}`,
    worth: (item, value) => `${items[item].many}, Wert ${value}`,
    goal: ({ item, count }) => `${items[item].many}: ${count} von ${HAND_SIZE}`,
    numbers,
    onOffer: (count) => `Biete ${count}`,
    gained: (count) => `+${count}`,
    offer: 'Biete',
    offerLot: (offered) => `Biete ${lot(offered)}`,
    swapVerb: 'Tausche',
    swapLot: (given, name) => `Tausche ${lot(given)} mit ${name}`,
    wait: 'Warten',
    hog: 'Hog!',
    scores: 'Punkte',
    thisRound: 'Die Punkte dieser Runde und die Summen',
    opening: (round, target) => `Runde ${round}. Gespielt wird bis ${target}.`,
    nextDeal: 'Die nächste Runde wird ausgeteilt.',
    tie: 'Gleichstand an der Spitze, also folgt noch eine Runde.',
  },
};
