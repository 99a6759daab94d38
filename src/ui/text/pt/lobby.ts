import { counted } from '../../../equipment/text/pt/grammar';
import { timeAllowed } from '../durations';
import type * as english from '../en/lobby';
import { isolate } from '../isolate';

const duration = (milliseconds: number): string =>
  timeAllowed(milliseconds, { seconds: 'segundos', days: 'dias' });

export const lobbyText: typeof english.lobbyText = {
  invite: {
    code: 'Código da mesa',
    copy: 'Copiar link',
    copied: 'Link copiado.',
    qr: 'Código QR',
    share: 'Enviar',
    message: (game) => `Vem jogar ${game}!`,
    title: 'Escaneie para entrar',
    link: 'Link do convite',
    copyByHand: 'Selecione o link abaixo para copiá-lo.',
    thisDeviceOnly:
      'Este link só funciona neste computador. Para amigos no seu Wi-Fi, inicie o Parlour com --host e abra o endereço que ele mostrar.',
  },
  local: 'Todos jogam neste aparelho. Uma cortina esconde as cartas na hora de passá-lo adiante.',
  connecting: 'Abrindo a mesa para os amigos…',
  hostOffline: 'Ninguém consegue entrar até a conexão voltar. Tentando de novo…',
  players: 'Jogadores',
  seatCount: (taken, most) => `${taken} de ${most}`,
  watchers: 'Assistindo',
  emptySeat: 'Lugar vago',
  emptySeatFor: (role) => `Lugar vago · ${role}`,
  needsPeople:
    'Este jogo precisa de gente. Um bot guarda o lugar, mas não inventa nem julga como os seus amigos.',
  roles: { player: 'Jogador', judge: 'Juiz', audience: 'Plateia' },
  presence: { here: 'Presente', reconnecting: 'Reconectando', away: 'Ausente' },
  tags: { you: 'Você', thisDevice: 'Neste aparelho', host: 'Anfitrião', bot: 'Bot' },
  team: (team) => `Equipe ${team + 1}`,
  addBot: 'Mais um bot',
  addPlayer: 'Mais alguém',
  newPlayer: {
    title: 'Adicionar alguém',
    label: 'Nome da pessoa',
    hint: 'Vocês vão dividir este aparelho.',
    submit: 'Adicionar',
  },
  shuffle: 'Sortear lugares',
  manage: (name) => `Opções de ${isolate(name)}`,
  moveUp: (name) => `Mover ${isolate(name)} para cima`,
  person: {
    name: 'Nome',
    rename: 'Renomear',
    role: 'Papel',
    earlier: 'Subir',
    later: 'Descer',
    position: (place, of) => `Lugar ${place} de ${of}`,
    sit: 'Sentar à mesa',
    watch: 'Só assistir',
    remove: 'Tirar da mesa',
  },
  houseRules: 'Regras da casa',
  suggested: 'Valores comuns',
  range: (min, max) => `Escolha um número inteiro de ${min} a ${max}.`,
  on: 'Sim',
  off: 'Não',
  pace: 'Ritmo',
  paces: { none: 'Sem relógio', quick: 'Rápido', relaxed: 'Tranquilo', days: 'Dias' },
  noClock: 'Cada um leva o tempo que quiser.',
  clock: (usual, long) =>
    `${duration(usual)} por jogada${long > usual ? `, ou ${duration(long)} para uma grande decisão` : ''}.`,
  lock: 'Trancar a mesa',
  lockHint: 'Ninguém mais pode entrar.',
  locked: 'A mesa está trancada.',
  start: (bots) => (bots ? `Começar com ${counted(bots, 'bot')}` : 'Começar'),
  countDown: 'Contagem',
  startsIn: 'A partida começa em',
  stopCountdown: 'Parar contagem',
  waitingForHost: (name) => `Esperando ${name ? isolate(name) : 'o anfitrião'} começar…`,
  leave: {
    action: 'Sair da mesa',
    question: 'Sair da mesa?',
    detail: 'Seu lugar fica livre para outra pessoa.',
  },
  leaveMatch: (leaving) => `Você abre mão do seu lugar. ${leaving}`,
  leaveWatching: 'A partida continua sem você.',
  leaveHosting: 'Outra pessoa assume a mesa.',
  close: {
    action: 'Fechar a mesa',
    question: 'Fechar a mesa?',
    detail: 'Ela fecha para todos. As partidas concluídas ficam no Histórico.',
  },
  cancel: 'Cancelar',
};
