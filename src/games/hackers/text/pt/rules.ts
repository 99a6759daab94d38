import type * as english from '../en/rules';
import { baudOf, CARDS, valueOf, type Baud } from '../../cards';
import { cards, effectOf } from './cards';

// Commands name cards in English, so each card's word for the chat is given.
const cardsAt = (baud: Baud): (typeof english.rules.sections)[number] => ({
  title: `As cartas de ${baud} bauds`,
  paragraphs: CARDS.filter((card) => baudOf(card) === baud).map(
    (card) => `${cards[card].name} (no chat: ${card}), vale ${valueOf(card)}. ${effectOf(card)}`,
  ),
});

export const rules: typeof english.rules = {
  gist: [
    'A cada turno, salve uma carta nos seus ARQUIVOS, onde cabem três. Depois compre e passe uma carta para cada lado.',
    'Um Vírus, um Worm ou o MONTE vazio é HACK THE PLANET: mais um turno para cada pessoa.',
    'Vence quem tiver então os ARQUIVOS mais valiosos.',
  ],
  sections: [
    {
      title: 'Preparação',
      paragraphs: [
        'Jogam três ou quatro pessoas, com 20 cartas. Cada carta tem um valor e uma velocidade de 300, 1200 ou 2400 bauds, à qual outras cartas se referem.',
        'Começa o lugar 1, que na revanche é de quem venceu. Essa pessoa escolhe um dos quatro Hackers de 300 para ficar fora da partida, por tradição o Cereal. Depois recebe três cartas; quem está à direita dela recebe uma, e os demais, duas.',
        'O resto é o MONTE, com uma carta aberta ao lado, no espaço SNOOP. Esse espaço é reposto na hora, sempre que houver carta no MONTE. Devolver uma carta é colocá-la no fundo do MONTE.',
      ],
    },
    {
      title: 'O seu turno',
      paragraphs: [
        '1. Salve uma carta da mão e faça o que ela diz. É obrigatório se você puder; se não, pule este passo. Terminado o efeito, devolva cartas à sua escolha até ter no máximo três nos ARQUIVOS.',
        '2. Compre a carta do topo do MONTE ou pegue a do SNOOP. Com o MONTE vazio, pegue a do SNOOP; sem nenhuma das duas, não pegue nada.',
        '3. Passe uma carta para a esquerda e outra para a direita, sem mostrar. Se tiver só uma, ela vai para a esquerda.',
        '4. Devolva cartas da mão até ficar com uma só. A vez passa para a esquerda.',
      ],
    },
    {
      title: 'Como os efeitos funcionam',
      paragraphs: [
        'Um efeito “ao salvar” só dispara com uma carta que vem da sua mão, como a segunda carta de Astros da TV. Cartas roubadas ou trocadas não disparam, nem a que um Vírus ou Worm compra. Os efeitos “enquanto salva” valem seja qual for a origem da carta.',
        'Uma carta que manda comprar pega o que houver no MONTE, nunca do SNOOP. O Grampo vale para essas compras e para a do seu turno.',
        'Quando um Hacker de 1200, o Disquete ou o Laranja de outra pessoa vai tirar algo seu, você pode, em vez disso, devolver um Hacker de 300 salvo. Isso protege só você. As decisões seguem em ordem, pela esquerda.',
      ],
    },
    {
      title: 'HACK THE PLANET',
      paragraphs: [
        'Quando o MONTE acaba, ou quando um Vírus ou Worm manda, quem está na vez grita HACK THE PLANET. Isso só acontece uma vez e não pode ser bloqueado. Os demais respondem tocando na faixa ou digitando as palavras no chat. O silêncio não custa nada, fora a fama de lamer.',
        'Quem gritou termina o turno. Depois todo mundo joga mais um, essa pessoa por último, e vence a maior soma nos ARQUIVOS. No empate ninguém vence, e fica o convite para a revanche.',
        'A partida também termina depois de 60 turnos ao todo, pois com três pessoas o MONTE poderia nunca acabar.',
        'Quem vence, sem empate, uma partida iniciada por três ou mais leva uma Toranja de Jade.',
      ],
    },
    cardsAt(300),
    cardsAt(1200),
    cardsAt(2400),
    {
      title: 'Variantes',
      paragraphs: [
        'Código aberto: todas as mãos ficam à mostra.',
        'Criptografado: as cartas são salvas viradas para baixo, mas o SNOOP continua aberto. Uma carta é revelada quando o seu efeito é usado, e todas são reveladas no HACK THE PLANET. Até lá, os pontos que os demais veem contam só as cartas abertas. Para nada vazar, a pergunta sobre bloqueio aparece sempre que os demais não puderem descartar essa hipótese, mesmo que você não tenha como bloquear.',
      ],
    },
    {
      title: 'Relógios e lugares vazios',
      paragraphs: [
        'Se a mesa joga com relógio e o seu tempo acaba, uma jogada é feita por você: salvar a carta mais alta, comprar do topo, abrir mão das mais baixas e não bloquear.',
        'Bots jogam nos lugares vazios e no lugar de quem sair.',
      ],
    },
  ],
  credits:
    'Hackers é de B4UDW3RK5 (2022), que o publicou sob a Unlicense. Os textos e desenhos daqui são nossos, assim como os apelidos dos Hackers, exceto Cereal, e as decisões onde o manual é omisso.',
};
