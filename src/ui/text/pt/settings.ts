import type * as english from '../en/settings';

export const settingsText: typeof english.settingsText = {
  title: 'Configurações',
  nameHint: 'Usado quando você abre uma mesa nova ou entra em uma.',
  language: {
    label: 'Idioma',
    automatic: 'O mesmo do navegador',
    apply: 'Mudar o idioma',
    hint: 'Na mesa, cada pessoa lê no seu próprio idioma. Os textos em alemão e português foram escritos por um modelo de linguagem.',
  },
  backup: 'Backup e arquivos',
  comfort: 'Aparência e som',
  theme: 'Tema',
  themes: { system: 'Automático', light: 'Claro', dark: 'Escuro' },
  fourColours: 'Naipes em quatro cores',
  fourColoursHint: 'Paus em verde e ouros em azul.',
  letterKeys: 'Digitar letras direto',
  letterKeysHint: 'Nos jogos de palavras. Se desligado, o foco precisa estar nas letras.',
  sound: 'Som e vibração',
  soundHint: 'Avisa quando é a sua vez.',
  speed: 'Velocidade do jogo',
  speeds: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida', instant: 'Imediata' },
  speedHint: 'Quanto tempo as cartas ficam à mostra e quanto os bots pensam quando a mesa é sua.',
  network: {
    title: 'Conexão',
    intro:
      'Os celulares se acham por um servidor de encontro e depois conversam diretamente. Deixe os campos vazios para usar os servidores padrão.',
    broker: 'Servidor de encontro',
    brokerHint: 'O endereço de um broker PeerJS. Ele vai junto nos seus links de convite.',
    badBroker: 'Isso não é um endereço da web. Deve ser algo como https://example.org/peers.',
    iceServers: 'Servidores STUN e retransmissores',
    iceHint: 'Um por linha: stun:host:3478 ou turn:host:3478 usuário senha.',
    badIceServers: 'Cada linha deve ser stun:host:porta, ou turn:host:porta seguido de usuário e senha.',
    relayOnly: 'Sempre usar retransmissor',
    relayOnlyHint: 'Esconde o seu endereço de rede dos outros jogadores.',
    needsRelay: 'Para sempre usar um retransmissor, adicione acima um servidor turn:.',
    save: 'Salvar',
    reset: 'Redefinir',
    saved: 'Salvo. Vale a partir da próxima mesa que você abrir.',
  },
  check: {
    run: 'Testar minha conexão',
    running: 'Testando…',
    report: 'Teste de conexão',
    couldNotRun: 'O teste não carregou. Parece que você está sem internet.',
    steps: {
      broker: {
        name: 'Servidor de encontro',
        advice: 'Verifique sua conexão ou informe outro servidor de encontro acima.',
      },
      address: {
        name: 'Busca de mesa',
        advice: 'O servidor de encontro não está repassando as chamadas. Tente outro.',
      },
      path: {
        name: 'Conexão direta',
        advice: 'Esta rede pode estar bloqueando. Usem o mesmo Wi-Fi ou adicione um retransmissor acima.',
      },
      relay: { name: 'Retransmissor', advice: 'Confira o endereço, o usuário e a senha do retransmissor.' },
    },
    results: { passed: 'Funciona', failed: 'Falhou', unconfigured: 'Sem uso', skipped: 'Sem teste' },
  },
  credits: {
    title: 'Créditos',
    lines: [
      'O Parlour é software livre, sob a licença MIT. Cada jogo cita sua fonte no fim das regras.',
      'Feito com Svelte, PeerJS, TweetNaCl e Valibot. Os ícones são do Lucide, e os títulos usam a fonte Fraunces.',
    ],
  },
};
