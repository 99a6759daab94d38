import { counted, list } from '../../../../equipment/text/pt/grammar';
import { isHog } from '../../hand';
import { HAND_SIZE, type Item, type Lot } from '../../shapes';
import type * as english from '../en/index';
import { numbers, partnerIn } from '../phrasing';
import { rules } from './rules';

const items: Record<Item, { one: string; all: string }> = {
  apple: { one: 'maçã', all: 'todas as maçãs' },
  corn: { one: 'milho', all: 'todo o milho' },
  carrot: { one: 'cenoura', all: 'todas as cenouras' },
  plum: { one: 'ameixa', all: 'todas as ameixas' },
  acorn: { one: 'bolota', all: 'todas as bolotas' },
  pear: { one: 'pera', all: 'todas as peras' },
  turnip: { one: 'nabo', all: 'todos os nabos' },
  mushroom: { one: 'cogumelo', all: 'todos os cogumelos' },
};

const lot = ({ item, count }: Lot): string => counted(count, items[item].one);
const cards = (count: number): string => counted(count, 'carta');

const trade: english.BoardWords['trade'] = ({ type, seat, partner, count }, nameOf) =>
  type === 'traded'
    ? `${nameOf(seat)} e ${nameOf(partner)} trocam ${cards(count)}.`
    : `${nameOf(partner)} não tem ${count} iguais para dar a ${nameOf(seat)}.`;

const swap: english.BoardWords['swap'] = ({ partner, count, got }, nameOf) =>
  `${nameOf(partner)} deu ${lot({ item: got, count })} a você.`;

const headline: english.BoardWords['headline'] = ({ hog }, nameOf) =>
  hog ? `${nameOf(hog.seat)} ficou com ${items[hog.item].all}!` : 'O tempo acabou para todo mundo.';

export const text: typeof english.text = {
  ask({ hand, offered }) {
    if (isHog(hand)) return 'Você tem as nove: grite Hog!';
    return offered ? 'Oferta feita. Siga trocando' : 'Escolha uma pilha para trocar';
  },
  announce(event, nameOf) {
    switch (event.type) {
      case 'dealt':
        return `A rodada ${event.round} foi distribuída, e a feira está aberta.`;
      case 'offered':
        return `${nameOf(event.seat)} oferece ${cards(event.count)}.`;
      case 'traded':
      case 'missed':
        return trade(event, nameOf);
      case 'swapped':
        return swap(event, nameOf);
      case 'scored':
        return `${headline(event, nameOf)} ${list(event.points.map((points, seat) => `${nameOf(seat)} ganha ${points}`))}.`;
    }
  },
  advise(move, view, nameOf) {
    if (move.type === 'hog') return 'Grite Hog!';
    if (move.type === 'wait') return 'Espere uma oferta melhor.';
    if (move.type === 'offer') return `Ofereça ${lot(move)}.`;
    return `Troque ${lot(move)} com ${nameOf(partnerIn(move, view))}.`;
  },
  refusals: {
    badTrade: () => 'Indique de uma a quatro cartas de um produto, como em /offer 3 corn.',
    cardNumbers: () => 'Dê os números de uma a quatro cartas diferentes, como em /b 345.',
    mixedCards: () => 'As cartas de uma troca têm de ser do mesmo produto.',
    notHeld: (count) =>
      count === '1' ? 'Você não tem esse produto.' : `Você não tem ${count || 'o bastante'} desse produto.`,
    offerGone: () => 'Tarde demais: essa oferta foi aceita ou mudou.',
    ownOffer: () => 'Você não pode aceitar a sua própria oferta.',
    wrongCount: (count) => `Essa oferta pede exatamente ${count || 'o mesmo tanto'} em troca.`,
    noOffer: () => 'Essa pessoa não está oferecendo nada.',
    notAway: () => 'Essa pessoa está presente, então só dá para aceitar a oferta dela.',
    unknownTrader: () => 'Esse nome não corresponde a uma única pessoa.',
    notTrading: () => 'Agora não dá para trocar.',
    falseHog: () => 'Você precisa das nove cartas de um produto para gritar Hog.',
    pickFirst: () => 'Antes, escolha uma das suas pilhas.',
  },
  options: { target: { label: 'Pontos para vencer' } },
  commands: [
    { example: '/b 345', meaning: 'Oferecer as suas cartas 3, 4 e 5 a quem quiser' },
    { example: '/b 345 Ann', meaning: 'Trocá-las pela oferta de Ann, ou com Ann, se estiver ausente' },
    { example: '/offer 3 corn', meaning: 'Fazer uma oferta pelo nome do produto em inglês' },
    { example: '/hog', meaning: 'Gritar Hog. Basta a palavra' },
    { example: '/wait', meaning: 'Não fazer nada e passar adiante o aparelho compartilhado' },
  ],
  holdings: { hand: { label: 'Mão', name: (item: Item) => items[item].one } },
  leaving:
    'As suas cartas continuam em jogo, e qualquer pessoa pode trocar com elas. Você só pode vencer se voltar.',
  rules,
  board: {
    trade,
    swap,
    headline,
    market: 'Os jogadores e as suas ofertas',
    hand: 'Suas cartas',
    goods: 'Os produtos desta rodada',
    you: 'Você',
    away: 'Ausente',
    left: 'Saiu',
    offers: (count) => `Oferece ${cards(count)}`,
    noOffer: 'Sem oferta',
    pile: (held, value) => `${lot(held)}, valor ${value}`,
    worth: (item, value) => `${items[item].one}, valor ${value}`,
    goal: ({ item, count }) => `${count} de ${lot({ item, count: HAND_SIZE })}`,
    numbers,
    onOffer: (count) => `Oferta: ${count}`,
    gained: (count) => `+${count}`,
    offer: 'Ofertar',
    offerLot: (offered) => `Ofertar ${lot(offered)}`,
    swapVerb: 'Trocar',
    swapLot: (given, name) => `Trocar ${lot(given)} com ${name}`,
    wait: 'Esperar',
    hog: 'Hog!',
    scores: 'Placar',
    thisRound: 'Os pontos desta rodada e os totais',
    opening: (round, target) => `Rodada ${round}. Vence quem fizer ${target}.`,
    nextDeal: 'A próxima rodada está sendo distribuída.',
    tie: 'Há empate na liderança, então vem mais uma rodada.',
  },
};
