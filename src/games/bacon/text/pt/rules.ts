import { MOST_LINKS, MOST_NAMINGS, MOST_ROUNDS, NAME_LIMIT } from '../../chains';
import type * as english from '../en/rules';

export const rulesText: typeof english.rulesText = {
  gist: [
    'Cada lado escolhe em segredo um ator ou atriz de cinema.',
    'Ligue os dois nomes por filmes e colegas de elenco. A menor corrente verdadeira vale 2.',
    'Vence quem chegar primeiro a 10 pontos.',
  ],
  sections: [
    {
      title: 'A escolha',
      paragraphs: [
        'Cada lado lacra o nome de alguém que atuou em um filme, e os nomes aparecem juntos. Se forem iguais, vocês escolhem de novo.',
        'Você pode alegar que o nome rival é obscuro demais. Se a objeção vinga, o outro lado perde um ponto e vocês escolhem de novo. Se não vinga, você perde um ponto. O placar pode ficar negativo.',
        `Ao escolher de novo, nenhum dos dois nomes recém-ditos vale mais naquela rodada. Se ${MOST_NAMINGS} escolhas seguidas não dão em nada, a rodada empata.`,
      ],
    },
    {
      title: 'Correntes',
      paragraphs: [
        'Um elo é um filme e duas pessoas que atuaram nele. A corrente começa com um dos nomes escolhidos e termina com o outro, e cada elo começa com quem terminou o anterior. Linda Hamilton fez The Terminator com Arnold Schwarzenegger, que fez Twins com Danny DeVito: são dois elos.',
        `Monte sua corrente em segredo e lacre-a, ou passe se não achar nenhuma. Uma corrente tem no máximo ${MOST_LINKS} elos, e um nome ou título, no máximo ${NAME_LIMIT} caracteres. Maiúsculas, acentos, espaços e pontuação não fazem diferença.`,
        'Se dois filmes têm o mesmo título, ponha o ano entre parênteses, como em Dune (1984). Quem julga a contestação decide de que filme ou artista se tratava, e pode avisar a mesa no chat.',
        'Mostradas as duas correntes, você pode contestar a rival, sem custo. Uma corrente não contestada vale, verdadeira ou não.',
      ],
    },
    {
      title: 'Pontos',
      paragraphs: [
        'Se só uma corrente vale, ela vence a rodada. Se as duas valem, vence a de menos elos. Nos outros casos, ninguém vence. Vencer a rodada rende 2.',
        `Vence quem chega primeiro a 10, a menos que o anfitrião defina outra meta. Depois de ${MOST_ROUNDS} rodadas vence o maior placar, e no empate ninguém vence. Não há troféu, pois para isso são precisos três participantes. O juiz, ou senão o anfitrião, ganha A$ 8 em dinheiro de mentira pela arbitragem.`,
      ],
    },
    {
      title: 'Quem decide',
      paragraphs: [
        'Uma terceira pessoa pode ser juiz, e decide toda objeção e contestação.',
        'Sem juiz, um nome ou uma corrente só cai se os dois lados concordarem, então a pergunta vai para quem os propôs. Se vocês discordam, o nome ou a corrente vale, e a objeção fracassou.',
        'Um bot como juiz acha obscuro demais todo nome que falta na lista do app, e aceita qualquer corrente. Um bot jogando só conhece essa lista.',
      ],
    },
    {
      title: 'Consultas',
      paragraphs: [
        'Jogue de memória: pesquisar um filme durante a rodada é trapaça. As sugestões só ajudam na grafia, e você pode citar qualquer artista ou filme.',
        'Quem julga uma corrente contestada vê quais elos estão na lista do app, de cerca de 500 filmes. Essa lista foi escrita por um modelo de linguagem e só traz o elenco principal.',
        'Os títulos dela são os em inglês, mesmo com o app em português, e os bots não conhecem outros. As pessoas podem aceitar um filme com qualquer título.',
        'Quem julga também pode consultar o Wikidata. Só então o aparelho envia os títulos e nomes daquela corrente para wikidata.org, que também vê o endereço IP dele.',
        'As duas fontes podem confirmar um elo, mas nenhuma pode desmenti-lo, pois os elencos têm lacunas. A última palavra é das pessoas.',
      ],
    },
    {
      title: 'Ficar sem tempo e sair',
      paragraphs: [
        'Se só um lado escolhe um nome a tempo, ele vence a rodada. Se nenhum escolhe, ela empata. Corrente atrasada conta como nenhuma.',
        'Se você não objeta nem contesta a tempo, aceita. Se a decisão não vem a tempo, o nome ou a corrente vale e ninguém perde ponto.',
        'Quem joga e sai perde na hora. Se o juiz sai, a partida segue sem juiz.',
      ],
    },
  ],
  credits:
    'Bacon é a regra 1250.22 do Ackanomic, de Alfvaen (Aaron Humphrey), inspirada no livro Seven Steps To Kevin Bacon e no jogo Six Degrees of Kevin Bacon.',
};
