import { counted, list } from '../../../../equipment/text/pt/grammar';
import { formatOrder } from '../../order-text';
import type { Order, Piece, Reason } from '../../orders';
import { CENTRES_TO_WIN, type Unit } from '../../position';
import { type Power, provinceOf } from '../../provinces';
import { briefly, fleetsAt } from '../../wording';
import type * as english from '../en/board';
import { coastName, inPlace, phaseName, placeName, powers, thePower, toPlace } from './names';

const units = (count: number): string => counted(count, 'unidade');
const disbanded = (count: number): string => counted(count, 'dissolvida');
const group = (members: readonly Power[]): string => list(members.map((power) => powers[power]));

const kindOf = ({ kind }: Piece): string => (kind === 'F' ? 'Frota' : 'Exército');
const piece = (unit: Piece): string => `${kindOf(unit)} ${inPlace(unit.at)}`;
const unit = (whose: Unit): string => `${kindOf(whose)} da ${powers[whose.power]}`;
/** The ending of a participle that agrees with the unit. */
const ending = ({ kind }: Piece): string => (kind === 'F' ? 'a' : 'o');

function task(order: Order): string {
  switch (order.type) {
    case 'hold':
      return 'mantém posição';
    case 'move':
      return `move-se ${toPlace(order.to)}${order.via ? ' por comboio' : ''}`;
    case 'support':
      return order.to === null
        ? `apoia a defesa ${inPlace(order.other.at)}`
        : `apoia a unidade ${inPlace(order.other.at)} ${toPlace(order.to)}`;
    case 'convoy':
      return `transporta o exército ${inPlace(order.other.at)} ${toPlace(order.to)}`;
    case 'retreat':
      return `recua ${toPlace(order.to)}`;
    case 'disband':
      return 'dissolve-se';
    case 'build':
      return `será construíd${ending(order.unit)}`;
  }
}

function offer(order: Order): string {
  switch (order.type) {
    case 'build': {
      const coast = coastName(order.unit.at);
      return coast ? `Frota, ${coast}` : `Construir ${kindOf(order.unit).toLowerCase()}`;
    }
    case 'move':
    case 'retreat': {
      const coast = coastName(order.to);
      if (coast) return `Para a ${coast}`;
      return order.type === 'move' && order.via ? 'Por comboio' : 'Por terra';
    }
    case 'support':
      return order.to === null ? 'Apoiar a defesa' : `Apoiar ${toPlace(order.to)}`;
    case 'convoy':
      return `Comboio ${toPlace(order.to)}`;
    case 'hold':
      return 'Manter';
    case 'disband':
      return 'Dissolver';
  }
}

function reason(why: Reason, order: Order): string {
  switch (why.code) {
    case 'bounced':
      return `impasse com ${briefly(why.by)}`;
    case 'repelled':
      return `ataque repelido por ${briefly(why.by)}`;
    case 'ownUnit':
      return `bloqueio de ${briefly(why.by)}, pois nenhuma potência ajuda a desalojar a própria unidade`;
    case 'supportCut':
      return `apoio cortado a partir de ${provinceOf(why.by.at)}`;
    case 'unmatched':
      return 'other' in order
        ? `${briefly(order.other)} fez outra coisa`
        : 'não correspondeu a nenhuma outra ordem';
    case 'noConvoy':
      return 'nenhuma cadeia de frotas recebeu a ordem de comboio';
    case 'convoyBroken':
      return `comboio rompido em ${why.at}`;
    case 'paradox':
      return 'ordem barrada por um paradoxo de comboio';
    case 'unordered':
      return 'sem ordem';
  }
}

const outcome: typeof english.board.results.outcome = ({ order, reason: why, dislodgedBy, succeeded }) => {
  const parts = [
    ...(why ? [reason(why, order)] : []),
    ...(dislodgedBy ? [`desalojad${ending(order.unit)} por ${briefly(dislodgedBy)}`] : []),
  ];
  return parts.join('; ') || (succeeded ? '' : 'falhou');
};

