import { counted, figure } from '../../../equipment/text/pt/grammar';
import type * as english from '../en/chat';
import { isolate } from '../isolate';

export const chatText: typeof english.chatText = {
  title: 'Chat',
  open: (unread) => (unread ? `Chat, ${counted(unread, 'não lida')}` : 'Chat'),
  empty: 'Ninguém disse nada ainda. Digite /help para ver os comandos.',
  message: 'Mensagem',
  placeholder: 'Diga alguma coisa…',
  send: 'Enviar',
  from: 'De',
  chooseSender: 'Quem está escrevendo?',
  veiled: 'Você poderá escrever quando for a sua vez com o aparelho.',
  commandsOnly: 'Digite um comando, como /help',
  conversations: 'Conversas',
  everyone: 'Todos',
  toEveryone: 'Para todos',
  to: (names) => `Para ${names}`,
  titled: (name, title) => `${isolate(name)} (${title})`,
  watching: (name) => `${isolate(name)} (assistindo)`,
  unread: (count) => counted(count, 'não lida'),
  noMessages: 'Nenhuma mensagem ainda',
  preview: (name, text) => `${isolate(name)}: ${isolate(text)}`,
  emptyPrivate: 'Só quem está nesta conversa pode lê-la.',
  earlier: 'Ver mensagens anteriores',
  private: 'Privada',
  waiting: 'Aguardando envio',
  whispered: (names) => `Isso está na sua conversa com ${names}.`,
  group: { new: 'Novo grupo', members: 'Quem está no grupo', back: 'Voltar', write: 'Escrever ao grupo' },
  dice: {
    rolls: (dice) => `Rola ${dice}`,
    shaking: 'Sacudindo os dados…',
    shakenBy: (devices) =>
      devices > 1 ? `Rolagem justa, feita por ${devices} aparelhos` : 'Rolado no aparelho do anfitrião',
    showAll: (rolls) => `Ver as ${figure(rolls)} rolagens`,
  },
  commandsTitle: 'Comandos',
  commands: [
    { example: '/help', meaning: 'Mostrar esta lista' },
    { example: '/w NOME texto', meaning: 'Enviar uma mensagem privada' },
    { example: '/w NOME, NOME texto', meaning: 'Enviar uma para um grupo' },
    { example: '/roll 3d6+2', meaning: 'Rolar dados. Acrescente x6 para rolar seis vezes.' },
    { example: '!bot', meaning: 'Adicionar um bot' },
    { example: '!start', meaning: 'Começar a partida' },
    { example: '!pause', meaning: 'Pausar a partida' },
    { example: '!play', meaning: 'Continuar depois de uma pausa' },
  ],
};
