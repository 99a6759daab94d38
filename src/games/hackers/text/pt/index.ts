import { counted, list } from '../../../../equipment/text/pt/grammar';
import { baudOf, CARDS, valueOf, type Card } from '../../cards';
import type * as english from '../en/index';
import { askedAt, asking, namesOf, signs } from '../phrasing';
import { cards, effectOf } from './cards';
import { rules } from './rules';

const name = (card: Card): string => cards[card].name;
const count = (number: number): string => (number === 1 ? 'uma carta' : `${number} cartas`);

const asks: english.BoardText['asks'] = {
  bench: 'Deixe um Hacker de fora',
  file: 'Salve uma carta',
  remove: 'Tire uma carta do jogo',
  payload: 'Salve ou devolva esta carta',
  defend: 'Bloqueie ou deixe passar',
  trim: 'Reduza os ARQUIVOS a três',
  draw: 'Compre do MONTE ou do SNOOP',
  pass: 'Passe uma carta para cada lado',
  discard: 'Devolva até sobrar uma carta',
  over: 'A partida terminou',
};

const announce: english.BoardText['announce'] = (event, nameOf) => {
  if (event.type === 'tallied') return 'Conexão encerrada. Os ARQUIVOS são contados.';
  const who = nameOf(event.seat);
  switch (event.type) {
    case 'benched':
      return `${who} manda ${name(event.card)} consertar os telefones.`;
    case 'filed':
      return `${who} salva ${event.card ? name(event.card) : 'uma carta oculta'}.`;
    case 'shown':
      return `${who} mostra ${name(event.card)}.`;
    case 'drew':
      return `${who} compra ${count(event.count)}${event.end === 'bottom' ? ' do fundo' : ''}.`;
    case 'snooped':
      return `${who} pega ${name(event.card)} do SNOOP.`;
    case 'removed':
      return `${who} tira uma carta do jogo.`;
    case 'returned':
      return `${who} devolve ${list(namesOf(event.cards, name, count))}.`;
    case 'shielded':
      return `${who} bloqueia com ${name(event.card)}.`;
    case 'immune':
      return `O Agente Especial protege ${who}.`;
    case 'stole':
      return `${who} pega o Arquivo Lixo ${event.from === null ? 'do SNOOP' : `de ${nameOf(event.from)}`}.`;
    case 'swapped':
      return `${who} troca o Laranja pelo Chefe de TI de ${nameOf(event.from)}.`;
    case 'passed':
      return `${who} passa para ${event.count === 1 ? 'a esquerda' : 'os dois lados'}.`;
    case 'stuck':
      return `${who} não tem o que salvar.`;
    case 'called':
      return `${who} grita HACK THE PLANET!`;
    case 'answered':
      return `${who}: HACK THE PLANET!`;
  }
};

const confirm: english.BoardText['confirm'] = (move) => {
  switch (move.type) {
    case 'bench':
      return `Deixar ${name(move.card)} de fora`;
    case 'file':
      return `Salvar ${name(move.card)}`;
    case 'remove':
      return `Tirar ${name(move.card)}`;
    case 'return':
      return `Devolver ${name(move.card)}`;
    case 'shield':
      return `Bloquear com ${name(move.card)}`;
    case 'allow':
      return 'Deixar passar';
    case 'draw':
      return `Comprar do ${move.end === 'top' ? 'topo' : 'fundo'}`;
    case 'snoop':
      return 'Pegar a carta do SNOOP';
    case 'pass':
      return move.right ? 'Passar as duas cartas' : `Passar ${name(move.left)}`;
    case 'shout':
      return 'HACK THE PLANET!';
  }
};

