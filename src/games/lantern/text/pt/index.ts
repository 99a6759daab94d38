import type { News } from '../../shapes';
import { type Errand, errandOf } from '../../wording';
import type * as english from '../en/index';
import { boardText, quoted } from './board';
import { rulesText } from './rules';

const reasons: english.Text['reasons'] = {
  missing: 'A carta nem apareceu',
  unclear: 'Não faz sentido',
  unrelated: 'Não continua a história',
  spirit: 'Vai contra o espírito do jogo',
  length: 'É longo ou curto demais',
  cardless: 'Nenhuma carta foi indicada',
  idle: 'Sem carta e sem amarrar nada',
};

const asks: Record<Errand, string> = {
  opening: 'Escolha quem começa a história',
  short: 'Sem cartas: ponha mais ou encerre',
  verdict: 'Aprove ou recuse o trecho',
  interruption: 'Julgue a interrupção',
  sleeper: 'Cuide de quem dormiu',
  lastOrders: 'Saideira: interrompa ou deixe valer',
  suspended: 'Espere mais alguém ou encerre',
  turn: 'Conte a próxima parte ou passe',
  ending: 'Você venceu! Conte o final',
  over: 'A história foi contada',
  pickCard: 'Escolha uma carta e conte, ou passe',
  listen: 'Ouça a história',
  lieInWait: 'Ouça e tente interromper',
  under: 'Você está debaixo da mesa',
};

function sentenceFor({ type, card, reason }: News, name: string): string {
  const named = quoted(card);
  const sentences: Record<News['type'], string> = {
    began: `${name} começa a história.`,
    attempted: card ? `${name} joga ${named}.` : `${name} continua, sem carta.`,
    verified: `O trecho de ${name} foi aprovado.`,
    loosened: `Aprovado, e ${named} vira ponta solta.`,
    tied: `${name} ganha uma cerveja por ${named}.`,
    denied: `${name} tem o trecho recusado${card ? ' e compra duas' : ''}. ${reasons[reason ?? 'unclear']}.`,
    passed: card ? `${name} passa, queimando ${named}.` : `${name} passa.`,
    slept: `${name} está dormindo e passa.`,
    evicted: `${name} escorrega para debaixo da mesa.`,
    interrupting: `${name} interrompe com ${named}!`,
    tookOver: `${name} assume a história.`,
    notHeld: `${name} não tem essa carta e compra uma.`,
    overruled: `Não houve menção a ${named}: ${name} compra duas.`,
    tooLate: `${name} chegou tarde e compra uma.`,
    joined: `${name} senta em um banco.`,
    placed: `${name} ganha um lugar.`,
    left: `${name} sai da taverna.`,
    stocked: `${name} traz cartas novas.`,
    reshuffled: 'As cartas queimadas voltam para o baralho.',
    won: `${name} vence e pode contar o final.`,
    ended: 'A história termina aqui.',
  };
  return sentences[type];
}

export const text: typeof english.text = {
  ask: (view) => asks[errandOf(view)],
  announce: (event, nameOf) => sentenceFor(event, nameOf(event.seat)),
  refusals: {
    notNow: () => 'Não dá para fazer isso agora.',
    barkeepOnly: () => 'Só o Taverneiro pode fazer isso.',
    bardsOnly: () => 'Só quem está em um banco pode fazer isso.',
    notABard: () => 'Escolha alguém que esteja em um banco.',
    notHeld: () => 'Você não tem essa carta. No chat, vale o nome em inglês das cartas padrão.',
    blank: () => 'Escreva um trecho primeiro.',
    tooLong: () => 'Um trecho tem no máximo 40.000 caracteres.',
    taleFull: () => 'Não cabe tudo isso na história. Encurte: seu rascunho fica guardado.',
    noCardPlayed: () => 'Sem carta jogada, não há nova ponta solta.',
    notLoose: () => 'Isso não é uma ponta solta da mesa.',
    wrongReason: () => 'Esse motivo não cabe neste trecho.',
    noSuchPlay: () => 'Não existe esse trecho para interromper.',
    ownPlay: () => 'Você não pode se interromper.',
    oneAtATime: () => 'Sua última interrupção ainda espera o Taverneiro.',
    stillFresh: () => 'Esse é o trecho mais recente, então ainda está em tempo.',
    notAway: () => 'Essa pessoa ainda está aqui e pode pensar com calma.',
    noBench: () => 'Não há banco livre.',
    settledIn: () => 'Só quem acabou de chegar pode mudar de lugar.',
    badCard: () => 'Cada carta precisa de um nome de 1 a 40 caracteres.',
    tooManyCards: () => 'Uma partida tem no máximo 1.000 cartas.',
    deckShort: () => 'O baralho precisa de sete cartas por Bardo. Ponha mais no balcão.',
    needsBards: () => 'Uma história precisa de dois Bardos.',
  },
  options: { benches: { label: 'Bancos' }, cards: { label: 'Cartas de história' } },
  roles: { player: 'Bardo', judge: 'Taverneiro' },
  commands: [
    {
      example: '/tell a raven: Um corvo entrou voando.',
      meaning: 'Jogar uma carta com um trecho. Aqui, as cartas padrão vão em inglês',
    },
    { example: '/pass a raven', meaning: 'Passar, queimando uma carta se você indicar alguma' },
    {
      example: '/interrupt a raven',
      meaning: 'Interromper o último trecho. Para o trecho 3, ponha #3 antes da carta',
    },
    { example: '/stand', meaning: 'Deixar valer uma vitória' },
    { example: '/finish E foram todos dormir.', meaning: 'Terminar a história que você venceu' },
    { example: '/return', meaning: 'Sair de debaixo da mesa' },
    { example: '/begin 0', meaning: 'Taverneiro: dar as cartas e começar por este lugar, contando do 0' },
    {
      example: '/verify loose ties a raven; a bog',
      meaning: 'Taverneiro: aprovar. “loose” (nova ponta) e “ties” (amarra) são opcionais',
    },
    {
      example: '/deny missing',
      meaning: 'Taverneiro: recusar. Ou unclear, unrelated, spirit, length, cardless, idle',
    },
    { example: '/allow', meaning: 'Taverneiro: aceitar uma interrupção. Ou /overrule, /late' },
    { example: '/asleep', meaning: 'Taverneiro: passar por quem está ausente. Depois, /evict ou /spare' },
    {
      example: '/add um cometa; uma meia',
      meaning: 'Taverneiro: pôr cartas. Antes de distribuir, também /replace',
    },
    { example: '/place 3 after 0', meaning: 'Taverneiro: acomodar quem chegou' },
    { example: '/time', meaning: 'Taverneiro: encerrar a saideira' },
    { example: '/end', meaning: 'Taverneiro: encerrar a história' },
  ],
  holdings: { hand: { label: 'Mão', name: boardText.cardName } },
  leaving:
    'As cartas de um Bardo voltam para o baralho, e a história continua. Se o Taverneiro sai, ela acaba.',
  rules: rulesText,
  reasons,
  board: boardText,
};
