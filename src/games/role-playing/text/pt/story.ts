import { list } from '../../../../equipment/text/pt/grammar';
import type * as english from '../en/story';

export const storyWords: typeof english.storyWords = {
  scenes: [
    'A estrada termina numa porta na encosta. Ela está entreaberta, e algo lá dentro cantarola.',
    'Uma ponte de corda balança sobre o abismo. Bem no meio está uma cabra, com uma chave no pescoço.',
    'As tochas vacilam. Quando se firmam, há uma sombra a mais do que viajantes.',
    'Um barqueiro estende a mão. Não aceita moedas e não diz o que quer.',
    'Todos os livros da biblioteca estão em branco, menos um, que traz a data de hoje.',
    'O chão se inclina. Em algum lugar lá embaixo, uma corrente enorme começou a se mover.',
    'Uma menina de coroa de papel barra o caminho, e os guardas atrás dela não estão brincando.',
    'A chuva empurra vocês para um moinho. A roda gira, embora o riacho tenha secado há anos.',
  ],
  deeds: [
    'Avanço de mansinho para ver mais de perto.',
    'Sorrio, faço uma reverência e tento resolver na conversa.',
    'Procuro na mochila qualquer coisa que ajude.',
    'Levanto a mão pedindo silêncio e escuto.',
    'Já ouvi uma canção sobre isso. Tento lembrar como ela termina.',
    'Tomo impulso e torço para dar certo.',
    'Procuro outro caminho.',
    'Finco os pés e protejo o grupo.',
  ],
  tidings: {
    knocked: (name) => `${name} pede ao Mestre para entrar`,
    refused: (name) => `${name} fica do lado de fora`,
    joined: (name) => `${name} entra na campanha`,
    returned: (name) => `${name} volta`,
    left: (name) => `${name} sai da campanha`,
    master: (name) => `${name} passa a mestrar`,
    appointed: (name) => `${name} vira assistente`,
    dismissed: (name) => `${name} deixa de ser assistente`,
    won: (name) => `Fim. ${name} vence!`,
    ended: () => 'Fim',
  },
  narrates: (name) => `${name} narra`,
  summary: (name) => `Resumo de ${name}`,
  whispers: (name, listeners) => `${name} sussurra para ${list(listeners)}`,
  rollsInSecret: (name, witnesses) =>
    `${name} rola em segredo${witnesses.length > 0 ? ` para ${list(witnesses)}` : ''}`,
  rolls: (name, dice) => `${name} rola ${dice}`,
  ownSheet: (name) => `${name} atualiza a própria ficha`,
  otherSheet: (name, owner) => `${name} atualiza a ficha de ${owner}`,
  spotlight: (name) => `O holofote está em ${name}.`,
};
