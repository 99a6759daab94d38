import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'O Mestre descreve a cena e inventa as regras de que ela precisar.',
    'Diga o que seu personagem faz. Role dados e sussurre o que os outros não devem ouvir.',
    'Acaba quando o Mestre disser, e em geral ninguém vence.',
  ],
  sections: [
    {
      title: 'A história',
      paragraphs: [
        'Duas ou mais pessoas interpretam personagens, e quem mestra conduz o mundo ao redor, com qualquer sistema ou nenhum. O Mestre pode manter as regras em segredo, mas deve contar o bastante para ser divertido e dar a todos um começo justo.',
        'Qualquer pessoa pode escrever a qualquer hora, até 40.000 caracteres por vez. O holofote só mostra por quem a mesa espera. Quem está sob ele pode passá-lo adiante, e Mestre e assistentes podem movê-lo quando quiserem. Num aparelho compartilhado, o celular acompanha o holofote.',
        'Todo mundo tem uma ficha de personagem, que a mesa inteira pode ler. Você pode mudar a sua, e Mestre e assistentes podem mudar qualquer uma. Guarde os segredos para os sussurros.',
      ],
    },
    {
      title: 'Dados e sussurros',
      paragraphs: [
        'Uma rolagem aberta é sacudida por todos os aparelhos presentes, então ninguém pode prevê-la. A história aceita até 1.000 dados de uma vez, em até 20 rolagens. Para mais, digite /roll no chat.',
        'Um sussurro só pode ser lido por quem você escolher: nem pelo Mestre, se ficar de fora, nem pelo aparelho do anfitrião. Todos veem quem sussurrou para quem. Quem assume um lugar, ou troca de aparelho, não consegue ler os sussurros anteriores dele, e um sussurro para um lugar em que um bot joga também vai para o aparelho do anfitrião.',
        'Uma rolagem secreta é feita no seu próprio aparelho, na base da confiança, e não é mostrada a ninguém, ou só a quem você escolher.',
      ],
    },
    {
      title: 'Mestre e assistentes',
      paragraphs: [
        'Há sempre exatamente um Mestre, que pode nomear e dispensar assistentes. Assistentes narram, escrevem resumos, mudam fichas e movem o holofote, e também podem ter um personagem.',
        'O Mestre pode oferecer o papel a qualquer pessoa. Ele muda de mãos quando ela aceita, e quem mestrava vira assistente. Se o Mestre sai, assume alguém que já participou, de preferência assistente. Mestrar não tem nada a ver com qual aparelho é o anfitrião.',
      ],
    },
    {
      title: 'Entrar e sair',
      paragraphs: [
        'Enquanto o Mestre mantém a porta aberta, gente nova pode pedir para entrar, e quem saiu pode pedir para voltar. O Mestre deixa entrar ou barra cada pessoa, e pode mudar de ideia depois. Até lá, elas só podem ler.',
        'Quem volta encontra a ficha como estava, e o Mestre decide o que fazer com ela. Quando alguém sai, o Mestre deve encaixar isso na história.',
      ],
    },
    {
      title: 'Muitas noites',
      paragraphs: [
        'Para parar por hoje, basta voltar ao Início. A campanha fica salva em todos os aparelhos e nunca expira, embora a regra original a encerre após 30 dias de silêncio. Mestre ou assistente deve fechar cada noite com um resumo. Qualquer pessoa pode exportar os resumos, ou a história inteira, como texto.',
        'Se a mesa usa relógio, ficar sem tempo só devolve o holofote ao Mestre. Quando ninguém faz nada por uma rodada inteira, a campanha descansa até alguém escrever.',
        'Um bot só quebra um galho, com algumas falas escritas por um modelo de linguagem, que cada aparelho mostra na sua língua. Ele não diz nada num lugar que uma pessoa já usou. Qualquer pessoa pode assumir o lugar de um Mestre bot. Se ninguém que ainda está na campanha fez coisa alguma, ela acaba depois de doze turnos.',
      ],
    },
    {
      title: 'O fim',
      paragraphs: [
        'O Mestre encerra a campanha e pode dar a vitória a uma pessoa: qualquer outra da mesa que tenha se sentado para jogar. Ela ganha um troféu comum se três ou mais começaram jogando. Se todos saem, a campanha acaba sem vencedor.',
      ],
    },
  ],
  credits: 'Baseado na regra 1250.24 do Ackanomic, escrita por /dev/joe (Joseph DeVincentis).',
};
