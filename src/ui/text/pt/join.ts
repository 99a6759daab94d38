import type * as english from '../en/join';

export const joinText: typeof english.joinText = {
  code: 'Código da mesa',
  codePlaceholder: 'XXXX-XXXX',
  codeHint: 'Ele está na tela do anfitrião. Colar um link também funciona.',
  badCode: 'Isso não é um código de mesa. Um código tem oito letras e números, como K7QM-2XWD.',
  invited: 'Você recebeu um convite',
  toTable: (code) => `Puxe uma cadeira na mesa ${code}.`,
  join: 'Entrar',
  watch: 'Só assistir',
  opening: 'Arrumando a mesa…',
  connecting: 'Procurando a sua mesa…',
  cancel: 'Cancelar',
  failures: {
    absent: {
      title: 'Nenhuma mesa tem esse código',
      advice: 'Confira o código com o anfitrião e peça para deixar o Parlour aberto.',
    },
    broker: {
      title: 'Não deu para procurar a mesa',
      advice:
        'O serviço que encontra as mesas está fora de alcance. Verifique sua conexão. Se ela estiver boa, o grupo pode escolher outro servidor de encontro nas Configurações.',
    },
    silent: {
      title: 'O anfitrião não responde',
      advice: 'O celular pode estar em repouso. Peça para abrir o Parlour.',
    },
    path: {
      title: 'Sem caminho até o anfitrião',
      advice:
        'A mesa existe, mas as redes de vocês não se conectam. Entre no Wi-Fi do anfitrião ou adicione um retransmissor nas Configurações.',
    },
    relay: {
      title: 'O retransmissor não funcionou',
      advice: 'Confira o endereço e a senha dele nas Configurações ou entre no Wi-Fi do anfitrião.',
    },
    full: { title: 'Esta mesa está cheia', advice: 'Você pode assistir e sentar quando vagar um lugar.' },
    started: { title: 'A partida já começou', advice: 'Você pode assistir agora e jogar a próxima.' },
    locked: {
      title: 'Esta mesa está trancada',
      advice: 'Peça ao anfitrião para destrancá-la e tente de novo.',
    },
    removed: { title: 'O anfitrião tirou você da mesa', advice: 'Você não está mais nesta mesa.' },
    crowded: {
      title: 'Não cabe mais ninguém',
      advice: 'Nem para assistir. Tente de novo quando alguém sair.',
    },
    closed: {
      title: 'Esta mesa fechou',
      advice: 'O anfitrião foi embora. Suas partidas estão no Histórico.',
    },
    update: {
      title: 'Hora de atualizar',
      advice:
        'Você e o anfitrião têm versões diferentes do Parlour. Atualizem os dois aparelhos e tentem de novo.',
    },
  },
  steps: 'Até onde chegou',
  stepStates: { passed: 'Funcionou', failed: 'Falhou', pending: 'Não chegou aqui' },
  retrying: 'Ainda tentando. Fique aqui, e você entra assim que der certo.',
  remedies: {
    watch: 'Assistir',
    retry: 'Tentar de novo',
    retype: 'Digitar outro código',
    settings: 'Abrir Configurações',
    update: 'Atualizar',
  },
  displaced: {
    title: 'Esta mesa está aberta em outra aba',
    advice: 'Continue jogando lá ou traga a mesa de volta para cá.',
    reclaim: 'Jogar aqui',
  },
};
