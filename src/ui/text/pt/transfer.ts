import { counted, figure } from '../../../equipment/text/pt/grammar';
import type * as english from '../en/transfer';
import { fileSize } from '../file-size';
import { isolate } from '../isolate';
import { fairnessText } from './fairness';

/** A number of matches, and any words that must agree with it. */
const matches = (count: number, one = '', many = one && `${one}s`): string =>
  `${figure(count)} ${count === 1 ? `partida ${one}` : `partidas ${many}`}`.trimEnd();
const size = (bytes: number): string => fileSize(bytes, figure);

export const transferText: typeof english.transferText = {
  title: 'Backup e arquivos',
  cancel: 'Cancelar',
  stop: 'Parar',
  done: 'Pronto',
  failed: {
    title: 'Não deu certo',
    detail: 'Algo deu errado neste aparelho. Recarregue o Parlour e tente de novo.',
  },
  storage: {
    title: 'Este aparelho não consegue salvar',
    detail:
      'O armazenamento está cheio ou indisponível. Libere espaço e tente de novo: nada é adicionado duas vezes.',
  },
  backup: {
    title: 'Fazer backup',
    about:
      'Seu histórico só existe neste aparelho. Um backup guarda todas as partidas e o clube, mas nunca a sua identidade nem o chat.',
    action: 'Salvar um backup',
    working: 'Criando o backup',
    saved: 'Backup salvo',
    contents: (count, bytes) =>
      `${matches(count)}, ${size(bytes)}. Ele está nos seus downloads: guarde uma cópia fora deste aparelho.`,
    skipped: (count) => `${matches(count, 'ilegível ficou', 'ilegíveis ficaram')} de fora.`,
    tooLarge: (bytes) =>
      `O backup passaria de ${size(bytes)}, e o Parlour não conseguiria restaurá-lo. Exclua antes algumas partidas antigas.`,
  },
  open: {
    title: 'Restaurar ou importar',
    about:
      'Abra um backup, a partida de alguém ou a sua identidade de outro aparelho. Nada do seu histórico é sobrescrito.',
    action: 'Abrir um arquivo',
    working: 'Conferindo o arquivo',
    refused: 'Não é possível abrir este arquivo',
    cause(refusal) {
      switch (refusal.code) {
        case 'notJson':
          return 'Este arquivo está incompleto ou danificado. Talvez o download não tenha terminado, então tente uma cópia nova.';
        case 'cutLog':
          return 'Este arquivo está incompleto: falta o fim da partida no registro.';
        case 'foreign':
          return 'Isto não é um arquivo de partida, backup ou identidade do Parlour. Imagens e textos não podem ser abertos.';
        case 'newerFormat':
          return 'Este arquivo vem de um Parlour mais novo. Atualize o app e reabra o arquivo.';
        case 'newerRules':
          return 'Esta partida foi jogada com as regras de um Parlour mais novo. Atualize o app e reabra o arquivo.';
        case 'tooLarge':
          return `Este arquivo é grande demais. O Parlour lê no máximo ${size(refusal.mostBytes)} de um arquivo desse tipo.`;
        case 'badChecksum':
          return 'Este arquivo foi alterado ou danificado depois de salvo pelo Parlour. Tente uma cópia nova.';
        case 'altered':
          return `Este arquivo foi alterado: o campo “${refusal.field}” não bate com o registro assinado.`;
        case 'damaged':
          return `Este arquivo foi alterado ou danificado: o campo “${refusal.field}” está faltando ou ilegível.`;
        case 'failedAudit': {
          const { problem, name } = refusal;
          return `Esta partida não passou na verificação: ou o arquivo foi alterado, ou o jogo não foi limpo. ${fairnessText.problem(problem.code, problem.entry, name)}`;
        }
        case 'unreadable':
          return 'O navegador não conseguiu ler este arquivo. Salve-o neste aparelho e escolha-o de novo.';
      }
    },
    unchanged: 'Nada foi alterado neste aparelho.',
  },
  match: {
    filings: {
      added: 'Adicionada ao seu histórico',
      completed: 'Sua cópia agora está atualizada',
      present: 'Já está no seu histórico',
      longer: 'Sua própria cópia vai mais longe',
      live: 'Você ainda está jogando esta partida',
      different: 'Você tem uma cópia diferente',
    },
    kept: 'A cópia deste aparelho ficou como estava. Isto é o que o arquivo contém.',
    otherRules:
      'Ela foi jogada com regras anteriores. As assinaturas conferem, mas as jogadas não podem ser refeitas aqui, então o resultado é o que consta no arquivo.',
    see: 'Ver a partida',
  },
  restore: {
    question: 'Restaurar este backup?',
    contents: (count, date) => `${matches(count)}. Backup salvo em ${date}.`,
    effect:
      'Ele acrescenta o que falta neste aparelho. Partidas inacabadas de um backup podem ser vistas, mas não retomadas.',
    own: 'Este backup é meu',
    ownHint: 'Desligue se for de outra pessoa, para que as partidas dela não sejam marcadas como suas.',
    action: 'Restaurar',
    working: 'Restaurando',
    restored: 'Backup restaurado',
    nothing: 'Não faltava nada',
    stopped: 'A restauração parou antes do fim',
    again: 'Abra o backup de novo para acrescentar o resto.',
    lines: {
      added: (count) => `${matches(count, 'adicionada')}.`,
      completed: (count) => `${matches(count, 'atualizada')}.`,
      clubRecords: (count) =>
        `${counted(count, 'registro do clube adicionado', 'registros do clube adicionados')}.`,
      same: (count) => `${matches(count, 'já estava', 'já estavam')} aqui.`,
      different: (count) => `${matches(count, 'ignorada')}, porque este aparelho tem uma cópia diferente.`,
    },
    history: 'Ver o histórico',
  },
  identity: {
    title: 'Mudar de aparelho',
    about:
      'Os aparelhos dos seus amigos reconhecem você por uma chave secreta. Leve-a para o aparelho novo e continue sendo a mesma pessoa nos clubes deles.',
    action: 'Levar sua identidade',
    warning:
      'Quem tiver este arquivo pode jogar como você e ler as mensagens privadas que você recebe. Nunca o envie a outra pessoa.',
    steps: [
      'Salve o arquivo e leve-o para o aparelho novo.',
      'Nele, escolha “Abrir um arquivo”. Suas partidas vão à parte, em um backup.',
      'Apague o arquivo dos dois e nunca entre na mesma mesa com ambos.',
    ],
    staying: (count) =>
      `${matches(count)} em andamento não ${count === 1 ? 'vai junto. Termine-a' : 'vão junto. Termine-as'} neste aparelho.`,
    save: 'Salvar arquivo de identidade',
    saved: {
      title: 'Arquivo de identidade salvo',
      detail: 'Ele está nos seus downloads. Apague-o assim que estiver no aparelho novo.',
    },
    unreadable: 'Não é possível ler a chave deste aparelho, então não há o que levar.',
    question: 'Substituir a identidade deste aparelho?',
    becoming: (name) =>
      `Este aparelho passará a jogar como ${name ? isolate(name) : 'a pessoa'} do outro aparelho. Só continue se o arquivo for seu.`,
    loss: 'A chave atual se perde para sempre, a menos que você a tenha salvado. As mesas e seus chats serão fechados. O histórico fica.',
    replace: 'Substituir identidade',
    working: 'Substituindo a identidade',
    busy: {
      title: 'Termine suas partidas primeiro',
      detail:
        'Elas precisam da chave atual deste aparelho. Termine-as ou exclua-as e abra o arquivo de novo.',
    },
    same: { title: 'Já é você', detail: 'Este aparelho já tem essa identidade, então nada mudou.' },
    adopted: {
      title: 'Sua identidade mudou de aparelho',
      detail:
        'Os aparelhos dos seus amigos vão reconhecer você neste. Agora apague o arquivo de identidade dos dois aparelhos.',
    },
  },
};
