import { counted } from '../../../equipment/text/pt/grammar';
import type * as english from '../en/checks';

export const checksText: typeof english.checksText = {
  found: 'O que foi encontrado',
  checked: 'O que foi conferido',
  unchecked: 'O que não dá para conferir',
  logDamaged:
    'Parte do registro neste aparelho não pode mais ser lida. O veredito é o de quando ele foi salvo.',
  checks: {
    record: () => ({
      title: 'O registro ficou intacto?',
      detail:
        'Cada entrada é assinada e ligada à anterior, então nenhuma pode ser alterada ou retirada sem que se note.',
    }),
    authors: () => ({
      title: 'Cada um fez as próprias jogadas?',
      detail: 'A jogada de uma pessoa precisa ter a assinatura do aparelho dela e só conta uma vez.',
    }),
    rules: () => ({
      title: 'As regras foram seguidas?',
      detail:
        'As jogadas foram refeitas pelas regras do jogo, para ver se cada uma era permitida e feita na vez certa.',
    }),
    shuffle: ({ dealt, shufflers }) => ({
      title: dealt ? 'As cartas foram dadas ao acaso?' : 'Os sorteios e os dados foram justos?',
      detail: `${dealt ? 'Cada carta' : 'Tudo o que é sorteado'} precisa vir de um embaralhamento fixado de antemão.${
        shufflers > 0 ? ` O anfitrião e mais ${counted(shufflers, 'aparelho')} participaram dele.` : ''
      }`,
    }),
    views: () => ({
      title: 'Você viu as cartas verdadeiras?',
      detail:
        'Depois de cada mão, tudo o que foi mostrado a este aparelho foi comparado com a distribuição real.',
    }),
    secrets: ({ sealedRounds }) => ({
      title: 'As jogadas secretas ficaram como foram lacradas?',
      detail: `Jogadas simultâneas são lacradas primeiro e abertas juntas.${
        sealedRounds > 0 ? ` Esta partida teve ${counted(sealedRounds, 'rodada')} assim.` : ''
      }`,
    }),
    office: () => ({
      title: 'A troca de anfitrião foi correta?',
      detail:
        'Um novo anfitrião precisa receber a mesa, ser eleito ou assumi-la abertamente quando as regras permitem.',
    }),
  },
  findings: { passed: 'Sim', partial: 'Sim, até onde foi conferido', failed: 'Não' },
  limits: {
    oneDevice: () => ({
      title: 'Um aparelho conferiu a si mesmo',
      detail: 'Nenhum outro aparelho testemunhou esta partida, e nenhum sabe dizer quem olhou para a tela.',
    }),
    peeking: () => ({
      title: 'Se o anfitrião espiou',
      detail:
        'O aparelho do anfitrião dá as cartas, então quem fuçar nesse navegador pode vê-las. Trocar uma, não.',
    }),
    collusion: () => ({
      title: 'Dois aparelhos agindo juntos',
      detail:
        'Os aparelhos guardam partes dos segredos uns dos outros, caso algum caia. Dois deles poderiam juntar suas partes.',
    }),
    clock: ({ timeouts }) => ({
      title: 'O relógio do anfitrião',
      detail: `O aparelho do anfitrião diz quando o tempo acaba e quem está ausente. Isso fica registrado, mas não pode ser provado. ${
        timeouts > 0 ? `O tempo acabou ${counted(timeouts, 'vez', 'vezes')}.` : 'Ninguém estourou o tempo.'
      }`,
    }),
    bots: () => ({
      title: 'Se os bots deram o seu melhor',
      detail:
        'O aparelho do anfitrião escolhe as jogadas deles. A verificação só mostra que elas eram permitidas.',
    }),
    judgement: () => ({
      title: 'O que as pessoas dizem e decidem',
      detail:
        'Nenhuma verificação avalia a decisão de um juiz nem ouve o que os amigos contam uns aos outros.',
    }),
  },
};
