import { rankOf, type Card, type Pattern, type Suit } from '../../../../equipment/cards';
import { list } from '../../../../equipment/text/pt/grammar';
import { theCard, text as widgets } from '../../../../widgets/text/pt/cards';
import { TOP_BOT_LEVEL } from '../../options';
import type * as english from '../en/index';
import { asking, rankChoices, replying } from '../phrasing';
import { rules } from './rules';

const suitName = (suit: Suit, pattern: Pattern): string => widgets.patterns[pattern].suits[suit];
const cards = (count: number): string => (count === 1 ? 'uma carta' : `${count} cartas`);

function aCardLike(card: Card, pattern: Pattern): string {
  const rank = widgets.patterns[pattern].ranks[rankOf(card)];
  return `${rank === 'dama' ? 'uma' : 'um'} ${rank}`;
}

const describe: english.BoardWords['describe'] = (deed, name, pattern) => {
  switch (deed.type) {
    case 'played':
      return `${name} joga ${theCard(deed.card, pattern)}.`;
    case 'drew':
      return deed.count === 0
        ? `${name} não tem mais o que comprar.`
        : `${name} compra ${cards(deed.count)}.`;
    case 'wished':
      return `${name} pede ${suitName(deed.suit, pattern)}.`;
    case 'passed':
      return `${name} passa.`;
    case 'skipped':
      return `${name} perde a vez.`;
    case 'reversed':
      return `${name} inverte o sentido.`;
    case 'joined':
      return `${name} entra na partida.`;
  }
};

const command: english.BoardWords['command'] = (move, { house: { pattern }, penalty }) => {
  if (move.type === 'play') return `Jogar ${theCard(move.card, pattern)}`;
  if (move.type === 'wish') return `Pedir ${suitName(move.suit, pattern)}`;
  return move.type === 'draw' ? `Comprar ${cards(Math.max(penalty, 1))}` : 'Passar';
};

const rankValues = rankChoices('Nenhum');