export const board: typeof english.board = {
  map: 'Mapa da Europa',
  mapKeys: 'As setas passam de uma província a outra, e Enter escolhe uma.',
  piece,
  task,
  offer,
  order: (order) => `${piece(order.unit)} ${task(order)}.`,
  ending({ how, powers: winners }) {
    if (how === 'solo') return `A ${group(winners)} tem ${CENTRES_TO_WIN} centros ou mais e vence sozinha.`;
    if (how === 'shared') return `${group(winners)} dividem a vitória.`;
    return `O último ano acabou. Mais centros: ${group(winners)}.`;
  },

  province: {
    target: 'Você pode escolher esta.',
    browse: 'Toque em uma província para ver quem a controla.',
    plain: (province) => `${placeName(province)}.`,
    centre: (province, owner) =>
      `${placeName(province)}, centro de suprimentos ${owner ? `da ${powers[owner]}` : 'neutro'}.`,
    occupant(occupant) {
      const coast = coastName(occupant.at);
      return `${unit(occupant)} ${coast ? `na ${coast}` : 'aqui'}.`;
    },
    dislodged: (dislodged) => `${unit(dislodged)} desalojad${ending(dislodged)}.`,
  },

  assign: {
    choose: 'Escolha sua potência',
    look: 'Toque em uma potência para ver onde ela começa.',
    start: (power, centres) => `A ${powers[power]} começa em ${list(centres.map(placeName))}.`,
    prefer: 'Toque nas potências em ordem, a preferida primeiro.',
    play: (power) => `Jogar com ${thePower(power)}`,
    rank: (power, place) => `${powers[power]}, ${place}ª opção`,
    taken: (power, name) => `${powers[power]}, com ${name}`,
    send: (ranked) =>
      ranked === 0 ? 'Qualquer potência serve' : `Enviar ${counted(ranked, 'opção', 'opções')}`,
    sent: 'Suas opções estão lacradas',
    waiting: 'As potências estão sendo distribuídas.',
  },

  compose: {
    label: 'Ordem',
    verbs: { move: 'Mover', support: 'Apoiar', convoy: 'Comboio' },
    cancel: 'Cancelar',
    takeBack: 'Desfazer',
    move: (mover) => `${piece(mover)}: toque no destino.`,
    support: (helper) => `${piece(helper)}: toque na unidade a apoiar.`,
    convoy: (fleet) => `${piece(fleet)}: toque no exército a transportar.`,
    supportWhere: (other) => `Apoio à unidade ${inPlace(other)}: toque no destino dela.`,
    convoyWhere: (other) => `Comboio do exército ${inPlace(other)}: toque onde ele desembarca.`,
    whichWay: (to) => `Por onde ir ${toPlace(to)}?`,
    retreat: (loser) => `${piece(loser)}: toque no destino do recuo ou dissolva a unidade.`,
    trapped: (loser) => `${piece(loser)} não tem para onde recuar.`,
    build: (centre) => `O que você vai construir ${inPlace(centre)}?`,
    remove: (spare) => `${piece(spare)}: dissolver?`,
    stay: (other) => `${placeName(other)}, na defesa`,
    carried: (fleets) => `Comboio por ${list(fleetsAt(fleets))}.`,
    uncarried: (fleets) => `Falta uma ordem de comboio de ${list(fleetsAt(fleets))}.`,
  },

  orders: {
    button: (given, due) => `Ordens ${given}/${due}`,
    title: 'Suas ordens',
    none: 'sem ordem',
    noBuild: 'livre para construir',
    kept: 'fica',
    remove: (order) => `Desfazer ${formatOrder(order)}`,
    revert: 'Voltar às ordens enviadas',
    hint: {
      movement: (power) => `Você é ${thePower(power)}. Toque em uma unidade e depois no destino.`,
      retreat: ([first, ...others]) =>
        first && others.length === 0
          ? `${piece(first)} foi desalojad${ending(first)}. Toque para recuar.`
          : `${others.length + 1} unidades foram desalojadas. Toque em cada uma para recuar.`,
      build: (due) => `Você pode construir ${units(due)}. Toque em um centro com +.`,
      removal: (due) => `Você deve dissolver ${units(due)}. Toque em uma.`,
    },
    standing: {
      unsent: 'Estas ordens ainda não foram enviadas.',
      changed: 'Há mudanças não enviadas. Até o envio, valem as ordens anteriores.',
      sent: 'Suas ordens estão lacradas. Você pode mudá-las até a fase fechar.',
    },
    send: { unsent: 'Enviar ordens', changed: 'Reenviar', sent: 'Enviadas' },
    automatic: 'Elas serão enviadas automaticamente pouco antes de o tempo acabar.',
  },

  typing: {
    button: 'Digitar',
    title: 'Digitar ordens',
    label: 'Uma ordem por linha, com as siglas do mapa',
    placeholder: 'A Par-Bur\nF Nth C A Lon-Bel\nA Mar S A Par-Bur',
    add: 'Adicionar',
  },

  warning: {
    title: 'Enviar assim mesmo?',
    unordered: (idle) =>
      `${list(idle.map(piece))} ${idle.length === 1 ? 'está sem ordem e vai' : 'estão sem ordens e vão'} manter posição.`,
    unretreated: (idle) =>
      `${list(idle.map(piece))} ${idle.length === 1 ? 'está sem ordem e vai' : 'estão sem ordens e vão'} se dissolver.`,
    unbuilt: (left) => `Você vai abrir mão de ${counted(left, 'construção', 'construções')}.`,
    unremoved: (left) =>
      `Você ainda deve ${units(left)}, e será dissolvido o que estiver mais longe de casa.`,
    unmatched: (order) => `${formatOrder(order)} não corresponde à sua ordem para essa unidade.`,
    back: 'Rever as ordens',
    send: 'Enviar assim',
  },

  results: {
    button: 'Resultados',
    title: 'O que aconteceu',
    outcome,
    worked: 'Deu certo',
    failed: 'Falhou',
    nothing: 'Nenhuma ordem foi executada.',
    result: (result) => `${[formatOrder(result.order), outcome(result)].filter(Boolean).join(': ')}.`,
    more: (others) => `Mais ${counted(others, 'falha')}.`,
    allWorked: 'Todas as suas ordens deram certo.',
    summary: (phase, lines) => `${phaseName(phase)}: ${lines.join(' ')}`,
    tally: (moved, stopped, dislodged) =>
      `${counted(moved, 'unidade movida', 'unidades movidas')}, ${counted(stopped, 'barrada')}, ${counted(dislodged, 'desalojada')}.`,
    retreats: (retreated, lost) =>
      `${counted(retreated, 'unidade recuou', 'unidades recuaram')}, ${disbanded(lost)}.`,
    adjustments: (built, lost) =>
      `${counted(built, 'unidade construída', 'unidades construídas')}, ${disbanded(lost)}.`,
  },

  history: {
    button: 'Histórico',
    slider: 'Fase',
    previous: 'Fase anterior',
    next: 'Fase seguinte',
    now: 'A situação atual',
    leave: 'Ver o atual',
    chart: 'Centros',
    chartTitle: 'Centros de suprimentos por ano',
    year: 'Ano',
    start: 'Início',
  },

  powers: {
    title: 'As potências',
    open: 'Mostrar as potências',
    you: 'Você',
    disorder: 'Desordem civil',
    unassigned: 'Ainda livre',
    eliminated: 'Eliminada',
    bot: 'Bot',
    ordering: 'Ainda decidindo',
    sent: 'Ordens enviadas',
    presence: { reconnecting: 'Reconectando', away: 'Ausente' },
    centres: 'Centros',
    units: 'Unidades',
    power: 'Potência',
  },

  claim: {
    title: 'Vitória conjunta',
    rule: `Potências que somam ${CENTRES_TO_WIN} centros dividem a vitória se cada uma delas a reivindicar. As reivindicações caducam na próxima contagem de centros.`,
    notNow: 'Você não pode reivindicar agora.',
    pick: 'Quem vai dividir a vitória',
    total: (centres) =>
      centres < CENTRES_TO_WIN
        ? `${centres} dos ${CENTRES_TO_WIN} centros necessários`
        : `${centres} centros, o suficiente`,
    make: 'Reivindicar vitória conjunta',
    group: (members, centres) => `${group(members)}, com ${counted(centres, 'centro')}`,
    progress: (agreed, awaited) => `Reivindicada por ${group(agreed)}. Aguardando ${group(awaited)}.`,
    notice: (agreed, members) => `Vitória conjunta: ${agreed} de ${members} potências a favor.`,
    see: 'Ver',
    agree: 'Concordar',
    withdraw: 'Retirar',
  },
};
