import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Cartas certas entram na linha, e as erradas vão para baixo. Você percebe a regra?',
  alt: 'Pela regra secreta, vermelho e preto se alternam: 3 vermelho, 8 preto, rei vermelho, 5 preto, 2 vermelho. Um 4 preto está errado sob o 8, e um 9 vermelho sob o rei.',
  labels: { rule: 'Segredo: as cores se alternam' },
  prompts: {
    review: 'A regra foi revelada. Compare com a linha e aceite a rodada, a menos que Deus tenha errado.',
    calling: 'Como Profeta, você julga cada jogada antes de Deus. Um só erro derruba você.',
    first: 'Deus tem uma regra secreta sobre que carta pode vir a seguir. Teste uma carta qualquer.',
    sudden: 'Morte súbita: daqui em diante, um erro tira você da rodada.',
    wrong: 'A jogada estava errada e custou cartas. Mas também é uma pista: repare em cor, naipe e número.',
    right: 'Acertou! Quando tiver uma teoria, jogue até quatro cartas de uma vez. Uma errada estraga todas.',
    noPlay:
      'Nenhuma carta serve? Diga “Nada serve”. Se acertar, fica com quatro a menos; se errar, compra cinco.',
    prophet: 'Se já sabe a regra, declare-se Profeta na sua jogada e pontue julgando os outros.',
  },
};