export const text: typeof english.text = {
  ask: asking({
    wish: 'Peça um naipe',
    drawn: { fits: 'Jogue a carta comprada ou passe', misfits: 'Essa carta não serve: passe' },
    punished: { fits: 'Jogue uma carta ou passe', misfits: 'Nada serve: passe' },
    draw: 'Nada serve: compre uma carta',
    answerPenalty: (top, penalty, pattern) => `Jogue ${aCardLike(top, pattern)} ou compre ${penalty}`,
    takePenalty: (penalty) => `Compre ${cards(penalty)}`,
    followWish: (suit, pattern) => `Jogue ${suitName(suit, pattern)}`,
    onlyWild: (wild, pattern) => `Só serve ${aCardLike(wild, pattern)}: jogue`,
    match: (suit, top, pattern) => `Jogue ${suitName(suit, pattern)} ou ${aCardLike(top, pattern)}`,
  }),
  announce(event, nameOf) {
    switch (event.type) {
      case 'deed':
        return describe(event.deed, nameOf(event.deed.seat), event.pattern);
      case 'dealt':
        return `As cartas foram dadas, e a carta virada é ${theCard(event.top, event.pattern)}.`;
      case 'received':
        return `Você recebe ${list(event.cards.map((card) => theCard(card, event.pattern)))}.`;
      case 'lastCard':
        return `Mau! ${nameOf(event.seat)} só tem uma carta.`;
      case 'won':
        return `Mau-Mau! ${nameOf(event.seat)} bateu.`;
      case 'refilled':
        return 'O descarte é embaralhado e vira o novo monte.';
      case 'packAdded':
        return 'Mais um baralho vai para baixo do monte.';
    }
  },
  reply: replying({
    alwaysOn: 'O Mau-Mau está sempre ativo nesta mesa. Para parar uma partida, digite !maumau killgame.',
    noGame: 'Não há partida em andamento.',
    tipsOff: 'As dicas estão desligadas. O anfitrião pode liberá-las com !maumau +tipps.',
    noTip: 'Só há dica na sua vez.',
    tip: (move, view) => `Dica: ${command(move, view)}.`,
    held: (hand, pattern) => `Você tem ${list(hand.map((card) => theCard(card, pattern)))}.`,
    onTop: (top, wish, pattern) =>
      `No topo está ${theCard(top, pattern)}${wish ? `, e o naipe pedido é ${suitName(wish, pattern)}` : ''}.`,
  }),
  advise: (move, view) => `${command(move, view)}.`,
  refusals: {
    notACard: () => 'Indique uma carta, como 9D ou karo 9.',
    notASuit: () => 'Indique um naipe, como H ou herz.',
    notHeld: () => 'Você não tem essa carta.',
    noMatchingCard: () => 'Essa carta não tem nem o naipe nem o valor da carta do topo.',
    followWish: () => 'Você precisa jogar o naipe pedido.',
    wildOnWild: () => 'Uma carta de pedir naipe não vai sobre outra.',
    answerPenalty: (count) => `Jogue uma carta do mesmo valor ou compre ${count || 'as do castigo'}.`,
    onlyDrawn: () => 'Agora só vale jogar a carta que você comprou.',
    mustPlay: () => 'Você tem uma carta que serve, então precisa jogar.',
    drawnAlready: () => 'Você já comprou. Jogue ou passe.',
    drawFirst: () => 'É preciso comprar antes de passar.',
    wishFirst: () => 'Antes, peça um naipe.',
    noWish: () => 'Só dá para pedir naipe depois de jogar a carta que permite isso.',
    badSetting: () => 'O Mau-Mau não tem essa configuração. Digite /help para ver quais existem.',
    badPowers: () => 'Indique quatro valores diferentes do baralho, com x para nenhum, como 789b ou a0xk.',
    noLateJoin: () => 'Esta mesa não aceita quem chega depois. Você pode entrar na próxima partida.',
  },
  options: {
    pack: { label: 'Baralho', values: { auto: 'Automático', skat: 'Skat (32)', poker: 'Pôquer (52)' } },
    pattern: { label: 'Naipes do baralho de Skat', values: { french: 'Franceses', german: 'Alemães' } },
    cards: { label: 'Cartas por pessoa' },
    botLevel: { label: `Nível dos bots, de 0 a ${TOP_BOT_LEVEL}` },
    lateJoin: { label: 'Permitir entrar depois' },
    tips: { label: 'Dicas' },
    autoplay: { label: 'Com piloto automático' },
    ln7: { label: 'Jogar depois de comprar o castigo' },
    startDelay: { label: 'Minutos de contagem regressiva' },
    drawTwo: { label: 'Valor que faz comprar duas', values: rankValues },
    skip: { label: 'Valor que pula a vez', values: rankValues },
    reverse: { label: 'Valor que inverte o sentido', values: rankValues },
    wish: { label: 'Valor que pede naipe', values: rankValues },
  },
  commands: [
    { example: '/play 9D', meaning: 'Jogar essa carta. Também: spielen karo 9, s karo 9 ou karo 9' },
    { example: '/draw', meaning: 'Comprar uma carta, ou o castigo. Também: ziehen ou z' },
    { example: '/wish H', meaning: 'Pedir um naipe. Também: wunsch herz, w herz ou herz' },
    { example: '/pass', meaning: 'Passar a vez depois de comprar. Também: weiter ou w' },
    { example: '/cards', meaning: 'Listar as suas cartas e a do topo. Também: karten ou k' },
    { example: '/tip', meaning: 'Pedir uma dica, se estiverem ligadas. Também: tipp ou t' },
    { example: '/ja', meaning: 'Ocupar um lugar. Antes da partida, também: ja' },
    { example: '!maumau', meaning: 'Iniciar a contagem (só o anfitrião) ou entrar no meio da partida' },
    { example: '!maumau +auto', meaning: 'Deixar um bot jogar por você, até -auto' },
    {
      example: '!maumau blatt skat',
      meaning: 'Escolher o baralho: auto, skat ou poker (daqui em diante, só o anfitrião)',
    },
    {
      example: '!maumau karten 7 ki 2 zeit 1',
      meaning: 'Definir as cartas dadas, o nível dos bots e a contagem',
    },
    {
      example: '!maumau *sonderkarten a0xk',
      meaning:
        'Valores que fazem comprar duas, pulam, invertem e pedem naipe: 0 é dez, b valete, d dama e x nenhum',
    },
    { example: '!maumau -sonderkarten', meaning: 'Sem cartas especiais. Com + valem as de sempre' },
    {
      example: '!maumau +tipps',
      meaning: 'Ligar, ou desligar com -. Também: autoplay, ln7 e beitreten (entrar depois)',
    },
    { example: '!maumau +bot', meaning: 'Adicionar um bot, ou remover com -' },
    { example: '!maumau killgame', meaning: 'Parar a partida sem resultado' },
  ],
  holdings: { hand: { label: 'Mão' } },
  leaving: 'Um bot assume as suas cartas, e a partida continua.',
  rules,
  board: {
    describe,
    command,
    powers: { drawTwo: 'Compra 2', skip: 'Pula', reverse: 'Inverte', wish: 'Pede' },
    seats: 'Jogadores, na ordem dos lugares',
    specials: 'Cartas especiais',
    stock: (count) => `O monte, ${count === 0 ? 'sem cartas' : `com ${cards(count)}`}`,
    pile: 'A carta do topo',
    direction: (direction) =>
      direction > 0 ? 'O jogo segue para a esquerda' : 'O jogo segue para a direita',
    penalty: (count) => `+${count}`,
    owed: (count) => `Castigo de ${count} cartas`,
    wished: 'Naipe pedido',
    suits: 'Naipes para pedir',
    chooseCard: 'Escolha uma carta',
    chooseSuit: 'Escolha um naipe',
    holding: (count) => (count === 1 ? 'Mau! Só falta uma' : `Você tem ${count} cartas`),
    lastCard: 'Mau!',
    out: 'Mau-Mau!',
    next: 'A seguir',
    lookBack: 'Jogadas',
    recent: 'As últimas jogadas',
    opening: 'A primeira carta foi virada.',
  },
};
