import type * as english from '../en/cards';
import { describing } from '../phrasing';

const shield = 'Você pode devolver este Hacker para bloquear a carta de outra pessoa.';
const elite = 'Os demais devolvem as cartas de 2400 que salvaram.';
const malware = 'Compre 1, salve ou devolva, e HACK THE PLANET. Exige outra carta nos seus ARQUIVOS.';
const hangout = 'Vale o dobro se você também tiver uma carta de 300 salva.';

export const cards: typeof english.cards = {
  cereal: { name: 'Hacker Cereal', lasting: shield },
  static: { name: 'Hacker Static', lasting: shield },
  glitch: { name: 'Hacker Glitch', lasting: shield },
  patch: { name: 'Hacker Patch', lasting: shield },
  tap: { name: 'Grampo', lasting: 'Você pode comprar do fundo do MONTE.' },
  dumpster: { name: 'Revirar o Lixo', filed: 'Compre 3 e tire do jogo uma carta da mão, sem mostrar.' },
  media: { name: 'Astros da TV', filed: 'Compre 1 e salve outra carta da mão.' },
  virus: { name: 'Vírus', filed: malware },
  worm: { name: 'Worm', filed: malware },
  root: { name: 'Hacker Root', filed: elite },
  cipher: { name: 'Hacker Cipher', filed: elite },
  diskette: {
    name: 'Disquete',
    filed: 'Traga o Arquivo Lixo para os seus ARQUIVOS, dos de outra pessoa ou do SNOOP.',
  },
  cyberdelia: { name: 'Cyberdelia', lasting: hangout },
  payphone: { name: 'Orelhão', lasting: hangout },
  agent: { name: 'Agente Especial', lasting: 'Hackers de 1200 dos outros não mexem nos seus ARQUIVOS.' },
  curtis: { name: 'Curtis' },
  garbage: { name: 'Arquivo Lixo', lasting: 'Na sua vez, você compra 3 cartas do MONTE.' },
  scapegoat: {
    name: 'Laranja',
    filed: 'Troque-o pelo Chefe de TI, se ele estiver nos ARQUIVOS de outra pessoa.',
  },
  officer: { name: 'Chefe de TI', filed: 'Devolva as suas cartas de 300 salvas.' },
  gibson: {
    name: 'Gibson',
    filed: 'Devolva as suas cartas de 1200 salvas.',
    lasting: 'É devolvida se você salvar uma carta de 1200.',
  },
};

export const effectOf: typeof english.effectOf = describing(cards, {
  filed: 'Ao salvar',
  lasting: 'Enquanto salva',
  none: 'Sem efeito, só dados.',
});