export const text: typeof english.text = {
  ask: asking(asks, {
    answer: 'Responda ao grito',
    snoop: 'Pegue a carta do SNOOP',
    passOne: 'Passe a carta para a esquerda',
  }),
  announce,
  advise(move) {
    if (move.type === 'shout') return confirm(move);
    if (move.type === 'pass' && move.right)
      return `Passe ${name(move.left)} para a esquerda e ${name(move.right)} para a direita.`;
    return `${confirm(move)}${move.type === 'file' && move.end === 'bottom' ? ' e comprar do fundo' : ''}.`;
  },
  refusals: {
    unknownCard: () => `Indique uma carta, ou duas para passar: ${CARDS.join(', ')}.`,
    notNow: (step) => `Agora não. ${askedAt(asks, step) ?? 'Espere'}.`,
    notHeld: () => 'Essa carta não está na sua mão.',
    notFiled: () => 'Essa carta não está nos seus ARQUIVOS.',
    notDrawn: () => 'Decida sobre a carta que você acabou de comprar.',
    notAHacker: () => 'Tem de ser um Hacker de 300 bauds.',
    needsFiles: () => 'Vírus e Worm exigem outra carta nos seus ARQUIVOS.',
    noTap: () => 'Você precisa do Grampo nos ARQUIVOS para comprar do fundo.',
    drawsNothing: () => 'Essa carta não compra nada agora.',
    deckEmpty: () => 'O MONTE está vazio.',
    passTwo: () => 'Passe duas cartas diferentes: primeiro a da esquerda, depois a da direita.',
    nothingAtStake: () => 'Essa carta não tira nada de você, então não há o que bloquear.',
    notCalled: () => 'Ninguém gritou ainda.',
    alreadyShouted: () => 'O planeta ouviu da primeira vez.',
  },
  options: {
    openSource: { label: 'Código aberto: mãos à mostra' },
    encrypted: { label: 'Criptografado: ARQUIVOS ocultos' },
  },
  commands: [
    { example: '/bench cereal', meaning: 'Escolher o Hacker que fica de fora' },
    { example: '/file gibson', meaning: 'Salvar essa carta' },
    { example: '/file dumpster bottom', meaning: 'Salvá-la e fazer a compra dela com o Grampo' },
    { example: '/draw', meaning: 'Comprar do topo' },
    { example: '/draw bottom', meaning: 'Comprar com o Grampo' },
    { example: '/snoop', meaning: 'Pegar a carta do SNOOP' },
    {
      example: '/pass worm curtis',
      meaning: 'Passar a primeira carta para a esquerda e a segunda para a direita',
    },
    { example: '/return tap', meaning: 'Pôr essa carta embaixo do MONTE' },
    { example: '/remove virus', meaning: 'Tirar essa carta do jogo, depois de Revirar o Lixo' },
    { example: '/shield glitch', meaning: 'Bloquear uma carta com esse Hacker' },
    { example: '/allow', meaning: 'Não bloquear' },
    { example: '/hack the planet', meaning: 'Responder ao grito' },
  ],
  holdings: { hand: { label: 'Mão', name }, encrypted: { label: 'Ocultas', name } },
  leaving: 'Um bot assume a sua mão e os seus ARQUIVOS, e a partida continua.',
  rules,
  board: {
    ...signs,
    name,
    effectOf,
    announce,
    confirm,
    asks,
    facts: (card) => `${baudOf(card)} bauds, vale ${valueOf(card)}`,
    faceDown: 'Oculta',
    hiddenFromOthers: 'Oculta para os demais',
    deck: 'MONTE',
    deckLabel: (size) => `MONTE com ${size}`,
    snoop: 'SNOOP',
    files: 'ARQUIVOS',
    ownFiles: 'Seus ARQUIVOS',
    hand: 'MÃO',
    ownHand: 'Sua mão',
    holding: (size) => `${size} na mão`,
    empty: 'vazio',
    unseen: (size) => counted(size, 'oculta'),
    chooseLeft: (player) => `Escolha uma carta para ${player}, à esquerda`,
    chooseRight: (player) => `Agora uma para ${player}, à direita`,
    toggles: { bottom: 'Do fundo', keep: 'Salvar', drop: 'Devolver', allow: 'Sem bloqueio' },
    threat: (player, attacker, lost) =>
      `${name(attacker)}, de ${player}, ${lost.length > 0 ? `tiraria ${list(lost.map(name))}` : 'não tiraria nada'} de você.`,
    shieldHint: 'Toque em um Hacker de 300 salvo para bloquear.',
    tapHint: 'Toque em uma carta ou nome para ler mais.',
    log: 'Registro',
    booting: 'Discando…',
    turn: (turn, limit) => `Turno ${turn} de no máximo ${limit}`,
    turnsLeft: (left) => (left === 1 ? 'Último turno' : `Faltam ${left} turnos`),
    call: 'HACK THE PLANET!',
    answer: 'Toque para gritar junto',
    shouted: 'Respondeu ao grito',
    lamer: 'lamer',
  },
};
