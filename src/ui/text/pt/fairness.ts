import type { BreachCode, RemarkCode } from '../../../engine/log/verdict';
import { counted } from '../../../equipment/text/pt/grammar';
import type { Standing } from '../../fairness/standing';
import type * as english from '../en/fairness';
import { isolate } from '../isolate';

const breaches: Record<BreachCode, string> = {
  malformed: 'Parte do registro está ilegível.',
  badSignature: 'Parte do registro não foi assinada pelo anfitrião.',
  brokenChain: 'O registro foi alterado depois de escrito.',
  differentLogs: 'Os jogadores viram versões diferentes da partida.',
  forgedMove: 'Foi registrada uma jogada que a pessoa nunca fez.',
  reorderedMove: 'Uma jogada foi repetida ou posta no lugar errado.',
  outOfTurn: 'Uma jogada foi feita fora da vez.',
  illegalMove: 'Uma jogada violou as regras.',
  stackedDeck: 'As cartas não vieram do embaralhamento combinado por todos.',
  missingNonce: 'A parte de alguém no embaralhamento ficou de fora.',
  wrongView: 'O que foi mostrado a este aparelho não bate com a distribuição real.',
  changedBid: 'Uma jogada secreta foi alterada depois de lacrada.',
  copiedBid: 'Uma jogada secreta foi copiada de outra pessoa.',
  rolledBackBid: 'Uma jogada secreta foi trocada por uma anterior.',
  falseTimeout: 'O tempo de alguém foi dado como esgotado sem estar.',
  falseTerm: 'Alguém assumiu a mesa sem ter esse direito.',
  outOfOrder: 'As coisas aconteceram em uma ordem que as regras não permitem.',
  duelJoined: 'Alguém entrou em um duelo, que não admite retardatários nem substitutos.',
  falseRuling: 'Um voto, uma decisão, um prêmio ou uma mudança na aposta violou as regras da mesa.',
};

const remarks: Record<RemarkCode, (name: string) => string> = {
  missingReveal: (name) => `${name} nunca mostrou sua jogada secreta, o que contou como tempo esgotado.`,
  falseReveal: (name) => `${name} mostrou uma jogada diferente da que lacrou, então ela não valeu.`,
  illegalReveal: (name) => `A jogada secreta de ${name} violou as regras, então não valeu.`,
  droppedChange: (name) => `${name} mudou sua jogada secreta, mas a mudança não foi registrada.`,
  leftOut: (name) => `${name} estava ausente na hora de embaralhar, então não participou disso.`,
};

type Wordings = Record<Standing, ReturnType<typeof english.fairnessText.standing>>;

const withoutCards: Wordings = {
  sealed: {
    label: 'Jogadas lacradas',
    explanation: 'Este aparelho confere cada jogada assim que ela é feita.',
  },
  verified: {
    label: 'Jogo limpo',
    explanation: 'Este aparelho refez a partida. Cada jogada veio de quem devia e seguiu as regras.',
  },
  unchecked: {
    label: 'Conferida em parte',
    explanation:
      'Nada de errado foi encontrado, mas parte da partida nunca foi revelada ou foi jogada com regras anteriores.',
  },
  broken: {
    label: 'Verificação falhou',
    explanation: 'Esta partida não é confiável, por isso foi interrompida.',
  },
};

const withCards: Wordings = {
  ...withoutCards,
  sealed: {
    label: 'Baralho lacrado',
    explanation:
      'O embaralhamento foi fixado antes de qualquer carta ser dada. Quando a mão termina, este aparelho confere cada carta e cada jogada.',
  },
  verified: {
    label: 'Cartas conferidas',
    explanation:
      'Este aparelho refez cada mão concluída. As cartas vieram do embaralhamento combinado, e todas as jogadas seguiram as regras.',
  },
};

export const fairnessText: typeof english.fairnessText = {
  title: 'Jogo limpo',
  standing: (standing, dealt) => (dealt ? withCards : withoutCards)[standing],
  problem: (code, entry, name) =>
    `${breaches[code]} Isso aconteceu na entrada ${entry} do registro.${name ? ` Afeta ${isolate(name)}, que pode não ter culpa.` : ''}`,
  remark: (code, name) => remarks[code](isolate(name)),
  remarkCount: (count) => counted(count, 'observação', 'observações'),
  limit:
    'Um anfitrião que fuçasse no próprio navegador poderia espiar as cartas dadas, mas nunca trocar uma sem que se note.',
  changes: 'Mudanças na mesa',
  details: 'Detalhes técnicos',
  checked: (dealt) => (dealt ? 'Mãos conferidas' : 'Passos conferidos'),
  entries: 'Entradas no registro',
  matchId: 'Partida',
  head: 'Impressão digital',
  headHint: 'Aparelhos que mostram a mesma impressão digital têm o mesmo registro.',
};
